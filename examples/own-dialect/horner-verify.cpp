// The project's verifier.

#include "Horner.h"

#include "sluice/Tools/Mains.h"

int main(int argc, char **argv) {
  return sluice::verifyMain(argc, argv, horner::getProject());
}
