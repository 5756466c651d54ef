// The contract of the pass that puts products on matrix instructions.

#ifndef SLUICE_CONTRACTS_MMA_TD
#define SLUICE_CONTRACTS_MMA_TD

include "Sluice/Contracts/Vulkan.td"

def : Contract<"sluice-gpu-schedule-products", [
  Needs<HasStrategy, "sluice.kernel/linalg.*">,
  Rewrites<"sluice.kernel/linalg.*<tensor>",
           may = "gpu.subgroup_id sluice_mma.{load,multiply,store,zero}",
           rarely = !strconcat(PartialReduction, SharedMemory,
                               "bufferization.to_tensor<tensor,memref> memref.dim sluice.buffer<memref> "
                               "sluice_mma.{commit,copy,wait}")>
]>;

#endif // SLUICE_CONTRACTS_MMA_TD
