// Loads artifacts through the runtime's C API, and times their dispatches.

#include "Program.h"

#include "sluice/Serialization/Format.h"

using namespace llvm;
using namespace sluice;
using namespace sluice::tuner;

static Error check(function_ref<sluice_status_t(sluice_error_t *)> work) {
  sluice_error_t error = {};
  if (work(&error) == SLUICE_OK)
    return Error::success();
  return createStringError(Twine(error.message));
}

static Expected<const sluice_driver_t *> findDriver(ArrayRef<char> artifact) {
  std::string why;
  std::optional<format::ArtifactView> view = format::ArtifactView::open(
      {reinterpret_cast<const uint8_t *>(artifact.data()), artifact.size()},
      why);
  if (!view)
    return createStringError(why);
  for (const format::Program *program : *view->getMetadata().programs())
    for (const format::Variant *variant : *program->variants()) {
      const char *name = variant->driver()->c_str();
      if (const sluice_driver_t *driver = sluice_driver_find(name))
        return driver;
      why = name;
    }
  return createStringError("the runtime has no driver '" + why + "'");
}

Expected<Program> Program::load(ArrayRef<char> artifact, uint32_t threads) {
  Expected<const sluice_driver_t *> driver = findDriver(artifact);
  if (!driver)
    return driver.takeError();
  sluice_device_t *opened = nullptr;
  if (Error error = check([&](sluice_error_t *error) {
        return sluice_device_open(*driver, threads, &opened, error);
      }))
    return error;
  Program empty;
  empty.device = {opened, sluice_device_release};
  return empty.loadBeside(artifact);
}

Expected<Program> Program::loadBeside(ArrayRef<char> artifact) const {
  sluice_module_t *loaded = nullptr;
  if (Error error = check([&](sluice_error_t *error) {
        return sluice_module_load_memory(device.get(), artifact.data(),
                                         artifact.size(), 0, &loaded, error);
      }))
    return error;
  Program program = *this;
  program.module = {loaded, sluice_module_release};
  return program;
}

Expected<const sluice_function_t *>
Program::find(const std::string &name) const {
  const sluice_function_t *function = nullptr;
  if (Error error = check([&](sluice_error_t *error) {
        return sluice_function_find(module.get(), name.c_str(), &function,
                                    error);
      }))
    return error;
  return function;
}

Error Program::invoke(const Call &call, Invoker invoker,
                      function_ref<void(Tensors)> onResults) const {
  Expected<const sluice_function_t *> function = find(call.function);
  if (!function)
    return function.takeError();
  // Results are comparable only if every call starts from the same state.
  if (Error error = check([&](sluice_error_t *error) {
        return sluice_state_reset(sluice_module_state(module.get()), error);
      }))
    return error;
  std::vector<sluice_tensor_t> results((*function)->result_count);
  if (Error error = check([&](sluice_error_t *error) {
        return invoker(*function, results.data(), error);
      }))
    return error;
  if (onResults)
    onResults(results);
  for (sluice_tensor_t &result : results)
    sluice_tensor_release(&result);
  return Error::success();
}

Error Program::run(const Call &call,
                   function_ref<void(Tensors)> onResults) const {
  auto invoker = [&](const sluice_function_t *function,
                     sluice_tensor_t *results, sluice_error_t *error) {
    return sluice_call(function, call.arguments.data(), call.arguments.size(),
                       results, function->result_count, error);
  };
  return invoke(call, invoker, onResults);
}

Error Program::probe(const Call &call,
                     function_ref<void(const sluice_probe_t &)> onProbe) const {
  sluice_prober_t prober = [](void *context, const sluice_probe_t *probe) {
    (*static_cast<decltype(onProbe) *>(context))(*probe);
  };
  auto invoker = [&](const sluice_function_t *function,
                     sluice_tensor_t *results, sluice_error_t *error) {
    return sluice_call_probed(function, call.arguments.data(),
                              call.arguments.size(), results,
                              function->result_count, prober, &onProbe, error);
  };
  return invoke(call, invoker, nullptr);
}

Expected<std::vector<double>> Program::time(ArrayRef<Call> calls,
                                            const Tallies &tallies) const {
  struct Sums {
    const Tallies &tallies;
    std::vector<double> seconds;
  } sums{tallies, std::vector<double>(tallies.count)};
  sluice_observer_t add = [](void *context, const sluice_event_t *event) {
    auto &[tallies, seconds] = *static_cast<Sums *>(context);
    if (auto known = tallies.positions.find(event->kernel);
        known != tallies.positions.end())
      seconds[known->second] += double(event->nanoseconds) * 1e-9;
  };
  for (const Call &call : calls) {
    auto invoker = [&](const sluice_function_t *function,
                       sluice_tensor_t *results, sluice_error_t *error) {
      return sluice_call_observed(function, call.arguments.data(),
                                  call.arguments.size(), results,
                                  function->result_count, add, &sums, error);
    };
    if (Error error = invoke(call, invoker, nullptr))
      return error;
  }
  return std::move(sums.seconds);
}

/// One program's seconds for each tally, in each round.
using Rounds = std::vector<std::vector<double>>;

static Duel judge(const Rounds &challenger, const Rounds &holder,
                  unsigned tally) {
  std::vector<double> ours, theirs, ratios;
  for (auto [a, b] : zip_equal(challenger, holder)) {
    ours.push_back(a[tally]);
    theirs.push_back(b[tally]);
    ratios.push_back(b[tally] > 0 ? a[tally] / b[tally] : 1);
  }
  auto median = [](std::vector<double> &values) {
    llvm::sort(values);
    return values[values.size() / 2];
  };
  double wins = double(count_if(ratios, [](double r) { return r < 1; }));
  return {median(ours), median(theirs), median(ratios),
          wins / double(ratios.size())};
}

Expected<std::vector<Duel>> tuner::duel(const Program &challenger,
                                        const Program &holder,
                                        ArrayRef<Call> calls,
                                        const Tallies &tallies, Seconds length,
                                        unsigned leastRounds) {
  constexpr size_t kMostRounds = 2000;
  const Program *programs[] = {&challenger, &holder};
  Rounds rounds[2];
  Clock::time_point start = Clock::now();
  // Round 0 warms up. The two programs alternate in going first.
  for (size_t round = 0;
       round <= leastRounds ||
       (round <= kMostRounds && Clock::now() - start < length);
       ++round)
    for (size_t side : {round % 2, 1 - round % 2}) {
      auto seconds = programs[side]->time(calls, tallies);
      if (!seconds)
        return seconds.takeError();
      if (round != 0)
        rounds[side].push_back(std::move(*seconds));
    }
  std::vector<Duel> duels(tallies.count);
  for (auto [tally, duel] : enumerate(duels))
    duel = judge(rounds[0], rounds[1], tally);
  return duels;
}
