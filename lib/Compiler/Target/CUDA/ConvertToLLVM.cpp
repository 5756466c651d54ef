// Converts a thread's code to the LLVM dialect, as an entry point for NVPTX.
// Buffers are flat, so a memref becomes a bare pointer.

#include "Kernel.h"

#include "sluice/Dialect/TargetOptions.h"
#include "sluice/Plan/Model/Text.h"
#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/CUDA/Target.h.inc"
#include "sluice/Target/GPU/MMA/Dialect.h"
#include "sluice/Target/GPU/Threads.h"
#include "sluice/Target/LLVM/Conversion.h"

namespace sluice {
#define GEN_PASS_DEF_CUDACONVERTTOLLVM
#include "sluice/Target/CUDA/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;

static LogicalResult checkOp(Operation *op) {
  auto isMemRef = llvm::IsaPred<BaseMemRefType>;
  auto isFlat = [&](Type type) {
    auto memref = dyn_cast<MemRefType>(type);
    return memref ? memref.getRank() == 1 && memref.getLayout().isIdentity()
                  : !isMemRef(type);
  };
  auto alloca = dyn_cast<memref::AllocaOp>(op);
  bool isAccess = alloca
                      ? alloca.getType().hasStaticShape()
                      : isa<BufferOp, ScratchOp, memref::ViewOp, memref::LoadOp,
                            memref::StoreOp, vector::LoadOp, vector::StoreOp,
                            mma::LoadOp, mma::StoreOp, mma::CopyOp>(op);
  if (isAccess ? !llvm::all_of(op->getResultTypes(), isFlat)
               : llvm::any_of(op->getOperandTypes(), isMemRef) ||
                     llvm::any_of(op->getResultTypes(), isMemRef))
    return emitError(op->getLoc())
           << "'" << op->getName() << "' is no access of a flat buffer";
  return success();
}

/// The address of an access, and its alignment. The pass that makes vectors
/// aligns them to their size.
static std::pair<Value, unsigned> emitAddress(Emitter &b, Value buffer,
                                              ValueRange indices, Type type) {
  return {b.advance(buffer, getElementTypeOrSelf(type), indices.front()),
          std::min<uint64_t>(llvm::PowerOf2Ceil(DataLayout().getTypeSize(type)),
                             16)};
}

/// shfl.sync moves 32 bits, so a wider value goes in pieces.
static Results convertShuffle(Emitter &b, gpu::ShuffleOp op,
                              gpu::ShuffleOp::Adaptor in) {
  Type type = in.getValue().getType(), i32 = b.getI32Type();
  unsigned bits = type.getIntOrFloatBitWidth();
  unsigned wideBits = llvm::alignTo(bits, 32);
  auto resize = [&](Value value, unsigned width) -> Value {
    unsigned own = value.getType().getIntOrFloatBitWidth();
    if (own < width)
      return LLVM::ZExtOp::create(b, b.getIntegerType(width), value);
    return own == width
               ? value
               : LLVM::TruncOp::create(b, b.getIntegerType(width), value);
  };
  Value whole =
      resize(LLVM::BitcastOp::create(b, b.getIntegerType(bits), in.getValue()),
             wideBits);
  Value result = b.constant(wideBits, 0);
  for (unsigned first = 0; first < wideBits; first += 32) {
    Value shift = b.constant(wideBits, first);
    Value piece = b.call("shfl.sync.bfly.i32", i32,
                         {b.constant(32, -1),
                          resize(LLVM::LShrOp::create(b, whole, shift), 32),
                          in.getOffset(), b.constant(32, kWarpSize - 1)});
    result = LLVM::OrOp::create(
        b, result, LLVM::ShlOp::create(b, resize(piece, wideBits), shift));
  }
  return {LLVM::BitcastOp::create(b, type, resize(result, bits)),
          b.constant(1, 1)};
}

static void populateThreadPatterns(LLVMTypeConverter &converter,
                                   RewritePatternSet &patterns) {
  converter.addConversion([](MemRefType type) -> Type {
    return LLVM::LLVMPointerType::get(type.getContext(),
                                      simt::isShared(type) ? Shared : Generic);
  });
  auto emitLoad = [&](Emitter &b, Value buffer, ValueRange indices, Type type) {
    type = converter.convertType(type);
    auto [address, alignment] = emitAddress(b, buffer, indices, type);
    return Results{LLVM::LoadOp::create(b, type, address, alignment)};
  };
  auto emitStore = [](Emitter &b, Value buffer, ValueRange indices,
                      Value value) {
    auto [address, alignment] =
        emitAddress(b, buffer, indices, value.getType());
    LLVM::StoreOp::create(b, value, address, alignment);
    return Results();
  };
  addPattern<memref::LoadOp>(
      converter, patterns, [=](Emitter &b, auto op, auto in) {
        return emitLoad(b, in.getMemref(), in.getIndices(), op.getType());
      });
  addPattern<vector::LoadOp>(
      converter, patterns, [=](Emitter &b, auto op, auto in) {
        return emitLoad(b, in.getBase(), in.getIndices(), op.getType());
      });
  addPattern<memref::StoreOp>(
      converter, patterns, [=](Emitter &b, auto, auto in) {
        return emitStore(b, in.getMemref(), in.getIndices(), in.getValue());
      });
  addPattern<vector::StoreOp>(
      converter, patterns, [=](Emitter &b, auto, auto in) {
        return emitStore(b, in.getBase(), in.getIndices(),
                         in.getValueToStore());
      });
  addPattern<memref::ViewOp>(
      converter, patterns, [](Emitter &b, auto, auto in) {
        return Results{
            b.advance(in.getSource(), b.getI8Type(), in.getByteShift())};
      });
  addPattern<memref::AllocaOp>(
      converter, patterns, [&](Emitter &b, memref::AllocaOp op, auto) {
        return Results{LLVM::AllocaOp::create(
            b, b.getPointerType(Generic),
            converter.convertType(op.getType().getElementType()),
            b.constant(64, op.getType().getNumElements()), /*alignment=*/16)};
      });

  auto readId = [](StringRef name) {
    return [name](Emitter &b, auto op, auto) {
      return Results{
          b.read((name + stringifyDimension(op.getDimension())).str())};
    };
  };
  addPattern<gpu::ThreadIdOp>(converter, patterns, readId("tid."));
  addPattern<gpu::BlockIdOp>(converter, patterns, readId("ctaid."));
  addPattern<gpu::SubgroupIdOp>(
      converter, patterns, [](Emitter &b, auto, auto) {
        return Results{LLVM::UDivOp::create(b, b.read("tid.x"),
                                            b.constant(64, kWarpSize))};
      });
  addPattern<gpu::BarrierOp>(converter, patterns, [](Emitter &b, auto, auto) {
    b.call("barrier.cta.sync.aligned.all", {}, b.constant(32, 0));
    return Results();
  });
  addPattern<gpu::ShuffleOp>(converter, patterns, convertShuffle);
}

static LogicalResult checkFunction(func::FuncOp function) {
  WalkResult checked = function.walk([](Operation *op) -> WalkResult {
    auto shuffle = dyn_cast<gpu::ShuffleOp>(op);
    if (shuffle && (shuffle.getMode() != gpu::ShuffleMode::XOR ||
                    getConstantIntValue(shuffle.getWidth()) != kWarpSize ||
                    !shuffle.getValue().getType().isIntOrFloat()))
      return emitError(op->getLoc(),
                       "only a whole warp can shuffle, by xor, and a scalar");
    return checkOp(op);
  });
  return failure(checked.wasInterrupted());
}

static LogicalResult convert(KernelOp kernel) {
  ModuleOp module = kernel.getInnerModule();
  if (!module)
    return success();
  StringRef name = kernel.getSymName();
  auto function = module.lookupSymbol<func::FuncOp>(name);
  TargetAttr target = TargetAttr::lookup(kernel);
  if (!target || !plan::isIdentifier(name) || !function ||
      !function.getBody().hasOneBlock() || function.getNumArguments() != 0 ||
      function.getNumResults() != 0)
    return emitError(kernel.getLoc())
           << "the kernel needs a target, an identifier for a name, and a "
              "'func.func' of that name with one block and no arguments or "
              "results";
  if (failed(checkFunction(function)))
    return failure();
  FailureOr<Specialization> roles = specializeWarps(kernel, function);
  if (failed(roles) || failed(checkFragments(function)))
    return failure();

  int64_t threads = simt::getThreadCount(function) + roles->addedThreads;
  auto options = readOptions<CUDAOptions>(target);
  int64_t sharedBytes =
      placeSharedBuffers(function, options.reusesSharedMemory);
  using Names = CUDAOptions::Names;
  for (auto [option, needed, limit] :
       {std::tuple(Names::maxThreads, threads, options.maxThreads),
        {Names::sharedBytes, sharedBytes, options.sharedBytes}})
    if (needed > limit)
      return emitError(kernel.getLoc())
             << "this kernel needs '" << option << "' of " << needed
             << ", but the target has " << limit;
  bool multiplies =
      function.walk([](mma::MultiplyOp) { return WalkResult::interrupt(); })
          .wasInterrupted();
  FailureOr<SmallVector<int32_t>> launch = lowerInterface(kernel, function);
  if (failed(launch))
    return failure();
  expandCopies(function);
  launch->insert(launch->begin(), roles->arguments.begin(),
                 roles->arguments.end());
  launch->insert(launch->begin(), {static_cast<int32_t>(threads),
                                   static_cast<int32_t>(sharedBytes)});
  Builder b(kernel);
  kernel->setDiscardableAttr(kLaunchName, b.getDenseI32ArrayAttr(*launch));
  function->setDiscardableAttrs(ArrayRef<NamedAttribute>());

  MLIRContext *context = kernel.getContext();
  LLVMTypeConverter converter(context);
  RewritePatternSet patterns(context);
  populateKernelToLLVMPatterns(converter, patterns);
  populateThreadPatterns(converter, patterns);
  populateFragmentPatterns(converter, patterns);
  if (failed(convertKernelToLLVM(module, std::move(patterns))))
    return failure();

  SmallVector<Attribute> attributes = {
      b.getStrArrayAttr({"nvvm.reqntid", std::to_string(threads)})};
  // Otherwise ptxas may spill accumulators, to fit more workgroups.
  if (multiplies || roles->addedThreads != 0)
    attributes.push_back(b.getStrArrayAttr({"nvvm.minctasm", "1"}));
  if (roles->cluster > 1)
    attributes.push_back(b.getStrArrayAttr(
        {"nvvm.cluster_dim", std::to_string(roles->cluster)}));
  auto entry = module.lookupSymbol<LLVM::LLVMFuncOp>(name);
  entry.setCConv(LLVM::CConv::PTX_Kernel);
  entry.setPassthroughAttr(b.getArrayAttr(attributes));
  entry.setConvergent(true);
  entry.setNoUnwind(true);
  return success();
}

namespace {
struct ConvertToLLVM : sluice::impl::CUDAConvertToLLVMBase<ConvertToLLVM> {
  void runOnOperation() override {
    if (failed(convert(getOperation())))
      signalPassFailure();
  }
};
} // namespace
