// Registers one group of passes.

#include "Registered.h"

#include "sluice/Codegen/Passes.h"

int main() {
  sluice::registerCodegenPasses();
  return expectOnly("generic-vectorization");
}
