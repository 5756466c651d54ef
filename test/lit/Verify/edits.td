// Edits in a file and by flag: their order, the ids that they give, and the salt.

// RUN: sluice-verify %s --target=derived --print-plan | FileCheck %s --match-full-lines
// CHECK:      derived on builtin.module
// CHECK-NEXT:   derived/tidy
// CHECK-NEXT:     on func.func
// CHECK-NEXT:       derived/tidy/cse [disabled]
// CHECK-NEXT:       derived/tidy/mid [point]
// CHECK-NEXT:         derived/tidy/mid/cse
// CHECK-NEXT:     derived/tidy/mid [point, splits the nest, continued]
// CHECK-NEXT:       derived/tidy/mid/symbol-dce
// CHECK-NEXT:     on func.func [continued]
// CHECK-NEXT:       derived/tidy/canonicalize {max-iterations=3} [disabled]
// CHECK-NEXT:       derived/tidy/sccp
// CHECK-NEXT:       derived/tidy/cse#3
// CHECK-NEXT:       derived/tidy/cse#2
// CHECK-NEXT:   derived/last [required]
// CHECK-NEXT:   derived/strip-debuginfo [disabled]

// RUN: sluice-verify %s --target=derived --print-plan --format=mlir | FileCheck %s --check-prefix=MLIR
// MLIR: builtin.module(func.func(cse),symbol-dce,func.func(sccp,cse,cse),cse){{$}}

// Flags apply in the order given, and a derived target accepts its base's ids.
// RUN: sluice-verify %s --target=derived --inject-after=base/tidy/cse#2=mem2reg --inject-before=mem2reg=sroa \
// RUN:   --disable-pass=tidy/mem2reg --diff | FileCheck %s --check-prefix=DIFF --match-full-lines
// DIFF:      +++ derived
// DIFF-NEXT:   derived/tidy/cse#2
// DIFF-NEXT: + derived/tidy/sroa
// DIFF-NOT: {{.}}
// RUN: not sluice-verify %s --target=derived --disable-pass=mem2reg --inject-after=last=mem2reg 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ORDER
// ORDER: error: no step of 'derived' matches 'mem2reg' [unknown-step]

// RUN: sluice-verify %s --target=derived --diff | FileCheck %s --check-prefix=BASE
// BASE: --- base
// BASE: - base/tidy/cse{{$}}
// BASE: + derived/tidy/mid/cse

// RUN: not sluice-verify %s --target=base --disable-pass=last 2>&1 | FileCheck %s --check-prefix=REQUIRED
// RUN: sluice-verify %s --target=base --disable-pass=last --no-verify
// REQUIRED: error: 'base/last' is required, so it cannot be disabled [required-step]

// RUN: not sluice-verify %s --target=derived --stop-after=cse 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: error: 'cse' is ambiguous
// SEVERAL: note: the candidates are 'derived/tidy/cse' and 'derived/tidy/mid/cse'

// RUN: not sluice-verify %s --target=base '--inject-before=tidy/cse=cse,inline' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FLAG --strict-whitespace
// FLAG:      {{^}}--inject-before=tidy/cse=cse,inline
// FLAG-NEXT: {{^}}                             ^
// FLAG-NEXT: on-module(...)
// RUN: sluice-verify %s --target=base '--inject-before=tidy/cse#2=on-module(inline)'

// The flags can be saved as a file.
// RUN: sluice-verify %s --target=derived --disable-pass=sccp '--inject-after=last=func.func(sroa)' \
// RUN:   --print-plan --format=td > %t.td
// RUN: sluice-verify %t.td --target=edited-derived --print-plan --format=mlir | FileCheck %s --check-prefix=SAVED
// SAVED: func.func(cse,cse),cse,func.func(sroa)){{$}}

// RUN: sluice-verify %s --target=derived --print-plan --format=dot | FileCheck %s --check-prefix=DOT
// DOT: digraph "derived"
// DOT: label="on func.func"
// DOT: [label="derived/tidy/mid", shape=cds]
// DOT: n0 -> n

include "Sluice/Language.td"

def Mid : InjectionPoint<"mid", "Between the clean-ups">;
def Tidy : Pipeline<"tidy", [Nest<"func.func", [CSE<>, At<Mid>, Canonicalizer<maxIterations = 3>, CSE<>]>]>;
def Base : Target<"base", [Include<Tidy>, Required<Labelled<"last", CSE<>>>, StripDebugInfo<>]>;

def Derived : DerivedTarget<"derived", Base, [
  Disable<"tidy/cse">,
  InjectAt<Mid, [CSE<>]>,
  InjectAt<Mid, [OnModule<[SymbolDCE<>]>]>,
  Replace<"canonicalize", [SCCP<>]>,
  InjectBefore<"cse#2", [CSE<>]>,
  Filter<["strip-debuginfo"]>
]>;
