// One of the wheel's tools. Its code is in the compiler's library.

#include <algorithm>
#include <cstdio>
#include <string_view>

/// The build defines this name as a macro for that of the tool's own function.
int toolMain(int argc, char **argv);

static bool loadsPlugin(std::string_view argument) {
  size_t start = argument.find_first_not_of('-');
  if (start != 1 && start != 2)
    return false;
  std::string_view flag = argument.substr(start, argument.find('=') - start);
  return flag == "load-pass-plugin" || flag == "load-dialect-plugin";
}

int main(int argc, char **argv) {
  // A plugin would bring an LLVM of its own, and register its passes there.
  if (std::any_of(argv + 1, argv + argc, loadsPlugin)) {
    std::fputs("error: the tools of the Python package cannot load plugins; "
               "use those of a build of Sluice with shared LLVM libraries\n",
               stderr);
    return 1;
  }
  return toolMain(argc, argv);
}
