// Generates a reference from the package's .td files, which it has to find.

#include "sluice/TableGen/Driver.h"

int main(int argc, char **argv) {
  sluice::gen::GenerateOptions options;
  options.load.addDefaults(argv[0]);
  options.input = options.load.includeDirs.front() + "/Sluice/Codes.td";
  options.emitter = sluice::gen::emitReference;
  options.emit = {"Test", "test", ""};
  return sluice::gen::generate(options) ? 0 : 1;
}
