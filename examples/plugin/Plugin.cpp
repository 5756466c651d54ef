// A plugin with one pass for each layer of a plan: MLIR, LLVM IR and machine
// code. Profiling.td injects them.

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

namespace {

/// On MLIR: says how many ops a function holds.
struct ReportSize : mlir::PassWrapper<ReportSize, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ReportSize)

  llvm::StringRef getArgument() const override { return "example-report-size"; }

  void runOnOperation() override {
    unsigned count = 0;
    getOperation()->walk([&](mlir::Operation *) { ++count; });
    mlir::emitRemark(getOperation()->getLoc())
        << "the kernel has " << count << " ops";
    markAllAnalysesPreserved();
  }
};

/// On LLVM IR: keeps the frame pointer, so that a profiler can walk the stack.
struct KeepFramePointer : llvm::PassInfoMixin<KeepFramePointer> {
  llvm::PreservedAnalyses run(llvm::Function &function,
                              llvm::FunctionAnalysisManager &) {
    function.addFnAttr("frame-pointer", "all");
    return llvm::PreservedAnalyses::all();
  }
};

/// On machine code: starts each loop on a cache line, so that its speed does
/// not depend on the code before it.
struct AlignLoops : llvm::MachineFunctionPass {
  static inline char ID = 0;
  AlignLoops() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(llvm::AnalysisUsage &usage) const override {
    usage.addRequired<llvm::MachineLoopInfoWrapperPass>();
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(llvm::MachineFunction &function) override {
    const llvm::Align cacheLine(64);
    auto &loops = getAnalysis<llvm::MachineLoopInfoWrapperPass>().getLI();
    for (llvm::MachineLoop *loop : loops.getLoopsInPreorder())
      loop->getTopBlock()->setAlignment(cacheLine);
    function.ensureAlignment(cacheLine);
    return true;
  }
};

// LLVM's back ends still run on its legacy pass manager, which has no plugin
// interface: a pass registers as its library loads.
const llvm::RegisterPass<AlignLoops> alignLoops("example-align-loops",
                                                "Align loops to cache lines");

} // namespace

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "example", "1",
          [] { mlir::PassRegistration<ReportSize>(); }};
}

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "example", "1",
          [](llvm::PassBuilder &builder) {
            builder.registerPipelineParsingCallback(
                [](llvm::StringRef name, llvm::FunctionPassManager &passes,
                   llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
                  if (name != "example-keep-frame-pointer")
                    return false;
                  passes.addPass(KeepFramePointer());
                  return true;
                });
          }};
}
