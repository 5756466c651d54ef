// Says which Sluice a tool is.

#include "sluice/Model/Version.h"

#include "llvm/Support/CommandLine.h"

void sluice::addVersionPrinter() {
  llvm::cl::AddExtraVersionPrinter(
      [](llvm::raw_ostream &os) { os << "Sluice " SLUICE_VERSION "\n"; });
}
