// A tensor-core pipeline whose config has no schedule fails the build.

// RUN: not sluice-tblgen --gen-registration %s 2>&1 | FileCheck %s

include "Sluice/Targets/CUDA.td"

// CHECK: MMA.td:{{.*}}: error: 'gpu-schedule-products' reads the MMA intrinsic, which 'gpu_config' does not have [missing-config-field]
// CHECK: note: 'gpu_config' is declared here; add a field for getIntrinsic
def Unscheduled : MMAPipeline<"unscheduled", GPUConfig>;

def Mine : DerivedTarget<"mine", CUDA> {
  let pipelines = [Unscheduled];
}
