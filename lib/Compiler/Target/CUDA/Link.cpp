// Packs the PTX of each variant into one binary.

#include "Kernel.h"

#include "sluice/Codegen/Linking.h"
#include "sluice/Dialect/TargetOptions.h"
#include "sluice/Runtime/cuda_kernel.h"
#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/CUDA/Target.h.inc"

#include "llvm/Support/EndianStream.h"

namespace sluice {
#define GEN_PASS_DEF_CUDALINK
#include "sluice/Target/CUDA/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static bool holdsPTX(VariantOp variant) {
  return llvm::any_of(variant.getOps<KernelOp>(), [](KernelOp kernel) {
    return kernel->hasAttr(cuda::kLaunchName);
  });
}

static LogicalResult linkVariant(VariantOp variant) {
  std::string binary;
  llvm::raw_string_ostream os(binary);
  llvm::support::endian::Writer writer(os, llvm::endianness::little);
  int32_t sharedBytes = 0;
  bool hasTensorMaps = false;
  for (KernelOp kernel : variant.getOps<KernelOp>()) {
    auto launch = kernel->getAttrOfType<DenseI32ArrayAttr>(cuda::kLaunchName);
    std::optional<StringRef> text = kernel.getObject();
    if (!launch || launch.size() < 2 || !text)
      return emitError(kernel.getLoc()) << "the kernel '" << kernel.getSymName()
                                        << "' has not been compiled to PTX";
    sharedBytes = std::max(sharedBytes, launch[1]);
    hasTensorMaps |= launch.size() > 2 && launch[2] == SLUICE_CUDA_PERSISTENT;
    writer.write(launch.asArrayRef().take_front(2));
    writer.write(static_cast<uint32_t>(launch.size() - 2));
    writer.write(launch.asArrayRef().drop_front(2));
    size_t words = text->size() / sizeof(uint32_t) + 1;
    writer.write(static_cast<uint32_t>(words));
    os << *text;
    os.write_zeros(words * sizeof(uint32_t) - text->size());
    kernel.removeObjectAttr();
  }

  auto options = readOptions<CUDAOptions>(variant);
  StringRef chip = options.chip;
  chip.consume_front("sm_");
  variant.setDriver(SLUICE_CUDA_DRIVER);
  variant.setFormat(SLUICE_CUDA_FORMAT);
  // The runtime ranks variants by their first feature first.
  SmallVector<std::string> features = {SLUICE_CUDA_CAPABILITY + chip.str(),
                                       SLUICE_CUDA_SHARED_BYTES +
                                           std::to_string(sharedBytes)};
  if (hasTensorMaps)
    features.push_back(SLUICE_CUDA_TENSOR_MAPS);
  variant.setFeaturesAttr(Builder(variant).getStrArrayAttr(
      llvm::to_vector_of<StringRef>(features)));
  variant.setBinary(binary);
  return success();
}

namespace {
struct Link : sluice::impl::CUDALinkBase<Link> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(linkVariants(getOperation(), holdsPTX, linkVariant, variant)))
      signalPassFailure();
  }
};
} // namespace
