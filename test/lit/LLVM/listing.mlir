// RUN: sluice-opt %s --split-input-file --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(sluice.executable(sluice.variant(sluice.kernel(sluice-llvm-emit-object{steps=function(instsimplify)}))))' \
// RUN:   | sluice-opt --split-input-file | FileCheck %s

// CHECK: sluice.listing "llvm" {
// CHECK:      "define i32 @k(i32 %x) {"
// CHECK-NEXT: "  ret i32 %x"
sluice.executable @e { sluice.variant @v target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  sluice.kernel @k { builtin.module { sluice.listing "llvm" {
    "define i32 @k(i32 %x) {"
    "  %y = add i32 %x, 0"
    "  ret i32 %y"
    "}"
  } } }
} }

// -----

sluice.executable @e { sluice.variant @v target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error @+1 {{cannot compile the kernel 'k': listing:2:11: use of undefined value '%y'}}
  sluice.kernel @k { builtin.module { sluice.listing "llvm" {
    "define i32 @k() {"
    "  ret i32 %y"
    "}"
  } } }
} }

// -----

sluice.executable @e { sluice.variant @v target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error @+1 {{Only PHI nodes may reference their own value}}
  sluice.kernel @k { builtin.module { sluice.listing "llvm" {
    "define i32 @k() {"
    "  %y = add i32 %y, 1"
    "  ret i32 %y"
    "}"
  } } }
} }

// -----

sluice.executable @e { sluice.variant @v target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error @+1 {{unknown machine instruction name 'JUMP'}}
  sluice.kernel @k { builtin.module { sluice.listing "mir" {
    "name: k"
    "body: |"
    "  bb.0:"
    "    JUMP"
  } } }
} }
