// sluice-opt: runs any passes, or a target's plan, on a file of MLIR.

#include "sluice/Compiler/Registration.h"
#include "sluice/Tools/Mains.h"

int main(int argc, char **argv) {
  return sluice::optMain(argc, argv, sluice::getSluiceProject());
}
