// A target that is loaded and not chosen is likely a slip.
// RUN: sluice-compile %{root}/examples/target/matmul.mlir --td=%s -o %t 2>&1 | FileCheck %s
// RUN: sluice-compile %{root}/examples/target/matmul.mlir --td=%s --target=cpu -o %t 2>&1 | count 0

include "Sluice/Targets/CPU.td"

// CHECK: :[[@LINE+2]]:{{.*}} warning: compiling for 'cpu', not for 'mine'
// CHECK: note: choose it with --target=mine
def Mine : DerivedTarget<"mine", CPU, []>;
