// Loads an artifact: picks a variant, loads its binary and places constants.

#include "Module.h"
#include "Choice.h"
#include "Frame.h"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

using namespace sluice;
using namespace sluice::runtime;

sluice_module_t::sluice_module_t(sluice_device_t &device)
    : device(device), state(*this) {
  device.retain();
}

sluice_module_t::~sluice_module_t() {
  DefaultFloatEnvironment environment;
  if (!device.isInherited()) {
    // A frame is still taken only if its thread was lost in a `fork`, which may
    // have left it in any state.
    for (Frame *next = frames; next;)
      if (Frame *frame = std::exchange(next, next->next); !frame->isTaken)
        delete frame;
    for (const sluice_buffer_t &buffer : constantMemory)
      device.free(buffer.memory, buffer.size);
    if (executable)
      device.driver.unload(device.handle, executable);
  }
  device.release();
}

sluice_status_t sluice_module_t::load(sluice_error_t *error) {
  // A driver may compile its kernels now, and fold their constants.
  DefaultFloatEnvironment environment;
  SLUICE_TRY(device.checkProcess(error));
  const format::Artifact &artifact = file.getMetadata();
  Choice choice = chooseVariant(artifact, device);
  if (!choice.program)
    return fail(error, SLUICE_UNSUPPORTED,
                "the device '%s' cannot run '%s': %s", device.driver.name,
                file.getName(), choice.reasons.c_str());
  program = choice.program;
  variant = choice.variant;
  // The other programs' weights may be many, and too large for this device.
  std::vector<bool> isRead = findConstants(artifact, *program);
  std::vector<bool> isPlaced = isRead;
  for (uint32_t i = 0; i < format::countVariables(artifact); ++i)
    isRead[artifact.variables()->Get(i)->constant()] = true;
  SLUICE_TRY(file.loadWeights(isRead, device.threads, error));
  if (variant) {
    Binary binary(*variant);
    void *loaded = nullptr;
    SLUICE_TRY(device.driver.load(device.handle, &binary, &loaded, error));
    executable = loaded;
  }
  listFunctions(artifact);
  listVariables(isPlaced);
  SLUICE_TRY(placeConstants(isPlaced, error));
  if (!device.driver.host_memory)
    file.dropWeights();
  return SLUICE_OK;
}

void sluice_module_t::listVariables(std::vector<bool> &isPlaced) {
  const format::Artifact &artifact = file.getMetadata();
  variables.resize(format::countVariables(artifact));
  for (uint32_t i = 0; i < variables.size(); ++i) {
    uint32_t constant = artifact.variables()->Get(i)->constant();
    // A cache of zeros need not take its memory a second time.
    if (format::Bytes stored = file.getStored(constant);
        stored.size() <= sizeof(uint64_t))
      variables[i].splat.assign(stored.begin(), stored.end());
    else
      isPlaced[constant] = true;
  }
}

void runtime::repeat(format::Bytes pattern, uint8_t *to, uint64_t size) {
  std::memcpy(to, pattern.data(), pattern.size());
  for (uint64_t done = pattern.size(); done < size; done *= 2)
    std::memcpy(to + done, to, std::min(done, size - done));
}

sluice_status_t
sluice_module_t::placeConstants(const std::vector<bool> &isPlaced,
                                sluice_error_t *error) {
  TakenFrame frame;
  SLUICE_TRY(takeFrame(frame, error));
  const sluice_driver_t &driver = device.driver;
  for (const format::Constant *constant : *file.getMetadata().constants()) {
    uint64_t size = isPlaced[constants.size()] ? constant->size() : 0;
    format::Bytes stored =
        size ? file.getStored(constants.size()) : format::Bytes();
    bool isWhole = stored.size() == size;
    if (size == 0 || (isWhole && driver.host_memory)) {
      void *memory = const_cast<uint8_t *>(stored.data());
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
      std::unique_ptr<void, os::Deallocator> whole(os::allocate(size));
      if (!whole)
        return failToAllocate(error, size);
      repeat(stored, static_cast<uint8_t *>(whole.get()), size);
      SLUICE_TRY(driver.write(frame->queue, &buffer, whole.get(), error));
    }
  }
  sluice_fault_t fault;
  return driver.wait(frame->queue, &fault, error);
}

