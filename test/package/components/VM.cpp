// Registers one group of passes.

#include "Registered.h"

#include "sluice/Target/VM/Registration.h"

int main() {
  sluice::registerVMTargetPasses();
  return expectOnly("sluice-vm-link");
}
