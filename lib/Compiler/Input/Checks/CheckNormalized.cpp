// Refuses what the front end could not bring to its output form.

#include "sluice/Input/Passes.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace sluice {
#define GEN_PASS_DEF_CHECKNORMALIZED
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;

namespace {

/// Why `op` cannot be compiled. Empty if it can.
StringRef findFault(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  if (dialect == "tosa")
    return "it has not been lowered to linalg";
  if (isa<func::CallOp, scf::ExecuteRegionOp>(op))
    return "it cannot be inlined";
  if (isa<UnrealizedConversionCastOp>(op))
    return "an op's lowering left a conversion between types behind";
  if (llvm::none_of(op->getResultTypes(), llvm::IsaPred<TensorType>))
    return {};
  if (op->getParentOfType<linalg::LinalgOp>())
    return "the body of a linalg op computes scalars, not tensors";
  if (op->getName().getStringRef() == "sluice_host.read_variable")
    return {};
  if (isa<linalg::GenericOp, linalg::FillOp, arith::ConstantOp, scf::IfOp,
          scf::ForOp, scf::WhileOp, arith::SelectOp, tensor::EmptyOp,
          tensor::CastOp, tensor::BitcastOp, tensor::InsertOp,
          tensor::FromElementsOp, tensor::ExpandShapeOp,
          tensor::CollapseShapeOp, tensor::ExtractSliceOp,
          tensor::InsertSliceOp, tensor::PadOp, sluice::ScanOp,
          sluice::ScatterOp, sluice::SortOp>(op))
    return {};
  return "it has no lowering on tensors";
}

struct CheckNormalizedPass
    : sluice::impl::CheckNormalizedBase<CheckNormalizedPass> {
  void runOnOperation() override {
    DenseSet<OperationName> reported;
    getOperation().walk([&](Operation *op) {
      // A constant shape is left only because its user is.
      if (op->hasTrait<OpTrait::ConstantLike>())
        return;
      StringRef fault = findFault(op);
      if (fault.empty() || !reported.insert(op->getName()).second)
        return;
      emitError(op->getLoc())
          << "'" << op->getName() << "' is not supported: " << fault;
      signalPassFailure();
    });
    markAllAnalysesPreserved();
  }
};

} // namespace
