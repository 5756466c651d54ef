// The order of block numbers and of predecessors survives a listing of MIR, unless an edit has made
// its comment untrue.
// RUN: sluice-opt %s \
// RUN:   --pass-pipeline='builtin.module(sluice.executable(sluice.variant(sluice.kernel(sluice-llvm-emit-object{steps=machine-function(machineverifier)}))))' \
// RUN:   | FileCheck %s --match-full-lines

// CHECK: "# Blocks and predecessors of kept: 0 2<0 1<2<0"
// CHECK: "# Blocks and predecessors of edited: 0 1<0"
sluice.executable @e { sluice.variant @v target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  sluice.kernel @k { builtin.module { sluice.listing "mir" {
    "name: kept"
    "body: |"
    "  bb.0:"
    "    JCC_1 %bb.1, 4, implicit undef $eflags"
    "  bb.2:"
    "    NOOP"
    "  bb.1:"
    "    RET64"
    "..."
    "---"
    "name: edited"
    "body: |"
    "  bb.0:"
    "    NOOP"
    "  bb.1:"
    "    RET64"
    "..."
    "# Blocks and predecessors of kept: 0 2<0 1<2<0"
    "# Blocks and predecessors of edited: 0 1<1<7"
  } } }
} }
