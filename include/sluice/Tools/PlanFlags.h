// The command-line flags that all tools with a plan share.

#ifndef SLUICE_TOOLS_PLANFLAGS_H
#define SLUICE_TOOLS_PLANFLAGS_H

#include "sluice/Runner/Planning.h"
#include "sluice/Runner/Project.h"

#include "llvm/Support/CommandLine.h"

namespace sluice {

/// Frees a flag's name, which libLLVM may have taken for one of its own.
llvm::StringRef claimFlag(llvm::StringRef name);

/// Keeps flags that a tool refuses out of its --help.
void hideFlags(std::initializer_list<llvm::StringRef> names);

/// Making one adds the flags to the command line, before that is parsed.
class PlanFlags {
public:
  PlanFlags(const Project &project, llvm::cl::OptionCategory &category);

  /// What was parsed. Loads plugins, and reports flags that make no sense.
  PlanOptions read(const char *argv0, plan::Findings &findings) const;

  /// The paths of the plugins that `read` loads.
  llvm::ArrayRef<std::string> getPlugins() const {
    return plugins ? llvm::ArrayRef<std::string>(*plugins)
                   : llvm::ArrayRef<std::string>();
  }

private:
  using List = llvm::cl::list<std::string>;

  const Project &project;
  List targets, tdFiles, includeDirs, disable, injectBefore, injectAfter,
      startBefore, startAfter, stopBefore, stopAfter;
  llvm::cl::opt<bool> noVerify, audit;
  std::optional<List> plugins;
};

/// Makes the process exit with status 1, rather than by a signal, if it crashes
/// or its output is closed. Call it after InitLLVM.
void exitCleanlyOnCrash();

} // namespace sluice

#endif // SLUICE_TOOLS_PLANFLAGS_H
