// A target's options: given by flag, set by a derived target, and read by conditions.

// RUN: sluice-verify %s --target=base --print-plan --format=mlir | FileCheck %s --check-prefix=LOW
// RUN: sluice-verify %s --target=base:level=2,flags=+a,+b --print-plan --format=mlir | FileCheck %s --check-prefix=HIGH
// RUN: sluice-verify %s --target=high:flags=+b --print-plan --format=mlir | FileCheck %s --check-prefix=HIGH
// RUN: sluice-verify %s --target=high:level=0 --print-plan --format=mlir | FileCheck %s --check-prefix=LOW
// LOW: builtin.module(sccp){{$}}
// HIGH: builtin.module(cse,symbol-dce){{$}}

// RUN: sluice-verify %s --target=base:level=2:flags=+b --print-plan --format=td > %t.td
// RUN: sluice-verify %t.td --target=edited-base --print-plan --format=mlir | FileCheck %s --check-prefix=HIGH

// RUN: not sluice-verify %s --target=base:levl=1 --target=base:level=x --target=high:level=4 2>&1 | FileCheck %s
// CHECK: error: target 'base' has no option 'levl'; did you mean 'level'?
// CHECK: error: option 'level' must be an integer, not 'x'
// CHECK: error: option 'level' must be at most 3

// RUN: sed 's/SetOption<"level", "3">/SetOption<"level", "9">, SetOption<"flag", "">/' %s > %t.td
// RUN: not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=SET
// SET: error: option 'level' must be at most 3
// SET: error: no base of 'high' has an option 'flag'; did you mean 'flags'?

// RUN: not sluice-verify %s --target=base --disable-pass=sccp 2>&1 | FileCheck %s --check-prefix=REQUIRED
// REQUIRED: 'base/sccp' is required

include "Sluice/Language.td"

def Base : Target<"base", [
  Required<If<OptionAtLeast<"level", 2>, [CSE<>], [SCCP<>]>>,
  If<OptionLists<"flags", "+b">, [SymbolDCE<>]>
]> {
  let options = [IntOption<"level", "How hard to try", atMost = 3>, StringOption<"flags", "Switches">];
}

def High : DerivedTarget<"high", Base> { let options = [SetOption<"level", "3">]; }
