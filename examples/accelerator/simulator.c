// A simulator of the accelerator, behind Sluice's driver interface. It has
// memory of its own, and does its work at once.

#include "isa.h"

#include "sluice/Runtime/driver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Queue {
  float registers[NPU_REGISTERS][NPU_TILE_ELEMENTS];
} Queue;

/// A copy of the binary's instructions, and the first of each kernel.
typedef struct Program {
  NPUInstruction *code;
  const NPUInstruction *kernels[];
} Program;

static sluice_status_t fail(sluice_error_t *error, sluice_status_t status,
                            const char *message) {
  snprintf(error->message, sizeof error->message, "%s", message);
  return status;
}

static char *addressOf(const sluice_buffer_t *buffer) {
  return (char *)buffer->memory + buffer->offset;
}

//===----------------------------------------------------------------------===//
// The machine
//===----------------------------------------------------------------------===//

#define NPU_ENUMERATOR(name, formula) FUNCTION_##name,
enum { NPU_FUNCTIONS(NPU_ENUMERATOR) };

static float apply(uint32_t function, float a, float b) {
  switch (function) {
#define NPU_CASE(name, formula)                                                \
  case FUNCTION_##name:                                                        \
    return formula;
    NPU_FUNCTIONS(NPU_CASE)
  default:
    return NAN;
  }
}

/// The element that a load or a store means, or null if it is out of bounds.
static float *locate(const NPUInstruction *in, const sluice_dispatch_t *work,
                     const sluice_buffer_t *scratch, uint64_t group,
                     uint64_t row, uint64_t column) {
  const NPUAddress *at = &in->address;
  if (at->buffer != NPU_SCRATCH && at->buffer >= work->buffer_count)
    return NULL;
  const sluice_buffer_t *buffer =
      at->buffer == NPU_SCRATCH ? scratch : &work->buffers[at->buffer];
  uint64_t index = at->offset + group * at->step + row * at->row_stride +
                   column * at->column_stride;
  return index < buffer->size / sizeof(float)
             ? (float *)addressOf(buffer) + index
             : NULL;
}

/// Runs one workgroup. Returns 0 if it reached outside its buffers.
static int run(Queue *queue, const NPUInstruction *kernel,
               const sluice_dispatch_t *work, const sluice_buffer_t *scratch,
               uint64_t group) {
  for (const NPUInstruction *in = kernel; in->opcode != NPU_END; ++in) {
    const float *a = queue->registers[in->operands[0]];
    const float *b = queue->registers[in->operands[1]];
    const float *c = queue->registers[in->operands[2]];
    size_t depth = kernel[in->operands[0]].columns;
    for (size_t i = 0; i < (size_t)in->rows * in->columns; ++i) {
      size_t row = i / in->columns, column = i % in->columns;
      float value = in->value;
      if (in->opcode == NPU_LOAD || in->opcode == NPU_STORE) {
        float *element = locate(in, work, scratch, group, row, column);
        if (!element)
          return 0;
        if (in->opcode == NPU_STORE)
          *element = a[i];
        value = *element;
      } else if (in->opcode == NPU_APPLY) {
        value = apply(in->function, a[i], b[i]);
      } else if (in->opcode == NPU_REDUCE) {
        value = b[i];
        for (size_t k = 0; k < depth; ++k)
          value = apply(in->function, value, a[row * depth + k]);
      } else if (in->opcode == NPU_MATMUL) {
        value = c[i];
        for (size_t k = 0; k < depth; ++k)
          value += a[row * depth + k] * b[k * in->columns + column];
      }
      queue->registers[in - kernel][i] = value;
    }
  }
  return 1;
}

static int fits(uint64_t rows, uint64_t columns) {
  return rows * columns <= NPU_TILE_ELEMENTS;
}

/// Whether an instruction of a kernel keeps within the registers.
static int isValid(const NPUInstruction *kernel, const NPUInstruction *in) {
  size_t position = in - kernel;
  if (position >= NPU_REGISTERS || !fits(in->rows, in->columns) ||
      in->operands[0] > position || in->operands[1] > position ||
      in->operands[2] > position)
    return 0;
  uint32_t depth = kernel[in->operands[0]].columns;
  return in->opcode < NPU_REDUCE ||
         (in->opcode <= NPU_MATMUL && fits(in->rows, depth) &&
          fits(depth, in->columns));
}

//===----------------------------------------------------------------------===//
// The driver
//===----------------------------------------------------------------------===//

