// The `sluice_host` dialect: what host functions do once their tensors are buffers.

#ifndef SLUICE_DIALECT_HOSTOPS_TD
#define SLUICE_DIALECT_HOSTOPS_TD

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Host_Dialect : Dialect {
  let name = "sluice_host";
  let cppNamespace = "::sluice::host";
  let summary = "The buffers, checks and dispatches of a host program";
  let description = [{
    A host function is a `func.func` of these ops, scalar arithmetic and branches. Its attribute
    `sluice_host.signature` keeps the type that callers see. It takes and returns a buffer for each
    value of that signature, and after those all their dynamic sizes. If any of those values
    has a name, `sluice_host.names` keeps the naming attributes of each input, and then of each result.

    A buffer is written only right after the `alloc`, `slice` or `own` that makes it. It lives for
    as long as any value refers to it, so no op frees one.
  }];
  let useDefaultTypePrinterParser = 1;
  let discardableAttrs = (ins
    "::mlir::TypeAttr":$signature,
    "::mlir::ArrayAttr":$names,
    "::mlir::IntegerAttr":$arena_size);
}

def Host_Buffer : TypeDef<Host_Dialect, "Buffer"> {
  let mnemonic = "buffer";
  let summary = "bytes in the device's memory";
}

def Host_Scalar : AnyTypeOf<[AnyInteger, Index, AnyFloat]>;

class Host_Op<string mnemonic, list<Trait> traits = []> : Op<Host_Dialect, mnemonic, traits>;

//===----------------------------------------------------------------------===//
// Sizes and checks
//===----------------------------------------------------------------------===//

def Host_ProductOp : Host_Op<"product"> {
  let summary = "Multiplies sizes, and fails if one is negative or the product overflows";
  let arguments = (ins Variadic<Index>:$factors);
  let results = (outs Index:$result);
  let assemblyFormat = "$factors attr-dict";
}

def Host_CheckIndexOp : Host_Op<"check_index"> {
  let summary = "Fails unless an index is at least 0 and less than a size";
  let arguments = (ins Index:$index, Index:$size);
  let assemblyFormat = "$index `in` $size attr-dict";
}

def Host_CheckEqualOp : Host_Op<"check_equal"> {
  let summary = "Fails with a message, and both sizes, unless they are equal";
  let arguments = (ins Index:$lhs, Index:$rhs, StrAttr:$message);
  let assemblyFormat = "$lhs `,` $rhs `,` $message attr-dict";
}

