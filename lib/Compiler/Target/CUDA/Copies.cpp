// Expands each copy to shared memory into cp.async.

#include "Kernel.h"

#include "sluice/Target/GPU/MMA/Dialect.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;

/// A source that is not aligned is copied an element at a time. Unless the
/// operand has a dynamic size, LLVM folds the test.
static void expandCopy(mma::CopyOp op) {
  Emitter b(op.getLoc(), op);
  Type i64 = b.getI64Type();
  Value first = b.disguise(i64, op.getFrom()),
        count = b.disguise(i64, op.getCount());
  unsigned bits = op.getBuffer().getType().getElementTypeBitWidth();
  Type element = b.getIntegerType(bits);
  int64_t run = 8 * mma::kCopyBytes / bits;
  Value zero = b.constant(64, 0);
  auto compare = [&](LLVM::ICmpPredicate predicate, Value lhs, Value rhs) {
    return LLVM::ICmpOp::create(b, predicate, lhs, rhs).getResult();
  };
  // An address has to be valid even if nothing is read from it.
  Value from = LLVM::SelectOp::create(
      b, compare(LLVM::ICmpPredicate::eq, count, zero), zero, first);
  Value source = LLVM::AddrSpaceCastOp::create(
      b, b.getPointerType(Global),
      b.advance(b.disguise(b.getPointerType(Generic), op.getSource()), element,
                from));
  Value target = b.advance(b.disguise(b.getPointerType(Shared), op.getBuffer()),
                           element, b.disguise(i64, op.getOffset()));
  auto branch = scf::IfOp::create(
      b,
      compare(LLVM::ICmpPredicate::eq,
              LLVM::URemOp::create(b, first, b.constant(64, run)), zero),
      /*withElseRegion=*/true);

  b.setInsertionPointToStart(branch.thenBlock());
  if (getConstantIntValue(op.getCount()) == run)
    b.call("cp.async.cg.shared.global.16", {}, {target, source});
  else
    b.call("cp.async.cg.shared.global.16.s", {},
           {target, source,
            LLVM::TruncOp::create(b, b.getI32Type(),
                                  b.scale(count, bits / 8, zero))});

  b.setInsertionPointToStart(branch.elseBlock());
  Value elements = LLVM::PoisonOp::create(b, VectorType::get(run, element));
  for (int64_t i = 0; i < run; ++i) {
    Value place = b.constant(64, i);
    Value exists = compare(LLVM::ICmpPredicate::ult, place, count);
    Value value = LLVM::LoadOp::create(
        b, element,
        b.advance(source, element,
                  LLVM::SelectOp::create(b, exists, place, zero)));
    elements = LLVM::InsertElementOp::create(
        b, elements,
        LLVM::SelectOp::create(b, exists, value, b.constant(bits, 0)), place);
  }
  LLVM::StoreOp::create(b, elements, target, mma::kCopyBytes);
  op.erase();
}

void cuda::expandCopies(func::FuncOp function) { function.walk(expandCopy); }
