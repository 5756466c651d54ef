// Registers one group of passes.

#include "Registered.h"

#include "sluice/Instrument/Passes.h"

int main() {
  sluice::registerInstrumentPasses();
  return expectOnly("sluice-probe-dispatches");
}
