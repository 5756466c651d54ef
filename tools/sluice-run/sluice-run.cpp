// Runs, times or describes a compiled artifact.

#include "Reports.h"
#include "Session.h"

#include <csignal>
#include <cstdio>

using namespace sluice::run;

int main(int argc, char **argv) {
  // A closed pipe and a limit on file size are errors like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  std::string error;
  std::optional<Options> options = parseOptions({argv + 1, argv + argc}, error);
  if (options && options->help) {
    std::fputs(kUsage, stdout);
  } else if (!options || !runSession(*options, error)) {
    printError(error, options && options->json);
    return 1;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) {
    printError("cannot write to the standard output", /*json=*/false);
    return 1;
  }
  return 0;
}
