// Passes that replace arithmetic for which a machine has no instruction, so that kernels need
// neither a math library nor the compiler's runtime library.

#ifndef SLUICE_PASSES_MATH_TD
#define SLUICE_PASSES_MATH_TD

include "Sluice/PassBase.td"
include "Sluice/Tensor/Contracts.td"

def SluiceShareFormulas : Pass<"sluice-share-formulas", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"arith.{divf,remf} math.*", rarely = "arith.{cmpi,constant}<?in-linalg> scf.{for,if,yield}<?in-linalg>">
]> {
  let summary = "Keeps one copy of each math function that a block uses often";
  let description = [{
    A long chain of formulas is slow to compile, and a GPU's driver inlines every
    call. Where a block uses a few functions on scalars or vectors many times,
    this pass makes it a loop with one iteration for each use. An iteration runs the ops
    that lead up to that use, and then the function.
  }];
  let options = [
    Option<"leastSaved", "least-saved", "unsigned", "6",
           "The copies that a loop must save, since each of its iterations costs time">,
    Option<"divisions", "divisions", "bool", "true",
           "Divisions and square roots count as formulas">
  ];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::scf::SCFDialect"];
}

def SluiceExpandMath : Pass<"sluice-expand-math", "::mlir::func::FuncOp">, HasContract<[
  Lowers<!strconcat("arith.remf math.* -", MathInstructions, " -", OptionalMathInstructions), may = "arith.*",
         rarely = Formula>,
  Rewrites<"math.*", rarely = Formula>,
  WithOptions<"fma=false", [Lowers<"math.fma", may = "arith.*">]>,
  WithOptions<"rounding=false", [Lowers<"math.{ceil,floor,roundeven,trunc}", may = "arith.*">]>
]> {
  let summary = "Expands math functions into arithmetic";
  let description = [{
    Rewrites `arith.remf` and the ops of the math dialect, on scalars and
    vectors, into formulas that are accurate to a few units in the last place
    over the whole domain. f16 and bf16 are computed in f32.

    What stays is `absf`, `absi`, `copysign`, `sqrt`, `ctlz`, `cttz` and
    `ctpop`, and what the options say that the machine has. `sin`, `cos`, `tan`
    and `sincos` branch to a slow path for huge angles, and `ipowi` and `remf`
    loop; all else is straight-line code.

    The formulas depend on the order of their roundings. Later passes must not
    reassociate or contract ops that have no fast-math flags.
  }];
  let options = [
    Option<"fma", "fma", "bool", "true",
           "The machine has fused multiply-add for f32 and f64">,
    Option<"rounding", "rounding", "bool", "true",
           "The machine has floor, ceil, trunc and roundeven">,
    Option<"f64", "f64", "bool", "true",
           "Functions of narrower types may compute in f64">
  ];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::math::MathDialect", "::mlir::scf::SCFDialect",
    "::mlir::vector::VectorDialect"
  ];
}

def SluiceExpandNarrowFloats : Pass<"sluice-expand-narrow-floats", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"arith.* math.* vector.*", rarely = "arith.* math.{absf,copysign,ctlz} vector.*">
]> {
  let summary = "Computes f16 and bf16 ops in f32, and expands their conversions";
  let description = [{
    Widens each op that computes on f16 or bf16, and rounds its result back.
    Conversions to and from these types become integer arithmetic, and round
    only once, also from f64 and from wide integers. Afterwards such values are
    only moved and bit-cast. Also expands an `arith.truncf` that names a
    rounding mode.

    Runs after `sluice-expand-math`, which introduces conversions.
  }];
  let options = [
    Option<"nativeF16", "native-f16", "bool", "false",
           "The machine converts between f16 and f32, so keep those conversions">,
    Option<"roundsBF16", "rounds-bf16", "bool", "false",
           "The machine rounds f32 to bf16, so keep that conversion">
  ];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::math::MathDialect"];
}

def SluiceCorrectDivisions : Pass<"sluice-correct-divisions", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"arith.divf math.sqrt", rarely = "arith.* math.{absf,copysign}">]> {
  let summary = "Rounds quotients and square roots correctly on a machine that does not";
  let description = [{
    Takes each `arith.divf` and `math.sqrt` of f32 or f64 as an estimate that is
    a few units in the last place off, and only for operands near 1. Its exact
    remainder, in integers, gives the correctly rounded result. Leaves alone an
    op with the fast-math flag `afn`.

    Runs after the two passes above, which introduce divisions.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::math::MathDialect"];
}

def SluiceNarrowFloatsToIntegers : Pass<"sluice-narrow-floats-to-integers", "::mlir::ModuleOp">,
    HasContract<[Rewrites<"llvm.*", rarely = "llvm.*">]> {
  let summary = "Retypes f16 and bf16 to i16 in the LLVM dialect";
  let description = [{
    LLVM may keep a bf16 or f16 value in an f32 register, and then calls a
    library to convert it even if it is only selected or stored. Once
    `sluice-expand-narrow-floats` has removed all computation, and pointers have
    lost their types, this pass hides these types from LLVM altogether.
  }];
  let options = [
    Option<"nativeF16", "native-f16", "bool", "false",
           "The machine converts between f16 and f32, so leave f16 alone">
  ];
}

#endif // SLUICE_PASSES_MATH_TD
