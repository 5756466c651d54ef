// Parses the command line, without LLVM.

#include "sluice/RunSupport/Options.h"

#include "sluice/Runtime/runtime.h"

#include <algorithm>
#include <charconv>
#include <string_view>

using namespace sluice::run;

const char sluice::run::kUsage[] = R"(Runs a function of a compiled artifact.

usage: sluice-run ARTIFACT [options]

  --function=NAME   the function to call, if the artifact has several
  --input=A.npy     the next argument; a rank-0 array serves a scalar
  --output=R.npy    where the next result goes; without any, results are printed
  --input=NAME=A.npy, --output=NAME=R.npy
                    the same, for the argument or the result of that name
  --device=NAME     the driver to run on (default: the first that fits)
  --load-driver=SO  add the driver that a shared library defines
  --threads=N       the most threads to use (default: one for each CPU)
  --time-limit=S    fail a call after S seconds; 0 for never (default: 300 on vm)
  --memory-limit=M  allow M MiB; 0 for any (default: the machine's; half on vm)
  --benchmark       time the call, after a warm-up
  --profile         time each dispatch, and name its kernel and source line
  --seconds=S       how long those two measure (default: 1)
  --probes=DIR      write what each dispatch returns (compile with --probe)
  --compare=OTHER   run another artifact too; name the first dispatch that differs
  --compare-device=NAME, --rtol=X, --atol=X
                    its device, and the tolerance for floats (default: 1e-4, 1e-5)
  --describe        show the version, functions, variants and sizes; run nothing
  --which           name the variant that would run here; run nothing
  --list-devices    show each driver's devices; takes no artifact
  --map-weights     map the file instead of reading and checking its weights
  --check-weights   check them even with --map-weights or --describe
  --format=F        text (default) or json
  --version         name the versions of Sluice and of its artifacts
  --help            show this
)";

template <typename Number>
static bool parseNumber(const std::string &text, Number low, Number high,
                        Number &number) {
  const char *end = text.data() + text.size();
  auto [stop, failure] = std::from_chars(text.data(), end, number);
  return failure == std::errc() && stop == end && number >= low &&
         number <= high;
}

static bool *findSwitch(Options &options, std::string_view name) {
  std::pair<std::string_view, bool *> switches[] = {
      {"--benchmark", &options.benchmark},
      {"--profile", &options.profile},
      {"--describe", &options.describe},
      {"--which", &options.which},
      {"--map-weights", &options.mapWeights},
      {"--check-weights", &options.checkWeights},
      {"--list-devices", &options.listDevices},
      {"--version", &options.version},
      {"--help", &options.help},
      {"-h", &options.help}};
  for (auto [spelling, flag] : switches)
    if (name == spelling)
      return flag;
  return nullptr;
}

/// Returns what is wrong, or nothing.
static std::string setValue(Options &options, const std::string &name,
                            const std::string &value) {
  std::string wanted;
  if (name == "--function") {
    options.function = value;
  } else if (name == "--input") {
    options.inputs.push_back(value);
  } else if (name == "--output") {
    options.outputs.push_back(value);
  } else if (name == "--device") {
    options.device = value;
  } else if (name == "--load-driver") {
    options.driverPlugin = value;
  } else if (name == "--threads") {
    if (!parseNumber<uint32_t>(value, 1, SLUICE_MAX_THREADS, options.threads))
      wanted = "a number from 1 to " + std::to_string(SLUICE_MAX_THREADS);
  } else if (name == "--seconds") {
    if (!parseNumber(value, 0.0, 3600.0, options.seconds))
      wanted = "a number from 0 to 3600";
  } else if (name == "--time-limit" || name == "--memory-limit") {
    auto &limit =
        name == "--time-limit" ? options.timeLimit : options.memoryLimit;
    if (!parseNumber(value, 0.0, 1e9, limit.emplace()))
      wanted = "a number from 0 to 1000000000";
  } else if (name == "--probes") {
    options.probes = value;
  } else if (name == "--compare") {
    options.reference = value;
  } else if (name == "--compare-device") {
    options.referenceDevice = value;
  } else if (name == "--rtol" || name == "--atol") {
    auto &[relative, absolute] = options.tolerance;
    if (!parseNumber(value, 0.0, 1e300, name == "--rtol" ? relative : absolute))
      wanted = "a number that is not negative";
  } else if (name == "--format") {
    options.json = value == "json";
    if (!options.json && value != "text")
      wanted = "'text' or 'json'";
  } else {
    return "unknown option '" + name + "'; see --help";
  }
  if (value.empty())
    return name + " needs a value";
  return wanted.empty() ? ""
                        : name + " needs " + wanted + ", not '" + value + "'";
}

std::optional<Options>
sluice::run::parseOptions(std::span<const std::string> arguments,
                          std::string &error) {
  Options options;
  error.clear();
  for (size_t i = 0; i < arguments.size() && error.empty(); ++i) {
    const std::string &argument = arguments[i];
    size_t equals = argument.find('=');
    std::string name = argument.substr(0, equals);
    if (!argument.starts_with('-')) {
      if (!options.artifact.empty())
        error = "expected one artifact, but got '" + options.artifact +
                "' and '" + argument + "'";
      options.artifact = argument;
    } else if (bool *flag = findSwitch(options, name)) {
      *flag = true;
      if (equals != argument.npos)
        error = name + " takes no value";
    } else if (equals != argument.npos) {
      error = setValue(options, name, argument.substr(equals + 1));
    } else {
      bool hasValue = i + 1 < arguments.size() && arguments[i + 1][0] != '-';
      error = setValue(options, name, hasValue ? arguments[++i] : "");
    }
  }
  if (error.empty() && !options.help && !options.version &&
      !options.listDevices && options.artifact.empty())
    error = "no artifact was given; see --help";
  if (error.empty() &&
      options.benchmark + options.profile + options.describe > 1)
    error = "--benchmark, --profile and --describe exclude each other";
  if (int modes = !options.probes.empty() + !options.reference.empty();
      error.empty() && modes != 0 &&
      modes + options.benchmark + options.profile + options.describe > 1)
    error = "--probes and --compare exclude each other, --benchmark, --profile "
            "and --describe";
  return error.empty() ? std::optional(options) : std::nullopt;
}
