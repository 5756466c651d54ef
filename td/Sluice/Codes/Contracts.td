// The codes of findings about contracts.

#ifndef SLUICE_CODES_CONTRACTS_TD
#define SLUICE_CODES_CONTRACTS_TD

include "Sluice/Schema/Codes.td"

defvar AffineLoop = [{
  func.func @f(%m: memref<8xf32>, %x: f32) {
    affine.for %i = 0 to 8 {
      affine.store %x, %m[%i] : memref<8xf32>
    }
    return
  }
}];
class OnAffineLoop<string passes, list<string> flags = []>
    : Example<"", !listconcat(["--pass-pipeline=builtin.module(" # passes # ")", "--input=in.mlir"], flags), AffineLoop>;

def : Code<"leftover-op", "An op can reach the end of the plan, although the target's output, or --must-reach, has no place for it.",
  OnAffineLoop<"convert-scf-to-cf,lower-affine", ["--must-reach=func,arith,memref,cf"]>,
  OnAffineLoop<"lower-affine,convert-scf-to-cf", ["--must-reach=func,arith,memref,cf"]>>;

def : Code<"idle-step", "A warning: nothing that the step works on can reach it.",
  OnAffineLoop<"convert-scf-to-cf,lower-affine">,
  OnAffineLoop<"lower-affine,convert-scf-to-cf">>;

def : Code<"absent-nest", "No op of the nest's name can be there at that point, so its steps never run.",
  OnAffineLoop<"lower-affine,llvm.func(cse)">,
  OnAffineLoop<"lower-affine,func.func(cse)">>;

// A target that takes any function, with a contract for a pass that has none upstream.
class WithContract<string declarations, string steps> : Example<declarations
  # "def T : Target<\"t\", [" # steps # "]> {\n"
  # "  let input = \"func.func func.return arith.constant affine.for affine.yield\";\n"
  # "}">;

def : Code<"unchecked-pass", "A warning: the pass has no contract, so the verifier cannot know what it leaves.",
  WithContract<"", "PrintOpStats<>">,
  WithContract<"def : Contract<\"print-op-stats\", []>;\n", "PrintOpStats<>">>;

def : Code<"bad-contract", "A contract, or an op set, cannot be read or names what does not exist.",
  WithContract<"def : Contract<\"print-op-stats\", [Rejects<\"arith.*<tensr>\">]>;\n", "PrintOpStats<>">,
  WithContract<"def : Contract<\"print-op-stats\", [Rejects<\"arith.*<tensor>\">]>;\n", "LowerAffinePass<>">>;

defvar RejectsAffine = "def : Contract<\"print-op-stats\", [Rejects<\"affine.*\">]>;\n";
def : Code<"rejected-op", [{
    An op can reach a step that cannot take it. The notes say which step introduced the op, and which
    pass would remove it. If it cannot in fact get there, `Assume` says so.
  }],
  WithContract<RejectsAffine, "PrintOpStats<>, LowerAffinePass<>">,
  WithContract<RejectsAffine, "LowerAffinePass<>, PrintOpStats<>">>;

defvar NeedsCounting = "def Counted : Fact<\"counted\", \"The ops have been counted\">;\n"
  # "def : Contract<\"print-op-stats\", [Establishes<Counted>]>;\n"
  # "def : Contract<\"view-op-graph\", [Needs<Counted>]>;\n";
def : Code<"missing-fact", "A step needs a fact that no earlier step establishes, or that one destroys.",
  WithContract<NeedsCounting, "ViewOpGraph<>, PrintOpStats<>">,
  WithContract<NeedsCounting, "PrintOpStats<>, ViewOpGraph<>">>;

def : Code<"broken-contract", "With --audit: the real IR after a step is not what the pass's contract says.",
  Audited<[{
    def : Contract<"print-op-stats", [Lowers<"affine.*">]>;
    def T : Target<"t", [PrintOpStats<>]>;
  }], AffineLoop>,
  Audited<[{
    def : Contract<"print-op-stats", []>;
    def T : Target<"t", [PrintOpStats<>]>;
  }], AffineLoop>>;

def : Code<"false-assumption", "With --audit: the real IR is not what an `Assume` step says.",
  Audited<[{def T : Target<"t", [CSE<>, Assume<absent = "affine.for">, LowerAffinePass<>]>;}], AffineLoop>,
  Audited<[{def T : Target<"t", [LowerAffinePass<>, Assume<absent = "affine.for">, CSE<>]>;}], AffineLoop>>;

#endif // SLUICE_CODES_CONTRACTS_TD
