// Loads an artifact and its inputs, and calls, times or describes it.

#include "sluice/RunSupport/Session.h"
#include "Bindings.h"
#include "Npy.h"
#include "Outputs.h"
#include "Probes.h"
#include "Reports.h"

#include "sluice/Runtime/OS.h"
#include "sluice/Runtime/driver.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstring>
#include <filesystem>

using namespace sluice;
using namespace sluice::run;
using Clock = std::chrono::steady_clock;

/// A measurement has at least this many runs, however long they take.
static constexpr size_t kMinRuns = 5;
/// It stops early once it holds this many times.
static constexpr size_t kMaxSamples = 1'000'000;

static double getMillisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start)
      .count();
}

namespace {
/// A plugin's driver, if there is one, and then the built-in ones.
struct Drivers {
  bool load(const std::string &plugin, std::string &error);

  const sluice_driver_t *own = nullptr;
  std::vector<const sluice_driver_t *> all;
};

class Session {
public:
  Session(const Options &options, const Drivers &drivers, std::string &error)
      : options(options), drivers(drivers), error(error) {}
  ~Session();

  bool run();

private:
  bool fail(std::string message) {
    error = std::move(message);
    return false;
  }
  bool check(sluice_status_t status) {
    return status == SLUICE_OK || fail(failure.message);
  }

  bool openDevice();
  bool load();
  bool bindOutputs();
  bool readInputs();
  /// Makes the next call the first of its state.
  bool resetState() {
    return check(sluice_state_reset(sluice_module_state(module), &failure));
  }
  bool call(sluice_observer_t observer = nullptr, void *context = nullptr);
  /// Warms up, and then repeats `once`, which returns the samples so far or 0
  /// on failure. Returns the runs, or 0.
  template <typename Once>
  size_t measure(Once once);
  bool benchmark();
  bool profile();
  bool callProbed();
  bool writeProbes();
  bool compare();
  bool writeResults();

  const Options &options;
  const Drivers &drivers;
  std::string &error;
  sluice_error_t failure = {};
  sluice_device_t *device = nullptr;
  /// The artifact, if it is a pipe's, which can be read only once.
  std::optional<os::File> piped;
  sluice_module_t *module = nullptr;
  const sluice_function_t *function = nullptr;
  std::vector<sluice_tensor_t> inputs, results;
  /// Empty, or the file of each result, which is empty if it is not wanted.
  std::vector<std::string> outputs;
  std::vector<Sample> samples;
};
} // namespace

bool Drivers::load(const std::string &plugin, std::string &error) {
  for (size_t i = 0; const sluice_driver_t *known = sluice_driver_at(i); ++i)
    all.push_back(known);
  if (plugin.empty())
    return true;
  // A bare name would be sought among the system's libraries.
  std::string path = plugin.find('/') == plugin.npos ? "./" + plugin : plugin;
  os::SharedLibrary library;
  sluice_error_t failure;
  if (library.open(path.c_str(), "the driver", &failure) != SLUICE_OK) {
    error = failure.message;
    return false;
  }
  if (void *entry = library.find("sluice_plugin_driver"))
    own = reinterpret_cast<decltype(&sluice_plugin_driver)>(entry)();
  if (!own || own->version != SLUICE_DRIVER_VERSION || !own->name) {
    error = "'" + plugin + "' has no 'sluice_plugin_driver' of version " +
            std::to_string(SLUICE_DRIVER_VERSION);
    return false;
  }
  all.insert(all.begin(), own);
  return true;
}

Session::~Session() {
  for (auto *tensors : {&inputs, &results})
    for (sluice_tensor_t &tensor : *tensors)
      sluice_tensor_release(&tensor);
  sluice_module_release(module);
  sluice_device_release(device);
}

bool Session::openDevice() {
  if (options.device.empty() && piped)
    return check(sluice_device_open_for_memory(
        piped->getBytes().data(), piped->getBytes().size(), drivers.own,
        options.threads, &device, &failure));
  if (options.device.empty())
    return check(sluice_device_open_for(options.artifact.c_str(), drivers.own,
                                        options.threads, &device, &failure));
  std::string names;
  for (const sluice_driver_t *driver : drivers.all) {
    if (options.device == driver->name)
      return check(
          sluice_device_open(driver, options.threads, &device, &failure));
    names.append(names.empty() ? "" : ", ").append(driver->name);
  }
  return fail("there is no device '" + options.device +
              "'; this runtime has: " + names);
}