def Host_CheckOrderOp : Host_Op<"check_order", [AllTypesMatch<["lhs", "rhs"]>]> {
  let summary = "A `cf.assert` of an `arith.cmpi`, whose failure also gives both numbers";
  let description = [{ It checks nothing if `unless` is true. }];
  let arguments = (ins
    Arith_CmpIPredicateAttr:$predicate,
    AnyTypeOf<[Index, I64]>:$lhs,
    AnyTypeOf<[Index, I64]>:$rhs,
    StrAttr:$message,
    Optional<I1>:$unless);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs `,` $message (`unless` $unless^)? attr-dict `:` type($lhs)";
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

def Host_ConstantOp : Host_Op<"constant", [Pure]> {
  let summary = "A read-only buffer of the artifact's weights";
  let arguments = (ins ElementsAttr:$value);
  let results = (outs Host_Buffer:$result);
  let assemblyFormat = "attr-dict $value";
}

def Host_AllocOp : Host_Op<"alloc"> {
  let summary = "A new buffer of some bytes, whose contents are undefined";
  let arguments = (ins Index:$size);
  let results = (outs Res<Host_Buffer, "", [MemAlloc]>:$result);
  let assemblyFormat = "$size attr-dict";
}

def Host_SliceOp : Host_Op<"slice"> {
  let summary = "A new buffer at a planned place in the function's arena";
  let description = [{ The function's `sluice_host.arena_size` gives the bytes of the arena. }];
  let arguments = (ins I64Attr:$offset, I64Attr:$size);
  let results = (outs Res<Host_Buffer, "", [MemAlloc]>:$result);
  let assemblyFormat = "$size `at` $offset attr-dict";
}

def Host_OwnOp : Host_Op<"own"> {
  let summary = "A buffer that may be written, with the contents of another of `size` bytes";
  let description = [{
    It takes over the source's memory if, at run time, nothing else needs it. Otherwise it copies.
  }];
  let arguments = (ins Arg<Host_Buffer, "", [MemRead]>:$source, Index:$size);
  let results = (outs Res<Host_Buffer, "", [MemAlloc, MemWrite]>:$result);
  let assemblyFormat = "$source `,` $size attr-dict";
}

def Host_CopyOp : Host_Op<"copy"> {
  let summary = "Copies a buffer to another of the same size";
  let arguments = (ins
    Arg<Host_Buffer, "", [MemRead]>:$source,
    Arg<Host_Buffer, "", [MemWrite]>:$target);
  let assemblyFormat = "$source `to` $target attr-dict";
}

def Host_LoadOp : Host_Op<"load"> {
  let summary = "Reads the element at a position";
  let arguments = (ins Arg<Host_Buffer, "", [MemRead]>:$buffer, Index:$position);
  let results = (outs Host_Scalar:$result);
  let assemblyFormat = "$buffer `[` $position `]` attr-dict `:` type($result)";
}

def Host_StoreOp : Host_Op<"store"> {
  let summary = "Writes the element at a position";
  let arguments = (ins
    Host_Scalar:$value,
    Arg<Host_Buffer, "", [MemWrite]>:$buffer,
    Index:$position);
  let assemblyFormat = "$value `,` $buffer `[` $position `]` attr-dict `:` type($value)";
}

def Host_DispatchOp : Host_Op<"dispatch", [AttrSizedOperandSegments]> {
  let summary = "A `sluice.dispatch` with all its kernel's buffers";
  let arguments = (ins
    SymbolRefArrayAttr:$entries,
    Variadic<Host_Buffer>:$buffers,
    Variadic<Host_Scalar>:$scalars);
  let assemblyFormat = [{
    $entries `(` $buffers `)` (`scalars` `(` $scalars^ `:` type($scalars) `)`)? attr-dict
  }];
}

//===----------------------------------------------------------------------===//
// State
//===----------------------------------------------------------------------===//

def Host_VariableOp : Host_Op<"variable", [Symbol, HasParent<"::mlir::ModuleOp">]> {
  let summary = "A tensor that lasts from one call to the next";
  let description = [{
    `type` is as it was declared. Reads and writes have its shape, and elements of its width.
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<AnyRankedTensor>:$type, ElementsAttr:$initial);
  let assemblyFormat = "$sym_name `:` $type `=` $initial attr-dict";
}

def Host_ReadVariableOp : Host_Op<"read_variable", [MemoryEffects<[MemRead]>]> {
  let summary = "The tensor that a variable holds";
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$variable attr-dict `:` type($result)";
}

def Host_WriteVariableOp : Host_Op<"write_variable", [MemoryEffects<[MemWrite]>]> {
  let summary = "Replaces the tensor that a variable holds";
  let arguments = (ins FlatSymbolRefAttr:$variable, AnyRankedTensor:$tensor);
  let assemblyFormat = "$variable `=` $tensor attr-dict `:` type($tensor)";
}

def Host_ShareVariableOp : Host_Op<"share_variable", [MemoryEffects<[MemRead]>]> {
  let summary = "The buffer that a variable holds, and its dynamic sizes";
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs Host_Buffer:$buffer, Variadic<Index>:$sizes);
  let assemblyFormat = "$variable attr-dict (`sizes` type($sizes)^)?";
}

def Host_StoreVariableOp : Host_Op<"store_variable", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "Makes a variable hold a buffer, with its dynamic sizes";
  let description = [{ An allocated buffer is shared. An input or a constant is copied. }];
  let arguments = (ins FlatSymbolRefAttr:$variable, Host_Buffer:$buffer, Variadic<Index>:$sizes);
  let assemblyFormat = "$variable `=` $buffer (`[` $sizes^ `]`)? attr-dict";
}

def Host_DropVariableOp : Host_Op<"drop_variable", [MemoryEffects<[MemWrite]>]> {
  let summary = "Gives up a variable's buffer, so that an `own` can take it over";
  let description = [{ The variable must be stored before it is shared again, and before the function returns. }];
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let assemblyFormat = "$variable attr-dict";
}

//===----------------------------------------------------------------------===//
// Probes
//===----------------------------------------------------------------------===//

def Host_ProbeOp : Host_Op<"probe"> {
  let summary = "Shows a tensor to a caller who asks for probes";
  let arguments = (ins AnyRankedTensor:$tensor, StrAttr:$label);
  let assemblyFormat = "$label `,` $tensor attr-dict `:` type($tensor)";
}

def Host_RecordOp : Host_Op<"record"> {
  let summary = "A `probe` of a buffer, with all the sizes and the element type of its tensor";
  let arguments = (ins
    Host_Buffer:$buffer,
    Variadic<Index>:$sizes,
    TypeAttrOf<Host_Scalar>:$element,
    StrAttr:$label);
  let assemblyFormat = "$label `,` $buffer `[` $sizes `]` `of` $element attr-dict";
}

//===----------------------------------------------------------------------===//
// The end
//===----------------------------------------------------------------------===//

def Host_ArtifactOp : Host_Op<"artifact", [HasParent<"::mlir::ModuleOp">]> {
  let summary = "A finished artifact";
  let description = [{
    The file is the bytes of the `header`, and then those of each of the `weights`, which starts at
    the next multiple of 64. The weights are the program's own attributes, so none is copied.
  }];
  let arguments = (ins
    ElementsAttr:$header,
    TypedArrayAttrBase<ElementsAttr, "an array of elements">:$weights);
  let assemblyFormat = "attr-dict $header `weights` $weights";
}

#endif // SLUICE_DIALECT_HOSTOPS_TD
