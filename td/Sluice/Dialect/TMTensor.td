// The ops of torch-mlir's `tm_tensor` dialect that Sluice reads, in the syntax that torch-mlir prints.

#ifndef SLUICE_DIALECT_TMTENSOR_TD
#define SLUICE_DIALECT_TMTENSOR_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def TMTensor_Dialect : Dialect {
  let name = "tm_tensor";
  let cppNamespace = "::sluice::tm_tensor";
  let summary = "torch-mlir's scans, scatters and sorts";
}

class TMTensor_Op<string mnemonic, string options, dag attributes>
    : Op<TMTensor_Dialect, mnemonic, [AttrSizedOperandSegments, SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = !con((ins Variadic<AnyRankedTensor>:$inputs, Variadic<AnyRankedTensor>:$outputs), attributes);
  let results = (outs Variadic<AnyRankedTensor>:$results);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = options # [{
    (`ins` `(` $inputs^ `:` type($inputs) `)`)? `outs` `(` $outputs `:` type($outputs) `)` $region `->` type($results)
  }];
}

def TMTensor_ScanOp : TMTensor_Op<"scan", "`dimension` `(` $dimension `)` `inclusive` `(` $inclusive `)` attr-dict",
                                  (ins I64Attr:$dimension, BoolAttr:$inclusive)>;
def TMTensor_ScatterOp : TMTensor_Op<"scatter", "attr-dict `unique_indices` `(` $unique_indices `)`",
                                     (ins DenseI64ArrayAttr:$dimension_map, BoolAttr:$unique_indices)>;
def TMTensor_SortOp : TMTensor_Op<"sort", "attr-dict `dimension` `(` $dimension `)`", (ins I64Attr:$dimension)>;

def TMTensor_YieldOp : Op<TMTensor_Dialect, "yield", [Pure, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ /* It yields nothing. */ }]>];
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

#endif // SLUICE_DIALECT_TMTENSOR_TD
