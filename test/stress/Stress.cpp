// Makes many calls of a compiled artifact in one process.
//
// usage: stress ARTIFACT DEVICE THREADS CALLS LOADS < lines of "FUNCTION
// A.npy..."
//
// It makes each call once, prints how that ended, and saves the results as
// LINE.POSITION.npy. Every repetition must then end in the same way. The last
// line says what the repetitions added to the heap, the files and the mappings.

#include "Npy.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <malloc.h>
#include <sstream>
#include <thread>
#include <vector>

using namespace sluice;

namespace {
struct Call {
  std::string function;
  std::vector<sluice_tensor_t> inputs;
  /// The message, or the bytes of the results.
  std::string outcome;
};
} // namespace

static void require(bool holds, const std::string &otherwise) {
  if (holds)
    return;
  std::cerr << otherwise << std::endl;
  std::_Exit(1);
}

static sluice_module_t *load(sluice_device_t *device, const char *path) {
  sluice_module_t *module = nullptr;
  sluice_error_t error = {};
  sluice_module_load(device, path, 0, &module, &error);
  require(module, error.message);
  return module;
}

/// With a `stem`, it also reports and saves.
static std::string make(const Call &call, sluice_module_t *module,
                        const std::string &stem = "") {
  const sluice_function_t *function = nullptr;
  sluice_error_t error = {};
  sluice_function_find(module, call.function.c_str(), &function, &error);
  require(function, error.message);
  std::vector<sluice_tensor_t> results(function->result_count);
  bool fails = sluice_call(function, call.inputs.data(), call.inputs.size(),
                           results.data(), results.size(), &error);
  if (!stem.empty())
    std::cout << (fails ? error.message : "ok") << "\n";
  // How much memory is in use depends on the other threads.
  if (std::string message = error.message; fails)
    return message.substr(0, message.find(", with "));

  std::string bytes;
  for (size_t i = 0; i < results.size(); ++i) {
    bytes.append(static_cast<const char *>(results[i].data),
                 sluice_tensor_size(&results[i]));
    if (!stem.empty()) {
      std::string path = stem + "." + std::to_string(i) + ".npy";
      std::FILE *file = std::fopen(path.c_str(), "wb");
      require(file && run::writeNpy(file, results[i]) && !std::fclose(file),
              "cannot write " + path);
    }
    sluice_tensor_release(&results[i]);
  }
  return bytes;
}

static std::vector<Call> readCalls() {
  std::vector<Call> calls;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    Call &call = calls.emplace_back();
    words >> call.function;
    for (std::string path, error; words >> path;) {
      std::FILE *file = std::fopen(path.c_str(), "rb");
      require(file && run::readNpy(file, call.inputs.emplace_back(), error),
              "cannot read " + path);
      std::fclose(file);
    }
  }
  return calls;
}

/// The heap's bytes, the open files and the mappings.
using Use = std::array<int64_t, 3>;

static Use measureUse() {
  std::filesystem::directory_iterator files("/proc/self/fd");
  int64_t fileCount = std::distance(begin(files), end(files)), mappings = 0;
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);)
    ++mappings;
  struct mallinfo2 heap = mallinfo2();
  return {int64_t(heap.uordblks + heap.hblkhd), fileCount, mappings};
}

/// A driver may free on a thread of its own, and only after some later call, as
/// lavapipe does. What has leaked is still there at the lowest of many looks.
static Use measureLeastUse(const std::function<void()> &call) {
  Use least = measureUse();
  for (int look = 0; look < 20; ++look) {
    call();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    std::ranges::transform(least, measureUse(), least.begin(),
                           std::ranges::min);
  }
  return least;
}

int main(int argc, char **argv) {
  require(argc == 6, "usage: stress ARTIFACT DEVICE THREADS CALLS LOADS");
  size_t threadCount = std::stoul(argv[3]), callCount = std::stoul(argv[4]);
  size_t loadCount = std::stoul(argv[5]);
  sluice_device_t *device = nullptr;
  sluice_error_t error = {};
  sluice_device_open(sluice_driver_find(argv[2]), 3, &device, &error);
  require(device, error.message);
  sluice_module_t *module = load(device, argv[1]);

  std::vector<Call> calls = readCalls();
  for (size_t i = 0; i < calls.size(); ++i)
    calls[i].outcome = make(calls[i], module, std::to_string(i));
  auto repeat = [&](size_t turn, sluice_module_t *in) {
    const Call &call = calls[turn % calls.size()];
    require(make(call, in) == call.outcome,
            "line " + std::to_string(turn % calls.size()) + " ended otherwise");
  };
  {
    std::vector<std::jthread> threads(threadCount);
    for (size_t first = 0; first < threadCount; ++first)
      threads[first] = std::jthread([&, first] {
        for (size_t turn = 0; turn < 3 * calls.size(); ++turn)
          repeat(first + turn, module);
      });
  }

  // A first tenth fills the pools and the caches.
  auto callOnce = [&] { repeat(0, module); };
  Use before = {};
  for (size_t share : {10, 1}) {
    before = measureLeastUse(callOnce);
    for (size_t turn = 0; turn < callCount / share; ++turn)
      repeat(turn, module);
    for (size_t turn = 0; turn < loadCount / share; ++turn) {
      sluice_module_t *other = load(device, argv[1]);
      repeat(turn, other);
      sluice_module_release(other);
    }
  }
  Use after = measureLeastUse(callOnce);
  std::cout << after[0] - before[0] << " " << after[1] - before[1] << " "
            << after[2] - before[2] << "\n";

  for (Call &call : calls)
    for (sluice_tensor_t &input : call.inputs)
      sluice_tensor_release(&input);
  sluice_module_release(module);
  sluice_device_release(device);
}
