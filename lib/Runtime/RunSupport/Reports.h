// What sluice-run prints, as text or as JSON.

#ifndef SLUICE_LIB_RUNTIME_RUNSUPPORT_REPORTS_H
#define SLUICE_LIB_RUNTIME_RUNSUPPORT_REPORTS_H

#include "sluice/Runtime/runtime.h"
#include "sluice/Serialization/Format.h"

#include <span>
#include <string>
#include <vector>

namespace sluice::run {

/// One dispatch of a call, with the time that it took in each run.
struct Timeline {
  sluice_event_t event;
  std::vector<double> milliseconds;
};

/// Any bytes as a JSON string.
std::string quoteJSON(std::string_view text);
/// Replaces control characters, which an untrusted artifact's text may hold and
/// a terminal would interpret.
std::string makePrintable(std::string_view text);
/// An element of a tensor of floats, of any width.
double getFloat(const sluice_tensor_t &tensor, size_t position);
std::string showElement(const sluice_tensor_t &tensor, size_t position,
                        int digits = 6);

void printDescription(const format::ArtifactView &view, size_t fileSize,
                      bool json);
/// The type and, as text, the name and the first few elements of each.
void printResults(std::span<const sluice_tensor_t> results,
                  const sluice_names_t *names, bool json);
void printBenchmark(std::vector<double> milliseconds, bool json);
void printProfile(std::span<Timeline> dispatches, size_t runs, bool json);
void printDevices(std::span<const sluice_driver_t *const> drivers, bool json);
void printError(const std::string &message, bool json);

} // namespace sluice::run

#endif // SLUICE_LIB_RUNTIME_RUNSUPPORT_REPORTS_H
