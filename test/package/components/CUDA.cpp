// Registers one group of passes.

#include "Registered.h"

#include "sluice/Target/CUDA/Registration.h"

int main() {
  sluice::registerCUDATargetPasses();
  return expectOnly("sluice-cuda-link");
}
