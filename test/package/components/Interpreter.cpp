// Encodes a kernel of the VM, and reads it back.

#include "sluice/Interpreter/Bytecode.h"

using namespace sluice::vm;

int main() {
  Kernel kernel;
  kernel.scalarRegisters = 64;
  kernel.code = {{Opcode::Return}};
  std::string fault;
  auto kernels = decode(encode(kernel), fault);
  return kernels && kernels->size() == 1 ? 0 : 1;
}