bool Session::load() {
  const char *name = options.function ? options.function->c_str() : nullptr;
  if (std::error_code ignored;
      !std::filesystem::is_regular_file(options.artifact, ignored) &&
      !check(piped.emplace().open(options.artifact.c_str(), &failure)))
    return false;
  if (!openDevice())
    return false;
  sluice_limits_t limits = sluice_device_get_limits(device);
  if (options.timeLimit)
    limits.call_microseconds = uint64_t(std::ceil(*options.timeLimit * 1e6));
  if (options.memoryLimit)
    limits.memory_bytes = uint64_t(std::ceil(*options.memoryLimit * (1 << 20)));
  sluice_device_set_limits(device, limits);
  uint32_t flags = (options.mapWeights ? SLUICE_MAP_WEIGHTS : 0) |
                   (options.checkWeights ? SLUICE_CHECK_WEIGHTS : 0);
  if (!check(piped ? sluice_module_load_memory(device, piped->getBytes().data(),
                                               piped->getBytes().size(), flags,
                                               &module, &failure)
                   : sluice_module_load(device, options.artifact.c_str(), flags,
                                        &module, &failure)))
    return false;
  if (options.which)
    return true;
  if (!check(sluice_function_find(module, name, &function, &failure)))
    return fail(error + (name ? "" : " (use --function)"));

  results.resize(function->result_count);
  return true;
}

bool Session::bindOutputs() {
  if (options.outputs.empty())
    return true;
  std::span names(function->result_names, results.size());
  if (!bindFiles(options.outputs, names, "--output", outputs, error))
    return false;
  std::error_code ignored;
  bool areAllNamed = true;
  for (const std::string &output : outputs) {
    for (const std::string &artifact : {options.artifact, options.reference})
      if (std::filesystem::is_regular_file(output, ignored) &&
          std::filesystem::equivalent(output, artifact, ignored))
        return fail("the output '" + output + "' would replace the artifact");
    if (std::ranges::count(options.outputs, output) == 0)
      continue;
    areAllNamed = false;
    // A misspelt name must not become part of a file's.
    if (std::string advice = adviseOnNames(output, names);
        !advice.empty() && output.find('=') < output.find('/'))
      return fail("cannot write '" + output + "'" + advice);
  }
  if (!areAllNamed && options.outputs.size() != results.size())
    return fail("'" + std::string(function->name) + "' has " +
                std::to_string(results.size()) +
                (results.size() == 1 ? " result" : " results") + ", but got " +
                std::to_string(options.outputs.size()) + " of --output");
  return true;
}

bool Session::readInputs() {
  std::span names(function->input_names, function->input_count);
  std::vector<std::string> paths;
  if (!bindFiles(options.inputs, names, "--input", paths, error))
    return false;
  for (const std::string &path : paths) {
    if (path.empty()) {
      const char *name = names[inputs.size()].name;
      if (*name)
        return fail("'" + std::string(function->name) +
                    "' got no --input for '" + name + "'");
      // The call then fails, and lists what it expects.
      break;
    }
    std::FILE *file = os::openStream(path.c_str(), os::Access::Read);
    std::string why = file ? "" : std::strerror(errno);
    sluice_tensor_t tensor;
    bool isRead = file && readNpy(file, tensor, why);
    if (file)
      std::fclose(file);
    if (!isRead)
      return fail("cannot read '" + path + "': " + why +
                  adviseOnNames(path, names));
    // NumPy has no bf16.
    if (tensor.type == SLUICE_U16 && inputs.size() < function->input_count &&
        function->inputs[inputs.size()].type == SLUICE_BF16)
      tensor.type = SLUICE_BF16;
    inputs.push_back(tensor);
  }
  return true;
}

bool Session::call(sluice_observer_t observer, void *context) {
  for (sluice_tensor_t &result : results)
    sluice_tensor_release(&result);
  return check(sluice_call_observed(function, inputs.data(), inputs.size(),
                                    results.data(), results.size(), observer,
                                    context, &failure));
}

template <typename Once>
size_t Session::measure(Once once) {
  double budget = 1000 * options.seconds;
  Clock::time_point start = Clock::now();
  do {
    if (!resetState() || !call())
      return 0;
  } while (getMillisecondsSince(start) < budget / 5);

  start = Clock::now();
  for (size_t runs = 1;; ++runs) {
    size_t samples = resetState() ? once() : 0;
    if (samples == 0)
      return 0;
    if (runs >= kMinRuns &&
        (samples >= kMaxSamples || getMillisecondsSince(start) >= budget))
      return runs;
  }
}

