// What a file of `Pass` records includes to say which configs its passes read.

#ifndef SLUICE_PASSBASE_TD
#define SLUICE_PASSBASE_TD

include "Sluice/Schema/Configs.td"
include "mlir/Pass/PassBase.td"

// An option that the plan fills in, so that a printed pipeline is complete. `source` is "targets"
// (the targets with their options) or "needs" (what each of the target's pipelines reads).
class PlanOption<string cppName, string flag, string source, string summary>
    : Option<cppName, flag, "std::string", "", summary> {
  string fromPlan = source;
}

#endif // SLUICE_PASSBASE_TD
