// Refuses programs that are outside Sluice's input language.

#include "sluice/Input/Passes.h"

#include "Builders.h"
#include "Constants/Blobs.h"
#include "Reading/ForeignInput.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

namespace sluice {
#define GEN_PASS_DEF_CHECKINPUT
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {

constexpr int64_t kMaxRank = 16;
constexpr double kMaxTensorBytes = 1ULL << 40;
/// Inlining can grow a program exponentially.
constexpr uint64_t kMaxInlinedOps = 1 << 22;

bool isSupportedScalar(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type))
    return isStoredWider(type) ||
           llvm::is_contained({1U, 8U, 16U, 32U, 64U}, integer.getWidth());
  return isa<IndexType, Float16Type, BFloat16Type, Float32Type, Float64Type>(
      type);
}

/// Why a value cannot have this type. Empty if it can.
StringRef findFault(Type type) {
  constexpr StringLiteral kScalars =
      "the element types are i1, i4, i8, i16, i32, i48, i64, index, f16, bf16, "
      "f32 and f64";
  if (isa<UnrankedTensorType>(type))
    return "a tensor needs a known rank";
  if (isa<BaseMemRefType, VectorType>(type))
    return "the input works on tensors and scalars, not on buffers or vectors";

  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!isSupportedScalar(tensor ? tensor.getElementType() : type))
    return kScalars;
  if (!tensor)
    return {};
  if (tensor.getEncoding())
    return "a tensor cannot have an encoding";
  if (tensor.getRank() > kMaxRank)
    return "the highest rank is 16";
  double bytes = getElementBytes(tensor.getElementType());
  for (int64_t size : tensor.getShape())
    bytes *= static_cast<double>(std::max<int64_t>(size, 1));
  return bytes > kMaxTensorBytes ? "a tensor holds at most 2^40 bytes" : "";
}

bool isStaticF32(Type type) {
  auto tensor = cast<ShapedType>(type);
  return tensor.hasStaticShape() && tensor.getElementType().isF32();
}

/// Whether `op` is or becomes a linalg op, whose loops a config can tile.
bool hasLoops(Operation *op) {
  if (op->getName().getDialectNamespace() == "tosa")
    return op->getNumRegions() == 0 && op->getNumResults() != 0 &&
           !isa<tosa::ConcatOp, tosa::ConstOp, tosa::ConstShapeOp,
                tosa::IdentityOp, tosa::PadOp, tosa::ReshapeOp, tosa::ScatterOp,
                tosa::SliceOp>(op);
  return isa<linalg::LinalgOp, linalg::SoftmaxOp>(op) ||
         (OpTrait::hasElementwiseMappableTraits(op) &&
          llvm::all_of(op->getOperandTypes(), llvm::IsaPred<TensorType>));
}

/// Why this op is refused, whatever its types. Empty if it is not.
std::string findFault(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  if (std::string advice = adviseOnDialect(dialect); !advice.empty())
    return advice;
  if (isa<func::CallIndirectOp, func::ConstantOp>(op))
    return "functions can only be called by name";
  if (isa<linalg::WinogradFilterTransformOp, linalg::WinogradInputTransformOp,
          linalg::WinogradOutputTransformOp>(op) &&
      !llvm::all_of(op->getOperandTypes(), isStaticF32))
    return "MLIR lowers it only for static shapes of f32; give Sluice the "
           "convolution itself";
  if (isa<tosa::CustomOp>(op))
    return "its meaning is not in the file";
  if (isa<tosa::CastFromBlockScaledOp, tosa::CastToBlockScaledOp,
          tosa::MatmulTBlockScaledOp>(op))
    return "MLIR has no lowering for block-scaled tensors";
  if (op->hasTrait<OpTrait::tosa::TosaShapeOperator>() &&
      !isa<tosa::ConstShapeOp>(op))
    return "MLIR has no lowering for computed shapes; use 'tosa.const_shape'";
  if (llvm::is_contained<StringRef>(
          {"ml_program.global", "ml_program.global_load",
           "ml_program.global_load_const", "ml_program.global_store",
           "tosa.variable"},
          op->getName().getStringRef()))
    return {};
  if (isa<linalg::SoftmaxOp>(op) &&
      !isa<FloatType>(getElementTypeOrSelf(op->getOperand(0))))
    return "its elements must be floats";
  if (hasOwnConfig(op) && !hasLoops(op))
    return "only an op that computes in loops can have a 'lowering_config'";
  if (isa<ModuleOp>(op))
    return "modules cannot be nested";
  if (isa<ModuleOp>(op->getParentOp()) != isa<func::FuncOp>(op))
    return "a module holds functions, and functions hold all other ops";
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    if (!isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr,
             DenseResourceElementsAttr, SparseElementsAttr>(
            constant.getValue()))
      return "a tensor constant must be 'dense', 'dense_resource' or 'sparse'";
  if (isa<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp,
          affine::AffineLinearizeIndexOp, affine::AffineDelinearizeIndexOp,
          bufferization::AllocTensorOp, ScanOp, ScatterOp, SortOp>(op))
    return {};
  if (op->isRegistered() &&
      llvm::is_contained<StringRef>(
          {"arith", "cf", "func", "linalg", "math", "scf", "tensor", "tosa"},
          dialect))
    return {};
  return "the input consists of func, arith, math, tensor, linalg, scf, cf and "
         "tosa ops, and "
         "affine index arithmetic";
}

