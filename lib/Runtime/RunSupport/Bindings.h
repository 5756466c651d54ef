// Matches the values of --input and --output to a function's tensors.

#ifndef SLUICE_LIB_RUNTIME_RUNSUPPORT_BINDINGS_H
#define SLUICE_LIB_RUNTIME_RUNSUPPORT_BINDINGS_H

#include "sluice/Runtime/runtime.h"

#include <span>
#include <string>
#include <vector>

namespace sluice::run {

/// A value is `NAME=FILE` if it starts with one of the names, and otherwise the
/// file for the first tensor that has none yet. `paths` gets a file for each
/// tensor, or an empty text. It is longer if there are too many files.
/// Fails if a name is given twice.
bool bindFiles(std::span<const std::string> values,
               std::span<const sluice_names_t> names, const std::string &flag,
               std::vector<std::string> &paths, std::string &error);

/// For a file that looks like `NAME=FILE`, the end of a message that lists the
/// names. Empty for any other.
std::string adviseOnNames(const std::string &path,
                          std::span<const sluice_names_t> names);

} // namespace sluice::run

#endif // SLUICE_LIB_RUNTIME_RUNSUPPORT_BINDINGS_H
