// Says what a name that TableGen's parser does not know was meant to be.

#ifndef SLUICE_GEN_HINTS_H
#define SLUICE_GEN_HINTS_H

#include "llvm/TableGen/Record.h"

namespace sluice::gen {

/// What to add to the parser's `message`, given the records that it has read so
/// far. It may be empty.
std::string getHint(llvm::StringRef message, const llvm::RecordKeeper &records);

} // namespace sluice::gen

#endif // SLUICE_GEN_HINTS_H
