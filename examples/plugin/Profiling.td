// The CPU target with a plugin's pass on each layer. From the repository's root:
//
//   build/bin/sluice-compile model.mlir -o model.sluice --target=profiling \
//       --td=examples/plugin/Profiling.td --load-pass-plugin=build/lib/ExamplePlugin.so

include "Sluice/Targets/CPU.td"

def Profiling : DerivedTarget<"profiling", CPU, [
  InjectAt<PreVectorize, [Passes<"example-report-size">]>,
  InjectAt<PreISel, [LLVMPass<"example-keep-frame-pointer">]>,
  InjectAt<PreEmit, [MachinePass<"example-align-loops">]>
]>;
