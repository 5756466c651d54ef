// The project's pass driver, with the plan flags and the audit.

#include "Horner.h"

#include "sluice/Tools/Mains.h"

int main(int argc, char **argv) {
  return sluice::optMain(argc, argv, horner::getProject());
}
