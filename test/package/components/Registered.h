// Asks MLIR's pass registry.

#ifndef SLUICE_TEST_PACKAGE_REGISTERED_H
#define SLUICE_TEST_PACKAGE_REGISTERED_H

#include "mlir/Pass/PassRegistry.h"

/// The exit status of a program that registered only the group of `pass`.
inline int expectOnly(const char *pass) {
  using mlir::PassInfo;
  return PassInfo::lookup(pass) && !PassInfo::lookup("sluice-set-targets") ? 0
                                                                           : 1;
}

#endif // SLUICE_TEST_PACKAGE_REGISTERED_H
