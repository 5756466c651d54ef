// The command-line flags that print the IR around steps and time them.

#ifndef SLUICE_TOOLS_TRACEFLAGS_H
#define SLUICE_TOOLS_TRACEFLAGS_H

#include "sluice/Runner/Trace.h"

#include "mlir/Support/Timing.h"
#include "llvm/Support/CommandLine.h"

namespace sluice {

/// Making one adds the flags, with those of MLIR's pass manager and timer. It
/// prints any timing report as it is destroyed.
class TraceFlags {
public:
  explicit TraceFlags(llvm::cl::OptionCategory &category);

  TraceOptions read();

private:
  llvm::cl::list<std::string> printBefore, printAfter;
  mlir::DefaultTimingManager timing;
};

} // namespace sluice

#endif // SLUICE_TOOLS_TRACEFLAGS_H
