// The remarks of the category "fusion".

#ifndef SLUICE_LIB_COMPILER_DISPATCH_FUSIONREMARKS_H
#define SLUICE_LIB_COMPILER_DISPATCH_FUSIONREMARKS_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/Remarks.h"

namespace sluice {

/// Says that `op` was fused into `part` of `other`, such as its "kernel", or
/// that `obstacle` prevented it.
inline void remarkOnFusion(mlir::Operation *op, llvm::StringRef part,
                           mlir::Operation *other,
                           llvm::StringRef obstacle = {}) {
  namespace remark = mlir::remark;
  auto options = remark::RemarkOpts::name(part).category("fusion");
  auto said = obstacle.empty() ? remark::passed(op->getLoc(), options)
                               : remark::missed(op->getLoc(), options);
  if (!said)
    return;
  said << (obstacle.empty() ? "" : "not ") << "fused into the " << part;
  auto at = other->getLoc()->findInstanceOf<mlir::FileLineColLoc>();
  auto node = other->getLoc()->findInstanceOf<mlir::NameLoc>();
  if (op->getLoc() == other->getLoc())
    said << " of another part of the same op";
  else if (at && at.getLine() != 0)
    said << remark::add(" of the op on line {0}", at.getLine());
  else if (node)
    said << remark::add(" of '{0}'", node.getName().getValue());
  else
    said << " of another op";
  if (!obstacle.empty())
    said << remark::reason("{0}", obstacle);
}

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_DISPATCH_FUSIONREMARKS_H
