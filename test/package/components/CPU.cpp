// Registers one group of passes.

#include "Registered.h"

#include "sluice/Target/CPU/Registration.h"

int main() {
  sluice::registerCPUTargetPasses();
  return expectOnly("sluice-cpu-link");
}
