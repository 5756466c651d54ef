// The targets that are built into Sluice's tools.

#ifndef SLUICE_BUILTIN_TD
#define SLUICE_BUILTIN_TD

include "Sluice/Targets/CPU.td"
include "Sluice/Targets/VM.td"
include "Sluice/Targets/Vulkan.td"

#endif // SLUICE_BUILTIN_TD
