// Turns the globals that nothing writes into constants.

#include "sluice/Input/Passes.h"

#include "Builders.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace sluice {
#define GEN_PASS_DEF_FREEZEGLOBALS
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {

struct Global {
  Operation *declaration = nullptr;
  Attribute value;
  SmallVector<Operation *> reads;
  bool mustStay = false;
};

llvm::MapVector<StringAttr, Global> findGlobals(ModuleOp module) {
  llvm::MapVector<StringAttr, Global> globals;
  auto declare = [&](auto op, Attribute value) {
    Global &global = globals[op.getSymNameAttr()];
    global.declaration = op;
    global.value = value;
  };
  module.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op)
        .Case([&](ml_program::GlobalOp global) {
          declare(global, global.getValueAttr());
        })
        .Case([&](tosa::VariableOp variable) {
          declare(variable, variable.getInitialValueAttr());
        })
        .Case<ml_program::GlobalLoadOp, ml_program::GlobalLoadConstOp>(
            [&](auto load) {
              globals[load.getGlobal().getLeafReference()].reads.push_back(op);
            })
        .Case([&](tosa::VariableReadOp read) {
          globals[read.getNameAttr()].reads.push_back(op);
        })
        // The graph forms are refused later, and need their global until then.
        .Case<ml_program::GlobalStoreOp, ml_program::GlobalLoadGraphOp,
              ml_program::GlobalStoreGraphOp>([&](auto access) {
          globals[access.getGlobal().getLeafReference()].mustStay = true;
        })
        .Case([&](tosa::VariableWriteOp write) {
          globals[write.getNameAttr()].mustStay = true;
        });
  });
  return globals;
}

bool hasSign(Type type) {
  return type.isSignedInteger() || type.isUnsignedInteger();
}

bool canReplace(Operation *read, TypedAttr value) {
  Type type = read->getResult(0).getType();
  // Only a tensor constant can have a sign.
  return isa_and_present<ElementsAttr, IntegerAttr, FloatAttr>(value) &&
         !hasSign(type) &&
         getElementTypeOrSelf(type) == getElementTypeOrSelf(value.getType()) &&
         succeeded(verifyCompatibleShape(type, value.getType()));
}

struct FreezeGlobalsPass : sluice::impl::FreezeGlobalsBase<FreezeGlobalsPass> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    for (auto &[name, global] : findGlobals(getOperation())) {
      auto value = dyn_cast_if_present<TypedAttr>(global.value);
      if (!global.declaration || global.mustStay ||
          !llvm::all_of(global.reads, [&](Operation *read) {
            return canReplace(read, value);
          }))
        continue;
      for (Operation *read : global.reads) {
        Location loc = read->getLoc();
        rewriter.setInsertionPoint(read);
        // Only TOSA's constants may be unsigned.
        Value constant;
        if (isa<tosa::VariableReadOp>(read) ||
            hasSign(getElementTypeOrSelf(value.getType())))
          constant = tosa::ConstOp::create(rewriter, loc, value.getType(),
                                           cast<ElementsAttr>(value));
        else
          constant = arith::ConstantOp::create(rewriter, loc, value);
        rewriter.replaceOp(read, castTensor(rewriter, loc, constant,
                                            read->getResult(0).getType()));
      }
      rewriter.eraseOp(global.declaration);
    }
  }
};

} // namespace
