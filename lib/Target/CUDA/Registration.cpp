// Makes the CUDA target known, and completes its options.

#include "sluice/Target/CUDA/Registration.h"

#include "sluice/Config/Registry.h"
#include "sluice/LLVM/Passes.h"
#include "sluice/LLVM/Provider.h"
#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/GPU/Registration.h"

using namespace sluice;

/// The most shared memory that a workgroup can ask for.
static int64_t getSharedBytes(llvm::StringRef chip) {
  return int64_t{1024} * (chip == "sm_80" ? 163 : chip == "sm_90" ? 227 : 99);
}

static void resolveOptions(plan::TargetSpec &target, plan::Findings &findings) {
  plan::Settings &options = target.options;
  auto refuse = [&](std::string message) {
    findings.error("bad-target-option", target.loc, std::move(message));
  };
  const std::string &chip = options["chip"];
  if (plan::contains(target.given, "cpu") && options["cpu"] != chip)
    refuse("'cpu' follows from the chip; set 'chip' instead");
  options["cpu"] = chip;
  for (auto [name, most] :
       {std::pair("shared_bytes", getSharedBytes(chip)), {"max_threads", 1024}})
    if (!plan::contains(target.given, name))
      options[name] = std::to_string(most);
    else if (plan::parseInteger(options[name]) > most)
      refuse(plan::quote(name) + " can be at most " + std::to_string(most) +
             " on " + chip);
}

void sluice::registerCUDATargetPasses() {
  registerGPUTargetPasses();
  registerLLVMPasses();
  registerCUDAPasses();
}

void sluice::registerCUDATargetHooks(Registry &registry) {
  registerGPUTargetHooks(registry);
  registry.hooks.providers["llvm"] = createLLVMStageProvider();
  registry.hooks.resolvers["resolveCUDAOptions"] = resolveOptions;
}
