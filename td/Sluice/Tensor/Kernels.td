// What strategies may ask of a kernel's root op, and the ops that hold kernels.

#ifndef SLUICE_TENSOR_KERNELS_TD
#define SLUICE_TENSOR_KERNELS_TD

include "Sluice/Schema/Steps.td"

def OpKind : OpProperty<"kind", "What the op computes",
                        ["contraction", "convolution", "reduction", "elementwise"]>;
def ElementType : OpProperty<"element-type", "The element type of the op's first result, as MLIR prints it">;
def InputElementType : OpProperty<"input-element-type", "The element type of the op's first operand">;
def FactorType : OpProperty<"factor-type",
    "The element type of both factors, if the op is a sum of matrix products, and else `none`">;
def Rank : OpProperty<"rank", "The rank of the op's first result">;
def LoopCount : OpProperty<"loops", "The number of the op's loops">;
def Shape : OpProperty<"shape", "Whether every loop's extent is known", ["static", "dynamic"]>;

def IsContraction : PropertyIs<OpKind, ["contraction"]>;
def IsConvolution : PropertyIs<OpKind, ["convolution"]>;
def IsReduction : PropertyIs<OpKind, ["reduction"]>;
def IsElementwise : PropertyIs<OpKind, ["elementwise"]>;
def HasStaticShape : PropertyIs<Shape, ["static"]>;
class ElementTypeIs<list<string> types> : PropertyIs<ElementType, types>;
class InputElementTypeIs<list<string> types> : PropertyIs<InputElementType, types>;
class RankIs<int rank> : PropertyIs<Rank, [!cast<string>(rank)]>;
class RankAtLeast<int rank> : PropertyAtLeast<Rank, rank>;
class LoopCountIs<int count> : PropertyIs<LoopCount, [!cast<string>(count)]>;

def : Anchor<"sluice.executable", "sluice::ExecutableOp", ["builtin.module"], ["SymbolTable"], ["sluice.variant"]>;
def : Anchor<"sluice.variant", "sluice::VariantOp", ["sluice.executable"], ["SymbolTable"], ["sluice.kernel"]>;
def : Anchor<"sluice.kernel", "sluice::KernelOp", ["sluice.variant"], [], ["builtin.module"]>;

// Runs the steps on each variant, or on each kernel, of the module.
class OnVariants<list<Step> steps> : Nest<"sluice.executable", [Nest<"sluice.variant", steps>]>;
class OnKernels<list<Step> steps> : OnVariants<[Nest<"sluice.kernel", steps>]>;

#endif // SLUICE_TENSOR_KERNELS_TD
