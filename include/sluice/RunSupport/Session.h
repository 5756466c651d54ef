// One run of the tool, from its options to its outputs.

#ifndef SLUICE_RUNSUPPORT_SESSION_H
#define SLUICE_RUNSUPPORT_SESSION_H

#include "sluice/RunSupport/Options.h"

namespace sluice::run {

/// Does all that the options ask. On failure, `error` says why.
bool runSession(const Options &options, std::string &error);

} // namespace sluice::run

#endif // SLUICE_RUNSUPPORT_SESSION_H
