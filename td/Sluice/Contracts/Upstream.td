// The contracts of upstream's passes, from TOSA and linalg to LLVM, NVVM and SPIR-V.

#ifndef SLUICE_CONTRACTS_UPSTREAM_TD
#define SLUICE_CONTRACTS_UPSTREAM_TD

include "Sluice/Contracts/Buffers.td"
include "Sluice/Contracts/GPU.td"
include "Sluice/Contracts/General.td"
include "Sluice/Contracts/LLVM.td"
include "Sluice/Contracts/Linalg.td"
include "Sluice/Contracts/Loops.td"
include "Sluice/Contracts/SPIRV.td"
include "Sluice/Contracts/Scalars.td"
include "Sluice/Contracts/Tosa.td"
include "Sluice/Contracts/Vectors.td"

#endif // SLUICE_CONTRACTS_UPSTREAM_TD
