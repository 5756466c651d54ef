// Compiles a file with a target from a .td file, as a library call.

#include "sluice/Compiler/Compile.h"
#include "sluice/Compiler/Registration.h"

int main(int argc, char **argv) {
  if (argc != 4)
    return 1;
  sluice::CompileOptions options;
  options.input = argv[1];
  options.output = argv[2];
  options.plan.tdFiles = {argv[3]};
  options.plan.targets = {"my-cpu"};
  options.plan.load.addDefaults(argv[0]);
  return failed(compile(sluice::getSluiceProject(), options, llvm::errs()));
}
