// Names the step in which a run failed.

#include "sluice/Runner/Failures.h"

#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace sluice;

void FailureLog::runAfterPassFailed(Pass *pass, Operation *op) {
  const plan::Step *step = steps.lookup(pass);
  std::lock_guard lock(mutex);
  // A selecting pass fails after the step inside it.
  if (!step || !first.empty())
    return;
  first = "step " + plan::quote(step->id) + " on " +
          plan::quote(op->getName().getStringRef());
  for (; op; op = op->getParentOp())
    if (auto name =
            op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName())) {
      first += " @" + name.str();
      return;
    }
}

std::string FailureLog::describeFirst() const {
  std::lock_guard lock(mutex);
  return first;
}
