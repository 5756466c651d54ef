// sluice-verify: checks pipelines before they run, and prints their plans.

#include "sluice/Compiler/Registration.h"
#include "sluice/Tools/Mains.h"

int main(int argc, char **argv) {
  return sluice::verifyMain(argc, argv, sluice::getSluiceProject());
}
