// The ops of the `sluice` dialect that an input may hold: the work on tensors that no linalg op expresses, and a
// model that is yet to be imported.

#ifndef SLUICE_DIALECT_INPUTOPS_TD
#define SLUICE_DIALECT_INPUTOPS_TD

include "Sluice/Dialect/Dialect.td"
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Sluice_SequentialOp<string mnemonic, list<Trait> traits = []> : Op<Sluice_Dialect, mnemonic, traits # [
    NoMemoryEffect, DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface, ["reifyResultShapes"]>]> {
  let hasVerifier = 1;
}

defvar Sluice_Rows = 3DTensorOf<[AnySignlessIntegerOrIndex, AnyFloat]>;

def Sluice_ScatterOp : Sluice_SequentialOp<"scatter", [AllTypesMatch<["dest", "result"]>]> {
  let summary = "Combines updates into a tensor, at places that depend on data";
  let description = [{
    For each `b` and `c`, and for each `k` in order, combines `updates[b, k, c]` into
    `dest[b, indices[b, k, c], c]`. So with `assign`, the last of several updates of an element wins.
    The first and the last dimension of `indices` may have the static size 1, and are then repeated.
    An index that is out of range fails the call.

    ```mlir
    %r = sluice.scatter addf %updates into %dest[%indices]
        : tensor<1x8x64xf32> into tensor<1x100x64xf32>[tensor<1x8x1xi64>]
    ```
  }];
  let arguments = (ins AtomicRMWKindAttr:$kind, Sluice_Rows:$updates, Sluice_Rows:$dest, 3DTensorOf<[I64]>:$indices);
  let results = (outs Sluice_Rows:$result);
  let assemblyFormat = [{
    $kind $updates `into` $dest `[` $indices `]` attr-dict `:` type($updates) `into` type($dest) `[` type($indices) `]`
  }];
}

def Sluice_ScanOp : Sluice_SequentialOp<"scan", [AllTypesMatch<["source", "result"]>]> {
  let summary = "Running sums, products or extremes";
  let description = [{
    `result[b, k, c]` combines `source[b, 0, c]` to `source[b, k, c]`, in order.

    ```mlir
    %r = sluice.scan addf %x : tensor<4x100x1xf32>
    ```
  }];
  let arguments = (ins AtomicRMWKindAttr:$kind, Sluice_Rows:$source);
  let results = (outs Sluice_Rows:$result);
  let assemblyFormat = "$kind $source attr-dict `:` type($source)";
}

def Sluice_SortOp : Sluice_SequentialOp<"sort"> {
  let summary = "The positions of the smallest keys of each row, in order";
  let description = [{
    Keys are signed, and equal ones keep their order. The call fails unless a row has at least `count` keys.

    ```mlir
    %r = sluice.sort %keys first %count : tensor<4x100xi32> -> tensor<4x?xi64>
    ```
  }];
  let arguments = (ins 2DTensorOf<[I32, I64]>:$keys, Index:$count);
  let results = (outs 2DTensorOf<[I64]>:$result);
  let assemblyFormat = "$keys `first` $count attr-dict `:` type($keys) `->` type($result)";
}

def Sluice_ONNXModelOp : Op<Sluice_Dialect, "onnx_model", [HasParent<"::mlir::ModuleOp">]> {
  let summary = "An ONNX model as it was read";
  let description = [{
    `model` is a serialized `ModelProto`, in which each tensor's data is replaced by a position in
    `weights`. `sizes` fixes or bounds symbolic sizes, as the flag `--size` does. `files` lists the
    files of external data that were read.
  }];
  let arguments = (ins
    StrAttr:$model,
    TypedArrayAttrBase<ElementsAttr, "an array of elements">:$weights,
    OptionalAttr<StrArrayAttr>:$sizes,
    OptionalAttr<StrArrayAttr>:$files);
  let assemblyFormat = "attr-dict";
}

#endif // SLUICE_DIALECT_INPUTOPS_TD
