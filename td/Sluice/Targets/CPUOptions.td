// The options of the CPU target. The resolver "resolveCPUOptions" fills in those not given.

#ifndef SLUICE_TARGETS_CPUOPTIONS_TD
#define SLUICE_TARGETS_CPUOPTIONS_TD

include "Sluice/Schema/Targets.td"

defvar CPUOptions = [
  StringOption<"triple", "x86_64-linux-gnu or aarch64-linux-gnu; by default this machine's">,
  StringOption<"cpu", "A CPU that LLVM knows; by default this machine's, or the triple's baseline">,
  StringOption<"features", "Changes to the CPU's features, as in +avx2+fma or -avx512f">,
  StringOption<"required_features", "What the runtime asks of the CPU. It follows from the options above">,
  IntOption<"vector_bytes", "The size of a vector register", 16, atLeast = 8, atMost = 256>,
  IntOption<"vector_registers", "The number of vector registers", 16, atLeast = 8, atMost = 64>,
  IntOption<"l1_bytes", "The size of a core's first-level data cache", 32768, atLeast = 1024, atMost = 1073741824>,
  IntOption<"l2_bytes", "The size of a core's second-level cache", 262144, atLeast = 1024, atMost = 1073741824>,
  BoolOption<"fma", "Whether to use fused multiply-add instructions in math functions">,
  BoolOption<"rounding", "Whether to use instructions that round to an integral value">,
  BoolOption<"f16_conversion", "Whether to use instructions that convert between f16 and f32">
];

#endif // SLUICE_TARGETS_CPUOPTIONS_TD
