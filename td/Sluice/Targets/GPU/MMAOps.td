// The `sluice_mma` dialect: matrices that the threads of a subgroup hold together.

#ifndef SLUICE_TARGETS_GPU_MMAOPS_TD
#define SLUICE_TARGETS_GPU_MMAOPS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def MMA_Dialect : Dialect {
  let name = "sluice_mma";
  let cppNamespace = "::sluice::mma";
  let summary = "A subgroup's matrix instructions, and the copies that feed them";
  let description = [{
    Upstream's `!gpu.mma_matrix` cannot hold bf16, and `nvgpu` fixes which thread holds which
    element, which Vulkan does not tell. All threads of a subgroup must run an op on fragments
    together, and give it the same offset.
  }];
  let useDefaultTypePrinterParser = 1;
  let dependentDialects = ["::sluice::SluiceDialect"];
}

def MMA_Role : I32Enum<"Role", "the place of a matrix in sum + a * b", [
  I32EnumCase<"A", 0, "a">, I32EnumCase<"B", 1, "b">, I32EnumCase<"Sum", 2, "sum">
]> {
  let cppNamespace = "::sluice::mma";
}

def MMA_Fragment : TypeDef<MMA_Dialect, "Fragment"> {
  let mnemonic = "fragment";
  let summary = "a matrix that is spread over the threads of a subgroup";
  let description = [{
    `!sluice_mma.fragment<a, vector<16x8xf16>, 32>` is a left operand of 16 rows, held by 32 threads.
  }];
  let parameters = (ins EnumParameter<MMA_Role>:$role, "::mlir::VectorType":$matrix, "int64_t":$lanes);
  let assemblyFormat = "`<` $role `,` $matrix `,` $lanes `>`";
  let extraClassDeclaration = [{
    int64_t getRows() const { return getMatrix().getDimSize(0); }
    int64_t getColumns() const { return getMatrix().getDimSize(1); }
    ::mlir::Type getElementType() const { return getMatrix().getElementType(); }
  }];
  let genVerifyDecl = 1;
}

def MMA_FlatBuffer : MemRefRankOf<[AnyType], [1]>;

class MMA_Op<string mnemonic, list<Trait> traits = []> : Op<MMA_Dialect, mnemonic, traits>;

def MMA_ZeroOp : MMA_Op<"zero", [Pure]> {
  let summary = "A fragment of zeros";
  let results = (outs MMA_Fragment:$result);
  let assemblyFormat = "attr-dict `:` qualified(type($result))";
}

def MMA_LoadOp : MMA_Op<"load"> {
  let summary = "Loads an operand from shared memory";
  let description = [{
    Row `i`, or column `i` if `transposed`, starts at `offset + i * stride`. Offset and stride are
    multiples of 16 bytes, or of such a row if it is shorter.
  }];
  let arguments = (ins Arg<MMA_FlatBuffer, "", [MemRead]>:$buffer, Index:$offset, I64Attr:$stride,
                       UnitAttr:$transposed);
  let results = (outs MMA_Fragment:$result);
  let assemblyFormat = "$buffer `[` $offset `]` attr-dict `:` type($buffer) `->` qualified(type($result))";
  let hasVerifier = 1;
}

def MMA_MultiplyOp : MMA_Op<"multiply", [Pure, AllTypesMatch<["sum", "result"]>]> {
  let summary = "Returns sum + a * b";
  let arguments = (ins MMA_Fragment:$a, MMA_Fragment:$b, MMA_Fragment:$sum);
  let results = (outs MMA_Fragment:$result);
  let assemblyFormat = [{
    operands attr-dict `:` qualified(type($a)) `,` qualified(type($b)) `,` qualified(type($sum))
  }];
  let hasVerifier = 1;
}

def MMA_StoreOp : MMA_Op<"store"> {
  let summary = "Stores a sum to shared memory, row by row";
  let arguments = (ins MMA_Fragment:$value, Arg<MMA_FlatBuffer, "", [MemWrite]>:$buffer, Index:$offset,
                       I64Attr:$stride);
  let assemblyFormat = "$value `,` $buffer `[` $offset `]` attr-dict `:` qualified(type($value)) `,` type($buffer)";
  let hasVerifier = 1;
}

