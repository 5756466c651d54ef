// A command on the PATH of a Python environment. It runs the tool of its own
// name in the package, without starting Python. The way there depends on
// Python's version and on how the wheel was installed, so no link can hold it.

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <glob.h>
#include <string>
#include <unistd.h>

namespace fs = std::filesystem;

/// The name of the wheel's .dist-info folder, which the build defines.
extern const char kMetadataFolder[];

/// Where installers put packages, from the parent of the commands' folder. The
/// last is for `pip install --target`.
static const char *const kPackageFolders[] = {"/lib*/python*/*-packages/", "/"};

static std::string escapePattern(const std::string &path) {
  std::string pattern;
  for (char letter : path) {
    if (std::strchr("\\*?[", letter))
      pattern += '\\';
    pattern += letter;
  }
  return pattern;
}

/// The package's folder, or an empty path. Several Pythons can share a prefix,
/// so this looks for the metadata of the command's own version of Sluice.
static fs::path findPackage(const fs::path &prefix) {
  fs::path package;
  for (const char *folder : kPackageFolders) {
    std::string pattern = escapePattern(prefix) + folder + kMetadataFolder;
    glob_t found = {};
    if (glob(pattern.c_str(), 0, nullptr, &found) == 0)
      package = fs::path(found.gl_pathv[0]).parent_path() / "sluice";
    globfree(&found);
    if (!package.empty())
      break;
  }
  return package;
}

int main(int argc, char **argv) {
  std::error_code error;
  fs::path command = fs::read_symlink("/proc/self/exe", error);
  if (error) {
    std::fprintf(stderr, "error: cannot read '/proc/self/exe': %s\n",
                 error.message().c_str());
    return 1;
  }
  fs::path prefix = command.parent_path().parent_path();
  fs::path package = findPackage(prefix);
  if (package.empty()) {
    std::fprintf(stderr,
                 "error: cannot find the Python package 'sluice' under '%s'; "
                 "to use this command elsewhere, link to it and do not copy "
                 "it\n",
                 prefix.c_str());
    return 1;
  }
  fs::path tool = package / "bin" / command.filename();
  execv(tool.c_str(), argv);
  std::fprintf(stderr, "error: cannot run '%s': %s\n", tool.c_str(),
               std::strerror(errno));
  return 1;
}
