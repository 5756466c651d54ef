// The steps from a thread's code to LLVM, and what they note on the kernel.

#ifndef SLUICE_LIB_COMPILER_TARGET_CUDA_KERNEL_H
#define SLUICE_LIB_COMPILER_TARGET_CUDA_KERNEL_H

#include "sluice/Dialect/Dialect.h"

#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Transforms/DialectConversion.h"

namespace sluice::cuda {

/// The kernel's threads, its bytes of shared memory and its arguments, as
/// cuda_kernel.h encodes them.
inline constexpr llvm::StringLiteral kLaunchName = "cuda.launch";

inline constexpr int64_t kWarpSize = 32;
enum AddressSpace : uint8_t { Generic = 0, Global = 1, Shared = 3 };

/// Builds the LLVM dialect. Intrinsics are called by name, so that the LLVM
/// stage and its checkpoints need no further dialect.
struct Emitter : mlir::ImplicitLocOpBuilder {
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  mlir::Type getPointerType(AddressSpace space) {
    return mlir::LLVM::LLVMPointerType::get(getContext(), space);
  }
  mlir::Value constant(unsigned bits, int64_t value) {
    return mlir::LLVM::ConstantOp::create(*this, getIntegerType(bits), value);
  }
  /// Calls `llvm.nvvm.name`. A null `result` stands for none.
  mlir::Value call(const llvm::Twine &name, mlir::Type result,
                   mlir::ValueRange arguments = {}) {
    mlir::StringAttr callee = getStringAttr("llvm.nvvm." + name);
    if (result)
      return mlir::LLVM::CallIntrinsicOp::create(*this, result, callee,
                                                 arguments)
          .getResult(0);
    mlir::LLVM::CallIntrinsicOp::create(*this, callee, arguments);
    return {};
  }
  /// Inline PTX, for instructions that LLVM has no intrinsic for, and those
  /// that go with them. The text numbers the results and then the arguments.
  llvm::SmallVector<mlir::Value> assemble(const llvm::Twine &text,
                                          mlir::ValueRange arguments = {},
                                          mlir::TypeRange results = {}) {
    return emitAssembly(text, arguments, results, /*tied=*/0);
  }
  /// Inline PTX that changes `registers` in place. The text numbers them first,
  /// and the arguments from twice their count.
  llvm::SmallVector<mlir::Value> update(const llvm::Twine &text,
                                        mlir::ValueRange registers,
                                        mlir::ValueRange arguments = {}) {
    llvm::SmallVector<mlir::Value> all = registers;
    llvm::append_range(all, arguments);
    return emitAssembly(text, all, registers.getTypes(), registers.size());
  }
  /// A special register, such as `tid.x`, in 64 bits.
  mlir::Value read(llvm::StringRef name) {
    return mlir::LLVM::ZExtOp::create(
        *this, getI64Type(), call("read.ptx.sreg." + name, getI32Type()));
  }
  /// `value * factor + offset`.
  mlir::Value scale(mlir::Value value, int64_t factor, mlir::Value offset) {
    mlir::Value wide =
        constant(value.getType().getIntOrFloatBitWidth(), factor);
    return mlir::LLVM::AddOp::create(
        *this, mlir::LLVM::MulOp::create(*this, value, wide), offset);
  }
  mlir::Value advance(mlir::Value pointer, mlir::Type element,
                      mlir::Value index) {
    return mlir::LLVM::GEPOp::create(*this, pointer.getType(), element, pointer,
                                     index);
  }
  /// A value as another type, which the conversion makes the same.
  mlir::Value disguise(mlir::Type type, mlir::Value value) {
    if (value.getType() == type)
      return value;
    return mlir::UnrealizedConversionCastOp::create(*this, type, value)
        .getResult(0);
  }

private:
  /// The first `tied` arguments are in the registers of the first results.
  llvm::SmallVector<mlir::Value> emitAssembly(const llvm::Twine &text,
                                              mlir::ValueRange arguments,
                                              mlir::TypeRange results,
                                              size_t tied);
};

/// Adds a pattern that converts `Op` by a function.
template <typename Op, typename Convert>
void addPattern(const mlir::TypeConverter &converter,
                mlir::RewritePatternSet &patterns, Convert convert) {
  struct Pattern : mlir::OpConversionPattern<Op> {
    Pattern(const mlir::TypeConverter &converter, mlir::MLIRContext *context,
            Convert convert)
        : mlir::OpConversionPattern<Op>(converter, context, /*benefit=*/100),
          convert(convert) {}

    mlir::LogicalResult
    matchAndRewrite(Op op, typename Op::Adaptor in,
                    mlir::ConversionPatternRewriter &rewriter) const override {
      Emitter b(op.getLoc(), rewriter);
      // The function returns the value of each of the op's results.
      llvm::SmallVector<mlir::Value, 2> results = convert(b, op, in);
      rewriter.replaceOp(op, results);
      return mlir::success();
    }
    Convert convert;
  };
  patterns.add<Pattern>(converter, patterns.getContext(), convert);
}
using Results = llvm::SmallVector<mlir::Value, 2>;

/// Replaces each shared buffer by a part of the kernel's dynamic shared memory.
/// Returns the size of that.
int64_t placeSharedBuffers(mlir::func::FuncOp function, bool reuse);

/// What a kernel with a `sluice_mma.stream` asks of its launch.
struct Specialization {
  int64_t addedThreads = 0, cluster = 1;
  /// For the parameters that the function has been given.
  llvm::SmallVector<int32_t> arguments;
};
/// Expands the function's stream, if it has one.
mlir::FailureOr<Specialization> specializeWarps(KernelOp kernel,
                                                mlir::func::FuncOp function);

/// Gives the function its other parameters, and has it report failed
/// assertions. Returns the arguments, as cuda_kernel.h encodes them.
mlir::FailureOr<llvm::SmallVector<int32_t>>
lowerInterface(KernelOp kernel, mlir::func::FuncOp function);

/// Fails, with an error, for a fragment that no tensor core takes.
mlir::LogicalResult checkFragments(mlir::func::FuncOp function);
/// Copies branch, which a pattern of the conversion cannot.
void expandCopies(mlir::func::FuncOp function);
void populateFragmentPatterns(mlir::LLVMTypeConverter &converter,
                              mlir::RewritePatternSet &patterns);

} // namespace sluice::cuda

#endif // SLUICE_LIB_COMPILER_TARGET_CUDA_KERNEL_H
