// Loads pass plugins, for MLIR and for LLVM.

#include "sluice/LLVM/Plugins.h"

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"

#include <mutex>

using namespace llvm;

namespace {
struct LoadedPlugins {
  std::mutex mutex;
  StringSet<> paths;
  std::vector<PassPlugin> forLLVM;
};

LoadedPlugins &getLoaded() {
  static LoadedPlugins loaded;
  return loaded;
}
} // namespace

Error sluice::loadPassPlugin(StringRef path) {
  auto fail = [&](const Twine &why) {
    return createStringError("cannot load the plugin '" + path + "': " + why);
  };
  // A bare name would be sought among the system's libraries.
  SmallString<128> real;
  if (std::error_code error = sys::fs::real_path(path, real))
    return fail(error.message());
  LoadedPlugins &loaded = getLoaded();
  std::lock_guard lock(loaded.mutex);
  if (loaded.paths.contains(real))
    return Error::success();

  std::string why;
  auto library = sys::DynamicLibrary::getPermanentLibrary(real.c_str(), &why);
  if (!library.isValid())
    return fail(why);
  bool forMLIR = library.getAddressOfSymbol("mlirGetPassPluginInfo");
  bool forLLVM = library.getAddressOfSymbol("llvmGetPassPluginInfo");
  if (!forMLIR && !forLLVM)
    return fail("it defines neither 'mlirGetPassPluginInfo' nor "
                "'llvmGetPassPluginInfo'");
  if (forMLIR) {
    Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(real.c_str());
    if (!plugin)
      return fail(toString(plugin.takeError()));
    plugin->registerPassRegistryCallbacks();
  }
  if (forLLVM) {
    Expected<PassPlugin> plugin = PassPlugin::Load(real.c_str());
    if (!plugin)
      return fail(toString(plugin.takeError()));
    loaded.forLLVM.push_back(*plugin);
  }
  loaded.paths.insert(real);
  return Error::success();
}

void sluice::registerPluginPasses(PassBuilder &builder) {
  LoadedPlugins &loaded = getLoaded();
  std::lock_guard lock(loaded.mutex);
  for (const PassPlugin &plugin : loaded.forLLVM)
    plugin.registerPassBuilderCallbacks(builder);
}
