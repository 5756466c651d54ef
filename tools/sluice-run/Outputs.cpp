// Writes each result to a file beside its path, and then renames them all.

#include "Outputs.h"
#include "Npy.h"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <random>
#include <vector>

using namespace sluice;
namespace fs = std::filesystem;

static volatile std::sig_atomic_t interrupted = 0;

namespace {
/// Files that are removed unless they are committed. Meanwhile an interrupt is
/// only noted, so that none is left behind.
class Drafts {
public:
  Drafts() {
    for (int signal : {SIGINT, SIGTERM, SIGHUP}) {
      auto before = std::signal(signal, SIG_IGN);
      if (before != SIG_IGN)
        std::signal(signal, [](int) { interrupted = 1; });
      handlers.push_back({signal, before});
    }
  }

  ~Drafts() {
    for (const Draft &draft : drafts)
      std::remove(draft.temporary.c_str());
    for (auto [signal, handler] : handlers)
      std::signal(signal, handler);
  }

  /// A new file that is to become `path`, or null.
  std::FILE *open(const std::string &path) {
    // A link keeps pointing at its file.
    std::error_code failure;
    fs::path target = fs::weakly_canonical(path, failure);
    if (failure)
      target = path;
    fs::path temporary =
        target.parent_path() / (".sluice-" + std::to_string(random()));
    std::FILE *file = std::fopen(temporary.c_str(), "wbx");
    if (!file)
      return nullptr;
    drafts.push_back({temporary, target});
    if (fs::file_status old = fs::status(target, failure); fs::exists(old))
      fs::permissions(temporary, old.permissions(), failure);
    return file;
  }

  /// Returns the path that could not be replaced, if any.
  std::string commit() {
    for (const Draft &draft : drafts)
      if (std::rename(draft.temporary.c_str(), draft.target.c_str()) != 0)
        return draft.target;
    drafts.clear();
    return "";
  }

private:
  struct Draft {
    fs::path temporary, target;
  };
  std::vector<Draft> drafts;
  std::vector<std::pair<int, void (*)(int)>> handlers;
  std::random_device random;
};
} // namespace

static bool writeAndClose(std::FILE *file, const sluice_tensor_t &tensor) {
  if (!file)
    return false;
  bool isWritten = run::writeNpy(file, tensor);
  return std::fclose(file) == 0 && isWritten;
}

bool run::writeOutputs(std::span<const std::string> paths,
                       std::span<const sluice_tensor_t> tensors,
                       std::string &error) {
  auto refuse = [&](const std::string &path) {
    error = "cannot write '" + path + "': " + std::strerror(errno);
    return false;
  };

  // These go first, as they may block and an interrupt must end that.
  std::vector<size_t> ordinary;
  for (size_t i = 0; i < paths.size(); ++i) {
    std::error_code failure;
    fs::file_status status = fs::status(paths[i], failure);
    if (!fs::exists(status) || fs::is_regular_file(status))
      ordinary.push_back(i);
    else if (!writeAndClose(std::fopen(paths[i].c_str(), "wb"), tensors[i]))
      return refuse(paths[i]);
  }

  Drafts drafts;
  for (size_t i : ordinary) {
    if (!writeAndClose(drafts.open(paths[i]), tensors[i]))
      return refuse(paths[i]);
    if (interrupted) {
      error = "interrupted";
      return false;
    }
  }
  std::string stuck = drafts.commit();
  return stuck.empty() || refuse(stuck);
}