class CheckInputPass : public sluice::impl::CheckInputBase<CheckInputPass> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    reportedOps.clear();
    reportedTypes.clear();
    for (Operation &op : *module.getBody())
      op.walk<WalkOrder::PreOrder>(
          [&](Operation *nested) { return check(nested); });

    auto functions = module.getOps<func::FuncOp>();
    if (llvm::none_of(functions, [](func::FuncOp function) {
          return function.isPublic();
        }))
      refuse(module)
          << "the input has no public function, so there is nothing to compile";
    checkCalls(module);
    markAllAnalysesPreserved();
  }

  /// Unlike `Operation::emitError`, this does not print the op, which may hold
  /// a model's weights.
  InFlightDiagnostic refuse(Operation *op) {
    signalPassFailure();
    return emitError(op->getLoc());
  }

  /// Each kind of op and each element type is reported once.
  WalkResult check(Operation *op) {
    if (std::string fault = findFault(op); !fault.empty()) {
      if (reportedOps.insert(op->getName().getStringRef()).second)
        refuse(op) << "'" << op->getName() << "' is not supported: " << fault;
      return WalkResult::skip();
    }
    if (failed(verifyBlobs(op))) {
      signalPassFailure();
      return WalkResult::interrupt();
    }
    for (Type type : op->getResultTypes())
      check(op, type);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Type type : block.getArgumentTypes())
          check(op, type);
    return WalkResult::advance();
  }

  void check(Operation *op, Type type) {
    // Scalar code may compute in integers of any width that fits a register.
    if (type.isSignlessInteger() && type.getIntOrFloatBitWidth() <= 64 &&
        type.getIntOrFloatBitWidth() > 0 &&
        op->getParentOfType<linalg::LinalgOp>())
      return;
    // Shapes pass from one TOSA op to another, and go with them.
    if (type.getDialect().getNamespace() == "tosa" &&
        op->getDialect() == &type.getDialect())
      return;
    // The rank of these may yet be inferred.
    if (auto unranked = dyn_cast<UnrankedTensorType>(type);
        unranked && (isa<tensor::CastOp>(op) ||
                     op->getName().getDialectNamespace() == "tosa"))
      type = unranked.getElementType();
    StringRef fault = findFault(type);
    if (!fault.empty() &&
        reportedTypes.insert({getElementTypeOrSelf(type), fault}).second)
      refuse(op) << "'" << op->getName() << "' has the unsupported type "
                 << type << ": " << fault;
  }

  /// Every call must go away by inlining. The search keeps its own stack, as
  /// chains may be long.
  void checkCalls(ModuleOp module) {
    struct Frame {
      func::FuncOp function;
      SmallVector<func::CallOp> calls;
      uint64_t ops = 0;
    };
    SymbolTable symbols(module);
    // A function that is still on the stack has no size yet.
    DenseMap<Operation *, std::optional<uint64_t>> sizes;
    SmallVector<Frame> stack;
    auto enter = [&](func::FuncOp function) {
      sizes[function] = std::nullopt;
      Frame &frame = stack.emplace_back(Frame{function, {}});
      function.walk([&](Operation *op) {
        ++frame.ops;
        if (auto call = dyn_cast<func::CallOp>(op))
          frame.calls.push_back(call);
      });
    };
    for (auto root : module.getOps<func::FuncOp>()) {
      if (root.isPublic() && !sizes.contains(root))
        enter(root);
      while (!stack.empty()) {
        Frame &frame = stack.back();
        if (frame.ops > kMaxInlinedOps) {
          refuse(frame.function)
              << "'" << frame.function.getName() << "' has more than "
              << kMaxInlinedOps << " ops once its calls are inlined";
          return;
        }
        if (frame.calls.empty()) {
          sizes[frame.function] = frame.ops;
          stack.pop_back();
          continue;
        }
        func::CallOp call = frame.calls.back();
        auto callee = symbols.lookup<func::FuncOp>(call.getCallee());
        if (!callee.isExternal() && !sizes.contains(callee)) {
          enter(callee);
          continue;
        }
        frame.calls.pop_back();
        if (callee.isExternal())
          refuse(call) << "call of '" << callee.getName()
                       << "', a function without a body";
        else if (std::optional<uint64_t> size = sizes[callee])
          frame.ops += *size;
        else
          refuse(call) << "recursive call of '" << callee.getName()
                       << "'; use a loop";
      }
    }
  }

  llvm::StringSet<> reportedOps;
  DenseSet<std::pair<Type, StringRef>> reportedTypes;
};

} // namespace
