// How a plugin adds dialects and targets to Sluice's tools.

#ifndef SLUICE_COMPILER_PLUGIN_H
#define SLUICE_COMPILER_PLUGIN_H

#include "sluice/Config/Registry.h"

namespace sluice {

/// Rises with each release, since a plugin shares the tool's C++ types.
inline constexpr uint32_t kPluginVersion = 1;

/// Either function may be null.
struct PluginInfo {
  /// kPluginVersion.
  uint32_t version;
  void (*registerDialects)(mlir::DialectRegistry &);
  /// Adds a generated model, and the C++ that it names: heuristics, resolvers,
  /// providers and properties.
  void (*registerModel)(Registry &);
};

} // namespace sluice

/// A pass plugin, of MLIR's kind or LLVM's, may define this too.
extern "C" sluice::PluginInfo sluiceGetPluginInfo();

#endif // SLUICE_COMPILER_PLUGIN_H
