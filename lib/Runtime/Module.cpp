// Loads an artifact: picks a variant, loads its binary and places constants.

#include "Module.h"
#include "Choice.h"
#include "Frame.h"

#include <algorithm>
#include <cstring>
#include <string>

using namespace sluice;
using namespace sluice::runtime;

sluice_module_t::sluice_module_t(sluice_device_t &device) : device(device) {
  device.retain();
}

sluice_module_t::~sluice_module_t() {
  idleFrames.clear();
  for (const sluice_buffer_t &buffer : constantMemory)
    device.free(buffer.memory, buffer.size);
  if (executable)
    device.driver.unload(device.handle, executable);
  device.release();
}

sluice_status_t sluice_module_t::load(format::Bytes bytes, const char *name,
                                      uint32_t flags, sluice_error_t *error) {
  std::string why;
  std::optional<format::ArtifactView> view =
      format::ArtifactView::open(bytes, why);
  if (!view)
    return fail(error, SLUICE_INVALID_ARTIFACT, "cannot load '%s': %s", name,
                why.c_str());
  if ((flags & SLUICE_CHECK_WEIGHTS) && !view->hasIntactWeights())
    return fail(error, SLUICE_INVALID_ARTIFACT,
                "cannot load '%s': its weights are damaged", name);

  Choice choice = chooseVariant(view->getMetadata(), device);
  if (!choice.program)
    return fail(error, SLUICE_UNSUPPORTED,
                "the device '%s' cannot run '%s': %s", device.driver.name, name,
                choice.reasons.c_str());
  program = choice.program;
  variant = choice.variant;
  if (variant) {
    Binary binary(*variant);
    void *loaded = nullptr;
    SLUICE_TRY(device.driver.load(device.handle, &binary, &loaded, error));
    executable = loaded;
  }
  listFunctions(view->getMetadata());
  return placeConstants(*view, error);
}

/// Fills `size` bytes with copies of a pattern.
static void repeat(format::Bytes pattern, uint8_t *to, uint64_t size) {
  std::memcpy(to, pattern.data(), pattern.size());
  for (uint64_t done = pattern.size(); done < size; done *= 2)
    std::memcpy(to + done, to, std::min(done, size - done));
}

sluice_status_t
sluice_module_t::placeConstants(const format::ArtifactView &view,
                                sluice_error_t *error) {
  std::unique_ptr<Frame> frame;
  SLUICE_TRY(takeFrame(frame, error));
  const sluice_driver_t &driver = device.driver;
  // The other programs' weights may be many, and too large for this device.
  std::vector<bool> isRead = findConstants(view.getMetadata(), *program);
  for (const format::Constant *constant : *view.getMetadata().constants()) {
    format::Bytes stored = view.getStored(*constant);
    uint64_t size = isRead[constants.size()] ? constant->size() : 0;
    bool isWhole = stored.size() == size;
    if (size == 0 || (isWhole && driver.host_memory)) {
      void *memory = size ? const_cast<uint8_t *>(stored.data()) : nullptr;
      constants.push_back({memory, 0, size, /*writable=*/0});
      continue;
    }

    sluice_buffer_t buffer = {device.allocate(size), 0, size, /*writable=*/0};
    if (!buffer.memory)
      return device.failToAllocate(error, size);
    constantMemory.push_back(buffer);
    constants.push_back(buffer);
    if (driver.host_memory) {
      repeat(stored, static_cast<uint8_t *>(buffer.memory), size);
    } else if (isWhole) {
      SLUICE_TRY(driver.write(frame->queue, &buffer, stored.data(), error));
    } else {
      std::unique_ptr<void, void (*)(void *)> whole(os::allocate(size),
                                                    os::deallocate);
      if (!whole)
        return failToAllocate(error, size);
      repeat(stored, static_cast<uint8_t *>(whole.get()), size);
      SLUICE_TRY(driver.write(frame->queue, &buffer, whole.get(), error));
    }
  }
  sluice_fault_t fault;
  SLUICE_TRY(driver.wait(frame->queue, &fault, error));
  putFrame(std::move(frame));
  return SLUICE_OK;
}

