// Loads the dialect.

#include "sluice/Dialect/Dialect.h"

int main() {
  mlir::MLIRContext context;
  context.loadDialect<sluice::SluiceDialect>();
  return context.isOperationRegistered("sluice.executable") ? 0 : 1;
}