static sluice_status_t openDevice(uint32_t threads, void **device,
                                  sluice_error_t *error) {
  *device = NULL;
  return SLUICE_OK;
}

static void closeDevice(void *device) {}

static sluice_status_t supports(void *device, const sluice_binary_t *binary,
                                sluice_error_t *error) {
  return strcmp(binary->format, NPU_FORMAT) == 0
             ? SLUICE_OK
             : fail(error, SLUICE_UNSUPPORTED, "is not in " NPU_FORMAT);
}

static void unload(void *device, void *executable) {
  free(((Program *)executable)->code);
  free(executable);
}

static sluice_status_t load(void *device, const sluice_binary_t *binary,
                            void **executable, sluice_error_t *error) {
  Program *program =
      malloc(sizeof(Program) + binary->kernel_count * sizeof(void *));
  if (program)
    program->code = malloc(binary->size + 1);
  if (!program || !program->code) {
    free(program);
    return fail(error, SLUICE_OUT_OF_MEMORY, "no memory for the kernels");
  }
  const NPUInstruction *in = memcpy(program->code, binary->data, binary->size);
  size_t count = binary->size / sizeof *in;
  const NPUInstruction *end = in + count;
  for (size_t k = 0; k < binary->kernel_count; ++k, ++in) {
    program->kernels[k] = in;
    while (in != end && in->opcode != NPU_END &&
           isValid(program->kernels[k], in))
      ++in;
    if (in == end || in->opcode != NPU_END) {
      unload(device, program);
      return fail(error, SLUICE_INVALID_ARTIFACT, "a kernel is malformed");
    }
  }
  *executable = program;
  return SLUICE_OK;
}

static void *allocate(void *device, uint64_t size) {
  return size < SIZE_MAX / 2 ? aligned_alloc(64, (size / 64 + 1) * 64) : NULL;
}

static void release(void *device, void *memory) { free(memory); }

static sluice_status_t createQueue(void *device, void **queue,
                                   sluice_error_t *error) {
  *queue = calloc(1, sizeof(Queue));
  return *queue ? SLUICE_OK
                : fail(error, SLUICE_OUT_OF_MEMORY, "no memory for a queue");
}

static sluice_status_t dispatch(void *queue, const sluice_dispatch_t *work,
                                sluice_error_t *error) {
  const Program *program = work->executable;
  sluice_buffer_t scratch = {allocate(NULL, work->scratch_size), 0,
                             work->scratch_size, 1};
  if (!scratch.memory)
    return fail(error, SLUICE_OUT_OF_MEMORY, "no scratch memory");
  int ok = 1;
  for (int64_t group = 0; ok && group < work->grid[0]; ++group)
    ok = run(queue, program->kernels[work->kernel], work, &scratch, group);
  free(scratch.memory);
  return ok ? SLUICE_OK
            : fail(error, SLUICE_PROGRAM_FAILED,
                   "a kernel reached outside its buffers");
}

static sluice_status_t copy(void *queue, const sluice_buffer_t *to,
                            const sluice_buffer_t *from,
                            sluice_error_t *error) {
  memcpy(addressOf(to), addressOf(from), to->size);
  return SLUICE_OK;
}

static sluice_status_t upload(void *queue, const sluice_buffer_t *to,
                              const void *from, sluice_error_t *error) {
  memcpy(addressOf(to), from, to->size);
  return SLUICE_OK;
}

static sluice_status_t download(void *queue, void *to,
                                const sluice_buffer_t *from,
                                sluice_error_t *error) {
  memcpy(to, addressOf(from), from->size);
  return SLUICE_OK;
}

static sluice_status_t finish(void *queue, sluice_fault_t *fault,
                              sluice_error_t *error) {
  *fault = (sluice_fault_t){0, 0};
  return SLUICE_OK;
}

const sluice_driver_t *sluice_plugin_driver(void) {
  static const sluice_driver_t driver = {.version = SLUICE_DRIVER_VERSION,
                                         .name = NPU_DRIVER,
                                         .open = openDevice,
                                         .close = closeDevice,
                                         .supports = supports,
                                         .load = load,
                                         .unload = unload,
                                         .allocate = allocate,
                                         .free = release,
                                         .create_queue = createQueue,
                                         .destroy_queue = free,
                                         .dispatch = dispatch,
                                         .copy = copy,
                                         .write = upload,
                                         .read = download,
                                         .wait = finish};
  return &driver;
}