void sluice_module_t::listFunctions(const format::Artifact &artifact) {
  for (const format::Signature *signature : *artifact.signatures()) {
    for (const auto *list : {signature->inputs(), signature->results()}) {
      for (const format::Tensor *tensor : *list) {
        sluice_tensor_t &type = types.emplace_back();
        type.type = sluice_type_t(tensor->element());
        type.rank = tensor->shape()->size();
        std::copy_n(tensor->shape()->begin(), type.rank, type.shape);
      }
    }
  }
  const sluice_tensor_t *next = types.data();
  for (const format::Signature *signature : *artifact.signatures()) {
    size_t inputs = signature->inputs()->size();
    size_t results = signature->results()->size();
    functions.push_back({this, signature->name()->c_str(), inputs, next,
                         results, next + inputs});
    next += inputs + results;
  }
}

sluice_status_t sluice_module_t::takeFrame(std::unique_ptr<Frame> &frame,
                                           sluice_error_t *error) {
  {
    std::lock_guard lock(mutex);
    if (!idleFrames.empty()) {
      frame = std::move(idleFrames.back());
      idleFrames.pop_back();
      return SLUICE_OK;
    }
  }
  void *queue = nullptr;
  SLUICE_TRY(device.driver.create_queue(device.handle, &queue, error));
  frame = std::make_unique<Frame>(*this, queue);
  return SLUICE_OK;
}

void sluice_module_t::putFrame(std::unique_ptr<Frame> frame) {
  std::lock_guard lock(mutex);
  idleFrames.push_back(std::move(frame));
}

//===----------------------------------------------------------------------===//
// The C API
//===----------------------------------------------------------------------===//

sluice_status_t sluice_module_load(sluice_device_t *device, const char *path,
                                   uint32_t flags, sluice_module_t **module,
                                   sluice_error_t *error) {
  *module = nullptr;
  sluice_error_t ignored;
  auto loading = std::make_unique<sluice_module_t>(*device);
  SLUICE_TRY(loading->file.open(path, error));
  SLUICE_TRY(loading->load(loading->file.getBytes(), path, flags,
                           error ? error : &ignored));
  *module = loading.release();
  return SLUICE_OK;
}

sluice_status_t sluice_module_load_memory(sluice_device_t *device,
                                          const void *data, size_t size,
                                          uint32_t flags,
                                          sluice_module_t **module,
                                          sluice_error_t *error) {
  *module = nullptr;
  sluice_error_t ignored;
  auto loading = std::make_unique<sluice_module_t>(*device);
  SLUICE_TRY(loading->file.borrow(data, size, error));
  SLUICE_TRY(loading->load(loading->file.getBytes(), kMemoryName, flags,
                           error ? error : &ignored));
  *module = loading.release();
  return SLUICE_OK;
}

void sluice_module_release(sluice_module_t *module) {
  if (module)
    module->release();
}

const char *sluice_module_variant(const sluice_module_t *module) {
  return module->variant ? module->variant->name()->c_str() : "";
}

const sluice_function_t *sluice_function_at(const sluice_module_t *module,
                                            size_t position) {
  return position < module->functions.size() ? &module->functions[position]
                                             : nullptr;
}

sluice_status_t sluice_function_find(const sluice_module_t *module,
                                     const char *name,
                                     const sluice_function_t **function,
                                     sluice_error_t *error) {
  for (const sluice_function_t &candidate : module->functions) {
    if (name ? std::strcmp(candidate.name, name) == 0
             : module->functions.size() == 1) {
      *function = &candidate;
      return SLUICE_OK;
    }
  }
  *function = nullptr;
  std::string names;
  for (const sluice_function_t &candidate : module->functions)
    names.append(names.empty() ? "" : ", ").append(candidate.name);
  if (names.empty())
    return fail(error, SLUICE_INVALID_ARGUMENT, "the artifact has no function");
  if (!name)
    return fail(error, SLUICE_INVALID_ARGUMENT,
                "the artifact has several functions, so name one of: %s",
                names.c_str());
  return fail(error, SLUICE_INVALID_ARGUMENT,
              "the artifact has no function '%s'; it has: %s", name,
              names.c_str());
}
