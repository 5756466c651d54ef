// Compiles a kernel in the LLVM dialect to an object file.

#include "sluice/LLVM/Machine.h"
#include "sluice/LLVM/Passes.h"
#include "sluice/LLVM/Stages.h"

#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace mlir;

namespace sluice {
#define GEN_PASS_DEF_LLVMEMITOBJECT
#include "sluice/LLVM/Passes.h.inc"

namespace {
/// Keeps LLVM's first error, which would otherwise end the process. A stack
/// frame above the function's limit counts as one.
void collectErrors(const llvm::DiagnosticInfo *info, void *errors) {
  auto &text = *static_cast<std::string *>(errors);
  if (!text.empty() || (info->getSeverity() != llvm::DS_Error &&
                        info->getKind() != llvm::DK_StackSize))
    return;
  llvm::raw_string_ostream stream(text);
  llvm::DiagnosticPrinterRawOStream printer(stream);
  info->print(printer);
}

struct LLVMEmitObject : impl::LLVMEmitObjectBase<LLVMEmitObject> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerBuiltinDialectTranslation(registry);
    registerLLVMDialectTranslation(registry);
  }

  void runOnOperation() override {
    if (failed(compile(getOperation())))
      signalPassFailure();
  }

  LogicalResult compile(KernelOp kernel) {
    ModuleOp inner = kernel.getInnerModule();
    if (!inner)
      return success();
    auto fail = [&](llvm::Error error) {
      return emitError(kernel.getLoc())
             << "cannot compile the kernel '" << kernel.getSymName()
             << "': " << toString(std::move(error));
    };
    TargetAttr target = TargetAttr::lookup(kernel);
    if (!target)
      return fail(llvm::createStringError("it has no target"));
    auto machine = createTargetMachine(MachineSpec::of(target));
    if (!machine)
      return fail(machine.takeError());

    llvm::LLVMContext context;
    std::string errors;
    context.setDiagnosticHandlerCallBack(collectErrors, &errors);
    std::unique_ptr<llvm::Module> module =
        translateModuleToLLVMIR(inner, context, kernel.getSymName());
    if (!module)
      return failure();
    module->setTargetTriple((*machine)->getTargetTriple());
    module->setDataLayout((*machine)->createDataLayout());
    if (llvm::Error error = runIRPipeline(*module, **machine, irPipeline))
      return fail(std::move(error));
    llvm::Expected<std::string> object = emitObject(*module, **machine);
    if (!object)
      return fail(object.takeError());
    if (!errors.empty())
      return fail(llvm::createStringError(errors));
    kernel.setObject(*object);
    kernel.getContent().getBlocks().clear();
    return success();
  }
};
} // namespace
} // namespace sluice
