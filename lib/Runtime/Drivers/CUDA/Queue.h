// A call's work, on one of CUDA's streams.

#ifndef SLUICE_LIB_RUNTIME_DRIVERS_CUDA_QUEUE_H
#define SLUICE_LIB_RUNTIME_DRIVERS_CUDA_QUEUE_H

#include "Device.h"

#include "sluice/Runtime/cuda_kernel.h"

namespace sluice::runtime::cuda {

class Queue {
public:
  explicit Queue(const Device &device) : device(device), cu(device.cu) {}
  Queue(const Queue &) = delete;
  Queue &operator=(const Queue &) = delete;
  ~Queue();

  sluice_status_t open(sluice_error_t *error);
  sluice_status_t dispatch(const sluice_dispatch_t &work,
                           sluice_error_t *error);
  sluice_status_t copy(const sluice_buffer_t &to, const sluice_buffer_t &from,
                       sluice_error_t *error);
  sluice_status_t write(const sluice_buffer_t &to, const void *from,
                        sluice_error_t *error);
  sluice_status_t read(void *to, const sluice_buffer_t &from,
                       sluice_error_t *error);
  sluice_status_t wait(sluice_fault_t &first, sluice_error_t *error);

private:
  sluice_status_t synchronize(sluice_error_t *error) {
    return cu.check(cu.StreamSynchronize(stream), "cuStreamSynchronize", error);
  }
  sluice_status_t clearFault(sluice_error_t *error) {
    return cu.check(
        cu.MemsetD8Async(fault, 0, sizeof(sluice_cuda_fault_t), stream),
        "cuMemsetD8Async", error);
  }
  sluice_status_t fetch(void *to, Address from, size_t size,
                        sluice_error_t *error);
  sluice_status_t reserveScratch(uint64_t size, sluice_error_t *error);
  /// Launches `blocks` blocks, from the workgroup `first` on.
  sluice_status_t launch(const Executable::Kernel &kernel,
                         const sluice_dispatch_t &work, uint64_t first,
                         uint32_t blocks, sluice_error_t *error);
  sluice_status_t encode(uint32_t argument, const sluice_dispatch_t &work,
                         uint64_t first, sluice_error_t *error);

  const Device &device;
  const Library &cu;
  Stream stream = nullptr;
  Address fault = 0, scratch = 0;
  uint64_t scratchSize = 0;
  /// Whether a kernel that can fail has started since the last wait.
  bool mayHaveFailed = false;
  std::vector<EncodedMap> maps;
  std::vector<uint64_t> words;
  std::vector<void *> parameters;
};

} // namespace sluice::runtime::cuda

#endif // SLUICE_LIB_RUNTIME_DRIVERS_CUDA_QUEUE_H
