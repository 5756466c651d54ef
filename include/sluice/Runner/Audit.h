// The audit: compares the real IR with contracts and assumptions as passes run.

#ifndef SLUICE_RUNNER_AUDIT_H
#define SLUICE_RUNNER_AUDIT_H

#include "sluice/Runner/Runner.h"

#include "mlir/Pass/PassInstrumentation.h"

namespace sluice {

/// Audits the steps of a plan. A breach is printed to `errors`, and fails its
/// pass. The arguments must outlive the result.
std::unique_ptr<mlir::PassInstrumentation>
createAudit(const plan::Model &model, const plan::Plan &plan,
            const StepMap &steps, llvm::raw_ostream &errors);

/// Audits passes that belong to no plan, under their own flags and options. It
/// adds each breach to `findings`, and lets the passes go on.
std::unique_ptr<mlir::PassInstrumentation>
createAudit(const plan::contracts::ContractSet &contracts,
            plan::Findings &findings);

} // namespace sluice

#endif // SLUICE_RUNNER_AUDIT_H
