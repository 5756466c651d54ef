// Prints findings for people and for programs.

#ifndef SLUICE_MODEL_REPORT_H
#define SLUICE_MODEL_REPORT_H

#include "sluice/Plan/Model/Findings.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace sluice::plan {

/// Prints each finding with its source line, a caret, its code and its notes.
void printFindings(llvm::ArrayRef<Finding> findings, llvm::raw_ostream &os);

/// Prints the errors alone.
void printErrors(const Findings &findings, llvm::raw_ostream &os);

/// Writes the attribute "diagnostics" of the object that is open.
void writeFindings(llvm::ArrayRef<Finding> findings, llvm::json::OStream &json);

} // namespace sluice::plan

#endif // SLUICE_MODEL_REPORT_H