void sluice_module_t::listFunctions(const format::Artifact &artifact) {
  for (const format::Signature *signature : *artifact.signatures()) {
    for (const auto *list : {signature->inputs(), signature->results()}) {
      for (const format::Tensor *tensor : *list) {
        sluice_tensor_t &type = types.emplace_back();
        type.type = sluice_type_t(tensor->element());
        type.rank = tensor->shape()->size();
        std::copy_n(tensor->shape()->begin(), type.rank, type.shape);
        names.push_back({flatbuffers::GetCstring(tensor->name()), nullptr});
        for (uint32_t dim = 0; dim < type.rank; ++dim)
          sizeNames.push_back(tensor->size_names()
                                  ? tensor->size_names()->Get(dim)->c_str()
                                  : "");
      }
    }
  }
  for (size_t i = 0, first = 0; i < types.size(); first += types[i++].rank)
    names[i].sizes = sizeNames.data() + first;
  size_t next = 0;
  for (const format::Signature *signature : *artifact.signatures()) {
    size_t inputs = signature->inputs()->size();
    size_t results = signature->results()->size();
    functions.push_back({this, signature->name()->c_str(), inputs,
                         types.data() + next, results,
                         types.data() + next + inputs, names.data() + next,
                         names.data() + next + inputs});
    next += inputs + results;
  }
}

sluice_status_t sluice_module_t::takeFrame(TakenFrame &taken,
                                           sluice_error_t *error) {
  for (Frame *frame = frames; frame; frame = frame->next) {
    if (!frame->isTaken.load(std::memory_order_relaxed) &&
        !frame->isTaken.exchange(true, std::memory_order_acquire)) {
      taken.reset(frame);
      return SLUICE_OK;
    }
  }
  void *queue = nullptr;
  SLUICE_TRY(device.driver.create_queue(device.handle, &queue, error));
  taken.reset(new Frame(*this, queue));
  while (!frames.compare_exchange_weak(taken->next, taken.get()))
    continue;
  return SLUICE_OK;
}

void sluice_module_t::removeUser() {
  if (--users != 0)
    return;
  state.clear();
  file.dropWeights();
  release();
}

void FrameReturner::operator()(Frame *frame) const {
  frame->isTaken.store(false, std::memory_order_release);
}

//===----------------------------------------------------------------------===//
// The C API
//===----------------------------------------------------------------------===//

/// `source` is a path or bytes.
template <typename Source>
static sluice_status_t loadModule(sluice_device_t &device, Source source,
                                  uint32_t flags, sluice_module_t **module,
                                  sluice_error_t *error) {
  *module = nullptr;
  sluice_error_t ignored;
  auto loading = std::make_unique<sluice_module_t>(device);
  SLUICE_TRY(loading->file.open(source, flags, error));
  SLUICE_TRY(loading->load(error ? error : &ignored));
  *module = loading.release();
  return SLUICE_OK;
}

sluice_status_t sluice_module_load(sluice_device_t *device, const char *path,
                                   uint32_t flags, sluice_module_t **module,
                                   sluice_error_t *error) {
  return loadModule(*device, path, flags, module, error);
}

sluice_status_t sluice_module_load_memory(sluice_device_t *device,
                                          const void *data, size_t size,
                                          uint32_t flags,
                                          sluice_module_t **module,
                                          sluice_error_t *error) {
  format::Bytes bytes(static_cast<const uint8_t *>(data), size);
  return loadModule(*device, bytes, flags, module, error);
}

void sluice_module_release(sluice_module_t *module) {
  if (module)
    module->removeUser();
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
