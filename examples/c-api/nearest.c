// Calls a compiled function from C, on the program's own arrays.

#include "sluice/Runtime/runtime.h"

#include <stdio.h>

enum { COUNT = 3 };

static sluice_status_t printNearest(const sluice_module_t *module,
                                    sluice_error_t *error) {
  float point[2] = {1, 1};
  float others[COUNT][2] = {{6, 13}, {4, 5}, {-7, 16}};
  const sluice_tensor_t inputs[] = {
      {.type = SLUICE_F32, .rank = 1, .shape = {2}, .data = point},
      {.type = SLUICE_F32, .rank = 2, .shape = {COUNT, 2}, .data = others},
  };

  const sluice_function_t *function;
  sluice_tensor_t result;
  sluice_status_t status =
      sluice_function_find(module, "distances", &function, error);
  if (status == SLUICE_OK)
    status = sluice_call(function, inputs, 2, &result, 1, error);
  if (status != SLUICE_OK)
    return status;

  const float *distances = result.data;
  int nearest = 0;
  for (int i = 0; i < COUNT; ++i) {
    printf("(%g, %g) is %g away\n", others[i][0], others[i][1], distances[i]);
    if (distances[i] < distances[nearest])
      nearest = i;
  }
  printf("the nearest is (%g, %g)\n", others[nearest][0], others[nearest][1]);
  sluice_tensor_release(&result);
  return SLUICE_OK;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: nearest distances.sluice\n");
    return 1;
  }

  sluice_error_t error;
  sluice_device_t *device = NULL;
  sluice_module_t *module = NULL;
  sluice_status_t status = sluice_device_open(sluice_driver_find("cpu"),
                                              /*threads=*/0, &device, &error);
  if (status == SLUICE_OK)
    status = sluice_module_load(device, argv[1], /*flags=*/0, &module, &error);
  if (status == SLUICE_OK)
    status = printNearest(module, &error);
  if (status != SLUICE_OK)
    fprintf(stderr, "error: %s\n", error.message);

  sluice_module_release(module);
  sluice_device_release(device);
  return status != SLUICE_OK;
}
