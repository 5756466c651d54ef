// Links the objects of each CPU variant into one shared object.

#include "SharedObject.h"

#include "sluice/LLVM/Compile.h"
#include "sluice/Runtime/cpu_kernel.h"
#include "sluice/Target/CPU/Options.h"
#include "sluice/Target/CPU/Passes.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Object/ObjectFile.h"

using namespace mlir;

namespace sluice {
#define GEN_PASS_DEF_CPULINK
#include "sluice/Target/CPU/Passes.h.inc"
} // namespace sluice

using namespace sluice;

namespace {

constexpr StringLiteral kLinkedName = "linked";

constexpr StringLiteral kSupportSource =
#include "sluice/Target/CPU/Support.ll.inc"
    ;

constexpr StringLiteral kSupportFunctions[] = {"memcpy", "memmove", "memset"};

/// Checks that an object defines its kernel, and needs only support functions.
llvm::Error checkSymbols(llvm::MemoryBufferRef object, StringRef entry,
                         bool &needsSupport) {
  auto file = llvm::object::ObjectFile::createELFObjectFile(object);
  if (!file)
    return file.takeError();
  bool defined = false;
  for (const llvm::object::SymbolRef &symbol : (*file)->symbols()) {
    llvm::Expected<uint32_t> flags = symbol.getFlags();
    if (!flags)
      return flags.takeError();
    llvm::Expected<StringRef> name = symbol.getName();
    if (!name)
      return name.takeError();
    if (!(*flags & llvm::object::SymbolRef::SF_Undefined))
      defined |=
          *name == entry && (*flags & llvm::object::SymbolRef::SF_Global);
    else if (llvm::is_contained(kSupportFunctions, *name))
      needsSupport = true;
    else
      return llvm::createStringError("it needs '" + *name +
                                     "', but a kernel can import nothing");
  }
  return defined ? llvm::Error::success()
                 : llvm::createStringError("its object does not define it");
}

/// Links the objects of a variant's kernels into its binary.
LogicalResult linkVariant(VariantOp variant) {
  auto fail = [](auto op, StringRef what, llvm::Error error) -> LogicalResult {
    return emitError(op.getLoc())
           << "cannot link the " << what << " '" << op.getSymName()
           << "': " << toString(std::move(error));
  };
  llvm::Expected<CPUDescription> cpu =
      describeCPU(MachineSpec::of(variant.getTargetAttr()));
  if (!cpu)
    return fail(variant, "variant", cpu.takeError());

  bool needsSupport = false;
  SmallVector<llvm::MemoryBufferRef> objects;
  for (KernelOp kernel : variant.getOps<KernelOp>()) {
    if (!kernel.getObject())
      return fail(kernel, "kernel",
                  llvm::createStringError("it has no object yet"));
    objects.emplace_back(*kernel.getObject(), kernel.getSymName());
    if (llvm::Error error =
            checkSymbols(objects.back(), kernel.getSymName(), needsSupport))
      return fail(kernel, "kernel", std::move(error));
  }
  std::string supportObject;
  if (needsSupport) {
    if (llvm::Error error =
            compileIR(kSupportSource, cpu->machine).moveInto(supportObject))
      return fail(variant, "variant", std::move(error));
    objects.emplace_back(supportObject, "support");
  }
  llvm::Expected<std::string> binary = linkSharedObject(objects);
  if (!binary)
    return fail(variant, "variant", binary.takeError());

  for (KernelOp kernel : variant.getOps<KernelOp>())
    kernel.removeObjectAttr();
  variant.setDriver(SLUICE_CPU_DRIVER);
  variant.setFormat(SLUICE_CPU_FORMAT);
  variant.setFeaturesAttr(Builder(variant.getContext())
                              .getStrArrayAttr(llvm::to_vector_of<StringRef>(
                                  cpu->requiredFeatures)));
  variant.setBinary(*binary);
  return success();
}

bool needsLinking(VariantOp variant) {
  TargetAttr target = variant.getTargetAttr();
  return target && !variant.getBinary() &&
         !variant.getContent().front().empty() &&
         isCPUTriple(llvm::Triple(target.getString("triple")));
}

/// The executable that holds linked variants, which another target's linker
/// may have made already.
ExecutableOp getLinkedExecutable(SymbolTable &symbols, ExecutableOp first) {
  for (auto executable : first->getBlock()->getOps<ExecutableOp>()) {
    auto variants = executable.getOps<VariantOp>();
    if (!variants.empty() && llvm::all_of(variants, [](VariantOp variant) {
          return variant.getBinary().has_value();
        }))
      return executable;
  }
  OpBuilder builder(first.getContext());
  auto linked = ExecutableOp::create(builder, first->getParentOp()->getLoc(),
                                     kLinkedName);
  linked.getContent().emplaceBlock();
  symbols.insert(linked, first->getIterator());
  return linked;
}

SymbolRefAttr getPath(KernelOp kernel) {
  auto variant = cast<VariantOp>(kernel->getParentOp());
  return SymbolRefAttr::get(
      SymbolTable::getSymbolName(variant->getParentOp()),
      {FlatSymbolRefAttr::get(variant), FlatSymbolRefAttr::get(kernel)});
}

/// Moves the kernels of variants of one name to a new variant of `linked`.
FailureOr<VariantOp> merge(ArrayRef<VariantOp> variants, ExecutableOp linked,
                           DenseMap<Attribute, Attribute> &moved) {
  VariantOp first = variants.front();
  if (linked.lookupSymbol(first.getSymName()))
    return emitError(first.getLoc())
           << "a variant named '" << first.getSymName()
           << "' is linked already";
  auto builder = OpBuilder::atBlockEnd(linked.getBody());
  VariantOp merged = builder.cloneWithoutRegions(first);
  Block *body = &merged.getContent().emplaceBlock();
  DenseSet<Attribute> names;
  for (VariantOp variant : variants) {
    if (variant.getTargetAttr() != merged.getTargetAttr())
      return emitError(variant.getLoc())
             << "the variants named '" << variant.getSymName()
             << "' have different targets";
    for (auto kernel : llvm::make_early_inc_range(variant.getOps<KernelOp>())) {
      if (!names.insert(kernel.getSymNameAttr()).second)
        return emitError(kernel.getLoc())
               << "two kernels are named '" << kernel.getSymName() << "'";
      SymbolRefAttr before = getPath(kernel);
      kernel->moveBefore(body, body->end());
      moved[before] = getPath(kernel);
    }
    auto executable = cast<ExecutableOp>(variant->getParentOp());
    variant.erase();
    if (executable.getBody()->empty())
      executable.erase();
  }
  return merged;
}

LogicalResult link(ModuleOp module) {
  llvm::MapVector<StringAttr, SmallVector<VariantOp>> groups;
  for (auto executable : module.getOps<ExecutableOp>())
    for (auto variant : executable.getOps<VariantOp>())
      if (needsLinking(variant))
        groups[variant.getSymNameAttr()].push_back(variant);
  if (groups.empty())
    return success();

  SymbolTable symbols(module);
  ExecutableOp linked =
      getLinkedExecutable(symbols, *module.getOps<ExecutableOp>().begin());
  DenseMap<Attribute, Attribute> moved;
  for (ArrayRef<VariantOp> variants : llvm::make_second_range(groups)) {
    FailureOr<VariantOp> merged = merge(variants, linked, moved);
    if (failed(merged) || failed(linkVariant(*merged)))
      return failure();
  }
  module.walk([&](DispatchOp dispatch) {
    auto entries =
        llvm::map_to_vector(dispatch.getEntries(), [&](Attribute entry) {
          return moved.lookup_or(entry, entry);
        });
    dispatch.setEntriesAttr(ArrayAttr::get(module.getContext(), entries));
  });
  return success();
}

struct CPULink : sluice::impl::CPULinkBase<CPULink> {
  void runOnOperation() override {
    if (failed(link(getOperation())))
      signalPassFailure();
  }
};

} // namespace