bool Session::benchmark() {
  std::vector<double> times;
  if (!measure([&]() -> size_t {
        Clock::time_point start = Clock::now();
        bool isDone = call();
        times.push_back(getMillisecondsSince(start));
        return isDone ? times.size() : 0;
      }) ||
      !writeResults())
    return false;
  printBenchmark(std::move(times), options.json);
  return true;
}

bool Session::profile() {
  struct Recorder {
    std::vector<Timeline> dispatches;
    size_t next = 0, samples = 0;
  } recorder;
  sluice_observer_t record = [](void *context, const sluice_event_t *event) {
    auto &[dispatches, next, samples] = *static_cast<Recorder *>(context);
    if (next == dispatches.size())
      dispatches.push_back({*event, {}});
    dispatches[next++].milliseconds.push_back(double(event->nanoseconds) / 1e6);
    ++samples;
  };
  size_t runs = measure([&]() -> size_t {
    recorder.next = 0;
    return call(record, &recorder) ? ++recorder.samples : 0;
  });
  if (runs == 0 || !writeResults())
    return false;
  printProfile(recorder.dispatches, runs, options.json);
  return true;
}

bool Session::callProbed() {
  sluice_prober_t keep = [](void *context, const sluice_probe_t *probe) {
    static_cast<std::vector<Sample> *>(context)->emplace_back(*probe);
  };
  return check(sluice_call_probed(function, inputs.data(), inputs.size(),
                                  results.data(), results.size(), keep,
                                  &samples, &failure));
}

bool Session::writeProbes() {
  // The samples from before a failure are written too, since they help to
  // explain it.
  bool isDone = callProbed();
  if (samples.empty())
    return isDone && fail("the call met no probe; compile with --probe");
  return (isDone || !options.json) &&
         writeSamples(samples, options.probes, options.json, error) && isDone &&
         writeResults();
}

bool Session::compare() {
  Options theirs = options;
  theirs.artifact = options.reference;
  if (!options.referenceDevice.empty())
    theirs.device = options.referenceDevice;
  Session other(theirs, drivers, error);
  if (!other.load())
    return false;
  // An input may be a pipe, so it is read once.
  other.inputs = inputs;
  for (sluice_tensor_t &input : other.inputs)
    input.owner = nullptr;
  if (!other.callProbed())
    return fail("in '" + theirs.artifact + "': " + error);
  return callProbed() &&
         compareOutcomes({samples, results}, {other.samples, other.results},
                         options.tolerance, options.json, error) &&
         writeResults();
}

bool Session::writeResults() {
  std::vector<std::string> paths;
  std::vector<sluice_tensor_t> wanted;
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (outputs[i].empty())
      continue;
    paths.push_back(outputs[i]);
    wanted.push_back(results[i]);
  }
  return paths.empty() || writeOutputs(paths, wanted, error);
}

bool Session::run() {
  if (!load())
    return false;
  if (options.which) {
    const char *variant = sluice_module_variant(module);
    std::puts(options.json
                  ? ("{\"variant\": " + quoteJSON(variant) + "}").c_str()
                  : variant);
    return true;
  }
  if (!bindOutputs() || !readInputs())
    return false;
  if (options.benchmark)
    return benchmark();
  if (options.profile)
    return profile();
  if (!options.probes.empty())
    return writeProbes();
  if (!options.reference.empty())
    return compare();
  if (!call() || !writeResults())
    return false;
  if (options.outputs.empty())
    printResults(results, function->result_names, options.json);
  return true;
}

/// Needs no device, so it also serves an artifact for another machine.
static bool describe(const Options &options, std::string &error) {
  os::File file;
  sluice_error_t failure;
  if (file.open(options.artifact.c_str(), &failure) != SLUICE_OK) {
    error = failure.message;
    return false;
  }
  std::string why = "its weights are damaged";
  auto view = format::ArtifactView::open(file.getBytes(), why);
  if (!view || (options.checkWeights && !view->hasIntactWeights())) {
    error = "cannot load '" + options.artifact + "': " + why;
    return false;
  }
  printDescription(*view, file.getBytes().size(), options.json);
  return true;
}

bool run::runSession(const Options &options, std::string &error) {
  Drivers drivers;
  if (!drivers.load(options.driverPlugin, error))
    return false;
  if (options.listDevices) {
    printDevices(drivers.all, options.json);
    return true;
  }
  return options.describe ? describe(options, error)
                          : Session(options, drivers, error).run();
}