def MMA_CopyOp : MMA_Op<"copy", [AllElementTypesMatch<["source", "buffer"]>]> {
  let summary = "Starts to fill 16 aligned bytes of shared memory";
  let description = [{
    The first `count` elements come from `source[from]` on, and the others are zero. The bytes are
    in place once a `wait` has covered the thread's group of copies.
  }];
  let arguments = (ins Arg<MMA_FlatBuffer, "", [MemRead]>:$source, Index:$from,
                       Arg<MMA_FlatBuffer, "", [MemWrite]>:$buffer, Index:$offset, Index:$count);
  let assemblyFormat = [{
    $source `[` $from `]` `,` $buffer `[` $offset `]` `,` $count attr-dict `:` type($source) `,` type($buffer)
  }];
}

def MMA_CommitOp : MMA_Op<"commit"> {
  let summary = "Closes the thread's group of copies";
  let assemblyFormat = "attr-dict";
}

def MMA_WaitOp : MMA_Op<"wait"> {
  let summary = "Waits for all of the thread's groups of copies but the latest few";
  let arguments = (ins I32Attr:$pending);
  let assemblyFormat = "$pending attr-dict";
}

def MMA_TilesOp : MMA_Op<"tiles", [Pure]> {
  let summary = "Names the tiles of a dispatch's buffer that are one operand of a `stream`";
  let description = [{
    The first tile starts at `origin`, and `moves` maps the counters of the stream's steps to a tile's
    distance from that. A tile's lines run along the buffer's last dimension, and follow each other
    along the dimension `across`. They are its rows, or its columns if `transposed`.

    `shape` gives the buffer's sizes, and `ends` the indices from which a tile reads zeros. Each result
    of those two maps is a constant, or a symbol that stands for the dispatch's scalar at its position.
  }];
  let arguments = (ins I32Attr:$buffer, Variadic<Index>:$origin, AffineMapAttr:$moves, AffineMapAttr:$shape,
                       AffineMapAttr:$ends, I32Attr:$across, UnitAttr:$transposed);
  let results = (outs MMA_Fragment:$result);
  let assemblyFormat = "$buffer `[` $origin `]` attr-dict `:` qualified(type($result))";
  let hasVerifier = 1;
}

def MMA_StreamOp : MMA_Op<"stream"> {
  let summary = "Sums the products of two operands' tiles, over all steps of a reduction";
  let description = [{
    All threads of a workgroup run this together. A copy engine fills a ring of `stages` in shared
    memory while they multiply. The steps are the points of a loop nest with the given `counts`. The
    result is the running thread's share of the accumulators, in an order that the target defines.

    Each `cluster` consecutive workgroups must have the same tiles of `b`, which are then read once.
  }];
  let arguments = (ins MMA_Fragment:$a, MMA_Fragment:$b, Variadic<Index>:$counts,
                       ConfinedAttr<I32Attr, [IntMinValue<2>]>:$stages,
                       ConfinedAttr<I32Attr, [IntPositive, IntMaxValue<2>]>:$cluster);
  let results = (outs FixedVectorOfRank<[1]>:$result);
  let assemblyFormat = [{
    $a `,` $b `[` $counts `]` attr-dict `:` qualified(type($a)) `,` qualified(type($b)) `->` type($result)
  }];
  let hasVerifier = 1;
}

def MMA_ExtractOp : MMA_Op<"extract", [Pure]> {
  let summary = "Reads a run of one row of a stream's accumulators, whichever thread holds it";
  let description = [{
    It stands in a loop over threads until the target has given each iteration to the thread that
    holds its run.
  }];
  let arguments = (ins FixedVectorOfRank<[1]>:$sum, Index:$row, Index:$column);
  let results = (outs Variadic<F32>:$run);
  let assemblyFormat = "$sum `[` $row `,` $column `]` attr-dict `:` type($sum) `->` type($run)";
}

#endif // SLUICE_TARGETS_GPU_MMAOPS_TD
