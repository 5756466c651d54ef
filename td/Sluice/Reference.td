// All that the generated reference describes.

#ifndef SLUICE_REFERENCE_TD
#define SLUICE_REFERENCE_TD

include "Sluice/Builtin.td"
include "Sluice/Codes.td"

#endif // SLUICE_REFERENCE_TD
