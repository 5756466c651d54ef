// Prints the names of the built-in drivers.

#include "sluice/Runtime/runtime.h"
#include "sluice/Runtime/driver.h"

#include <stdio.h>

int main(void) {
  for (size_t i = 0; sluice_driver_at(i); ++i)
    puts(sluice_driver_at(i)->name);
  return 0;
}
