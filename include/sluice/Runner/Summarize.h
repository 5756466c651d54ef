// Reduces real IR to what contracts can tell apart.

#ifndef SLUICE_RUNNER_SUMMARIZE_H
#define SLUICE_RUNNER_SUMMARIZE_H

#include "sluice/Plan/Contracts/Summary.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringSet.h"

namespace sluice {

/// Visits `root` and each op in it, in pre-order, with its site. The sites of
/// equal kinds of op are one object, which lasts as long as the walk.
void walkSites(
    mlir::Operation *root, const plan::contracts::Library &library,
    llvm::function_ref<void(mlir::Operation *, const plan::contracts::Site &)>
        visit);

plan::contracts::Summary summarize(mlir::Operation *root,
                                   const plan::contracts::Library &library);

/// As `summarize`, but also finds the ops that are dead or will fold away. This
/// takes a copy of the IR.
plan::contracts::Summary
summarizeInput(mlir::Operation *root, const plan::contracts::Library &library);

/// Whether passes can run on the op. One that is not registered needs an
/// `Anchor`.
bool isScope(mlir::Operation *op);

/// The scope of what is nested in `op`.
std::string getInnerScope(mlir::Operation *op);

/// The text of each op set in these contracts.
llvm::StringSet<> getOpSetTexts(const plan::contracts::ContractSet &set);

/// Reports the names in a model's contracts that are no ops, although `context`
/// knows their dialects. It loads those dialects, so it passes over the op sets
/// of `checked`.
void checkContractOps(const plan::contracts::ContractSet &set,
                      const llvm::StringSet<> &checked,
                      mlir::MLIRContext &context, plan::Findings &findings);

} // namespace sluice

#endif // SLUICE_RUNNER_SUMMARIZE_H
