// The ops of the `sluice` dialect.

#ifndef SLUICE_DIALECT_OPS_TD
#define SLUICE_DIALECT_OPS_TD

include "Sluice/Dialect/InputOps.td"
include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Sluice_Op<string mnemonic, list<Trait> traits = []> : Op<Sluice_Dialect, mnemonic, traits>;

defvar Sluice_Container = [IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, Symbol];

def Sluice_Scalar : AnyTypeOf<[AnyInteger, Index, AnyFloat]>;

//===----------------------------------------------------------------------===//
// Structure
//===----------------------------------------------------------------------===//

def Sluice_ExecutableOp : Sluice_Op<"executable",
    !listconcat(Sluice_Container, [SymbolTable, HasParent<"::mlir::ModuleOp">])> {
  let summary = "One piece of device work, in a variant for each target";
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$content);
  let assemblyFormat = "$sym_name attr-dict-with-keyword $content";
  let hasVerifier = 1;
}

def Sluice_VariantOp : Sluice_Op<"variant",
    !listconcat(Sluice_Container, [SymbolTable, HasParent<"ExecutableOp">])> {
  let summary = "An executable's kernels for one target";
  let description = [{
    A variant without a target is the source that each target's is copied from.

    Linking leaves one executable. Each of its variants then has the `binary` that holds all its
    kernels, the name of the binary's `format`, the `driver` that loads it, and the `features`
    that the device must have.
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    OptionalAttr<Sluice_TargetAttr>:$target,
    OptionalAttr<StrAttr>:$driver,
    OptionalAttr<StrAttr>:$format,
    OptionalAttr<StrArrayAttr>:$features,
    OptionalAttr<StrAttr>:$binary);
  let regions = (region SizedRegion<1>:$content);
  let assemblyFormat = "$sym_name (`target` `(` qualified($target)^ `)`)? attr-dict-with-keyword $content";
  let hasVerifier = 1;
}

def Sluice_KernelOp : Sluice_Op<"kernel", !listconcat(Sluice_Container, [HasParent<"VariantOp">])> {
  let summary = "An entry point of a variant, with its code";
  let description = [{
    The region holds one `builtin.module`, with a function of the kernel's name, until the kernel
    has become an `object`. The variant's binary exports it under that name.

    - `pipeline` is the pipeline that a strategy chose, and `cursor` the id of the last step that
      the kernel went through when a compile stopped.
    - `grid` gives the number of workgroups in up to three dimensions (absent: one workgroup), and
      `scratch` the bytes of memory that each running workgroup needs for itself (absent: none).
      Symbol `i` of these maps is the dispatch's scalar operand `i`. They may be semi-affine.
    - `temporary`, a map of the same kind, gives the bytes of a buffer that is added to the
      dispatch's, for this kernel and those that follow it in a schedule.
    - A kernel returns 0, or `i + 1` to fail with `messages[i]`.
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    OptionalAttr<StrAttr>:$pipeline,
    OptionalAttr<StrAttr>:$cursor,
    OptionalAttr<AffineMapAttr>:$grid,
    OptionalAttr<AffineMapAttr>:$scratch,
    OptionalAttr<StrArrayAttr>:$messages,
    OptionalAttr<AffineMapAttr>:$temporary,
    OptionalAttr<StrAttr>:$object);
  let regions = (region MaxSizedRegion<1>:$content);
  let assemblyFormat = "$sym_name attr-dict-with-keyword ($content^)?";
  let extraClassDeclaration = [{
    /// The module with the kernel's code, or null once the kernel is an object.
    ::mlir::ModuleOp getInnerModule();
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Host side
//===----------------------------------------------------------------------===//

def Sluice_DispatchOp : Sluice_Op<"dispatch", [
    AttrSizedOperandSegments, NoMemoryEffect,
    DeclareOpInterfaceMethods<SymbolUserOpInterface>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface, ["reifyResultShapes"]>]> {
  let summary = "Runs an entry point of an executable over its grid";
  let description = [{
    `entries` names an entry point in each variant, as `@executable::@variant::@kernel`. Several
    of one variant are a schedule: they run in turn, on the same operands.

    The kernel's buffers are the `tensors`, then the results that are not tied. All are dense and
    row-major. Its scalars are the `scalars`, which include every dynamic size that it needs.
    `result_sizes` are the dynamic sizes of all results, in order.

    Result `i` is tied if `tied[i]` is not negative: it starts as the value of that tensor operand,
    and the kernel updates part of it in place. The kernel writes no other operand, and no buffer
    that it writes overlaps another of its buffers.

    ```mlir
    %r = sluice.dispatch [@negate::@cpu::@negate](%x) scalars(%n : index) sizes(%n)
        : (tensor<?xf32>) -> tensor<?xf32>
    ```
  }];
  let arguments = (ins
    SymbolRefArrayAttr:$entries,
    Variadic<AnyRankedTensor>:$tensors,
    Variadic<Sluice_Scalar>:$scalars,
    Variadic<Index>:$result_sizes,
    OptionalAttr<DenseI64ArrayAttr>:$tied);
  let results = (outs Variadic<AnyRankedTensor>:$results);
  let assemblyFormat = [{
    $entries `(` $tensors `)` (`scalars` `(` $scalars^ `:` type($scalars) `)`)?
    (`sizes` `(` $result_sizes^ `)`)? (`tied` $tied^)? attr-dict
    `:` functional-type($tensors, $results)
  }];
  let extraClassDeclaration = [{
    /// The entries that name kernels of this variant.
    ::llvm::SmallVector<::mlir::SymbolRefAttr> getSchedule(::mlir::FlatSymbolRefAttr variant);
    /// The position in `tensors` of the operand that a result updates in place, if any.
    std::optional<unsigned> getTiedTensor(unsigned result);
    /// The dynamic sizes of one result.
    ::mlir::ValueRange getSizesOfResult(unsigned result);
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Kernel side
//===----------------------------------------------------------------------===//

def Sluice_BufferOp : Sluice_Op<"buffer", [Pure,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface, ["reifyResultShapes"]>]> {
  let summary = "One of the dispatch's buffers";
  let arguments = (ins IndexAttr:$position, Variadic<Index>:$sizes);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$position (`(` $sizes^ `)`)? attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def Sluice_ScratchOp : Sluice_Op<"scratch", [Pure]> {
  let summary = "The running workgroup's own memory, as large as the kernel's `scratch` says";
  let results = (outs MemRefRankOf<[I8], [1]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Sluice_UpdateOp : Sluice_Op<"update", [
    NoMemoryEffect, NoTerminator, SingleBlock, AllTypesMatch<["dest", "result"]>,
    DestinationStyleOpInterface,
    DeclareOpInterfaceMethods<BufferizableOpInterface, [
      "bufferizesToMemoryRead", "bufferizesToMemoryWrite", "getAliasingValues", "bufferize"]>]> {
  let summary = "A tensor with some of its elements replaced";
  let description = [{
    The region stores to its argument, a buffer of any layout that starts as a copy of `dest`, and
    to nothing else. Upstream's bufferization takes time in the fourth power of the length of a
    chain of writes; this makes all the writes of a register tile one op.
  }];
  let arguments = (ins AnyRankedTensor:$dest);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$stores);
  let builders = [OpBuilder<(ins "::mlir::Value":$dest)>];
  let skipDefaultBuilders = 1;
  let assemblyFormat = "$dest attr-dict `:` type($dest) $stores";
  let extraClassDeclaration = [{
    ::mlir::MutableOperandRange getDpsInitsMutable() { return getDestMutable(); }
    ::mlir::BlockArgument getBuffer() { return getBody()->getArgument(0); }
  }];
  let hasVerifier = 1;
}

def Sluice_ScalarOp : Sluice_Op<"scalar", [Pure]> {
  let summary = "One of the dispatch's scalars";
  let arguments = (ins IndexAttr:$position);
  let results = (outs Sluice_Scalar:$result);
  let assemblyFormat = "$position attr-dict `:` type($result)";
}

def Sluice_WorkgroupIdOp : Sluice_Op<"workgroup_id", [Pure]> {
  let summary = "The running workgroup's place along one dimension of the grid";
  let arguments = (ins ConfinedAttr<I64Attr, [IntMinValue<0>, IntMaxValue<2>]>:$dimension);
  let results = (outs Index:$result);
  let assemblyFormat = "$dimension attr-dict";
}

def Sluice_ListingOp : Sluice_Op<"listing", [HasParent<"::mlir::ModuleOp">]> {
  let summary = "A kernel's code in a language below MLIR";
  let description = [{
    A compile that stops between MLIR and the object leaves this alone in the kernel's module. The
    `language` is "llvm" or "mir". Each line of the `text` is written as a string of its own.

    ```mlir
    sluice.listing "llvm" {
      "define i32 @k(ptr %0, ptr %1, ptr %2, ptr %3) {"
      "  ret i32 0"
      "}"
    }
    ```
  }];
  let arguments = (ins StrAttr:$language, StrAttr:$text);
  let assemblyFormat = "$language custom<Lines>($text) attr-dict-with-keyword";
}

#endif // SLUICE_DIALECT_OPS_TD
