// Formats descriptions, results, timings and errors.

#include "Reports.h"

#include "sluice/Runtime/driver.h"
#include "sluice/Support/NarrowFloats.h"

#include <algorithm>
#include <bit>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <map>
#include <utility>

using namespace sluice;
using namespace sluice::run;

/// The length of the UTF-8 character at the start of some text, or 0 if there
/// is no valid one.
static size_t measureCharacter(std::string_view text) {
  size_t length = std::countl_one(uint8_t(text[0]));
  if (length == 0)
    return 1;
  if (length < 2 || length > 4 || length > text.size())
    return 0;
  uint32_t code = uint8_t(text[0]) & 0x7f >> length;
  for (uint8_t byte : text.substr(1, length - 1)) {
    if (byte >> 6 != 2)
      return 0;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr uint32_t kLowest[] = {0x80, 0x800, 0x10000};
  bool isSurrogate = code >= 0xd800 && code < 0xe000;
  return code >= kLowest[length - 2] && code < 0x110000 && !isSurrogate ? length
                                                                        : 0;
}

std::string run::quoteJSON(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    size_t length = measureCharacter(text);
    uint8_t first = text[0];
    if (length == 0 || first < ' ' || first == '"' || first == '\\') {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", length ? first : 0xfffd);
      quoted += escape;
    } else {
      quoted += text.substr(0, length);
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return quoted + '"';
}

std::string run::makePrintable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    size_t length = measureCharacter(text);
    uint8_t first = text[0];
    bool isControl = (first < ' ' && first != '\n') || first == 0x7f ||
                     (length == 2 && first == 0xc2 && uint8_t(text[1]) < 0xa0);
    shown += length == 0 || isControl ? "?" : text.substr(0, length);
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return shown;
}

template <typename Range, typename Show>
static std::string join(Range &&range, Show show) {
  std::string text;
  const char *separator = "";
  for (auto &&item : range)
    text.append(std::exchange(separator, ", ")).append(show(item));
  return text;
}

static double takeMedian(std::vector<double> &values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

//===----------------------------------------------------------------------===//
// Descriptions
//===----------------------------------------------------------------------===//

static std::string describeInJSON(const format::Tensor &tensor) {
  std::string shape = join(*tensor.shape(), [](int64_t size) {
    return size == SLUICE_DYNAMIC ? "null" : std::to_string(size);
  });
  std::string names;
  if (tensor.name())
    names += ", \"name\": " + quoteJSON(tensor.name()->str());
  if (tensor.size_names())
    names += ", \"size_names\": [" +
             join(*tensor.size_names(),
                  [](const flatbuffers::String *name) {
                    return quoteJSON(name->str());
                  }) +
             "]";
  return "{\"element\": " + quoteJSON(format::nameOf(tensor.element())) +
         ", \"shape\": [" + shape + "]" + names + "}";
}

/// Such as `ids: {batch}x?xi64`.
static std::string describeInText(const format::Tensor &tensor) {
  std::string text = tensor.name() ? tensor.name()->str() + ": " : "";
  for (uint32_t dim = 0; dim < tensor.shape()->size(); ++dim) {
    int64_t size = tensor.shape()->Get(dim);
    std::string name =
        tensor.size_names() ? tensor.size_names()->Get(dim)->str() : "";
    if (size != SLUICE_DYNAMIC)
      text += std::to_string(size) + "x";
    else
      text += name.empty() ? "?x" : "{" + name + "}x";
  }
  return text + format::nameOf(tensor.element());
}

static std::string describeFunction(const format::ArtifactView &view,
                                    uint32_t position, bool json) {
  const format::Artifact &artifact = view.getMetadata();
  const format::Signature &signature = *artifact.signatures()->Get(position);
  auto list = [&](const auto *tensors) {
    return join(*tensors, [&](const format::Tensor *tensor) {
      return json ? describeInJSON(*tensor) : describeInText(*tensor);
    });
  };
  uint64_t arena = 0;
  for (const format::Program *program : *artifact.programs())
    arena = std::max(arena, program->functions()->Get(position)->arena_size());
  if (json)
    return "{\"name\": " + quoteJSON(signature.name()->str()) +
           ", \"inputs\": [" + list(signature.inputs()) + "], \"results\": [" +
           list(signature.results()) +
           "], \"arena_bytes\": " + std::to_string(arena) + "}";
  return "function " + signature.name()->str() + "(" +
         list(signature.inputs()) + ") -> (" + list(signature.results()) +
         "), arena of " + std::to_string(arena) + " bytes";
}

static std::string describeVariant(const format::Variant &variant, bool json) {
  std::string features =
      join(*variant.features(), [&](const flatbuffers::String *feature) {
        return json ? quoteJSON(feature->str()) : feature->str();
      });
  std::string kernels = std::to_string(variant.kernels()->size());
  std::string bytes = std::to_string(variant.binary()->size());
  if (json)
    return "{\"name\": " + quoteJSON(variant.name()->str()) +
           ", \"driver\": " + quoteJSON(variant.driver()->str()) +
           ", \"format\": " + quoteJSON(variant.format()->str()) +
           ", \"features\": [" + features + "], \"kernels\": " + kernels +
           ", \"bytes\": " + bytes + "}";
  return "variant " + variant.name()->str() + ": driver " +
         variant.driver()->str() + ", format " + variant.format()->str() +
         ", kernels " + kernels + ", " + bytes + " bytes" +
         (features.empty() ? "" : "\n  needs " + features);
}

void run::printDescription(const format::ArtifactView &view, size_t fileSize,
                           bool json) {
  const format::Artifact &artifact = view.getMetadata();
  std::vector<std::string> functions, variables, variants;
  for (uint32_t i = 0; i < artifact.signatures()->size(); ++i)
    functions.push_back(describeFunction(view, i, json));
  for (uint32_t i = 0; i < format::countVariables(artifact); ++i) {
    const format::Tensor &type = *artifact.variables()->Get(i)->type();
    variables.push_back(json ? describeInJSON(type)
                             : "variable " + describeInText(type));
  }
  for (const format::Program *program : *artifact.programs())
    for (const format::Variant *variant : *program->variants())
      variants.push_back(describeVariant(*variant, json));

  if (json) {
    std::printf("{\"version\": %" PRIu64 ", \"bytes\": %zu, \"weight_bytes\": "
                "%zu, \"constants\": %u, \"functions\": [%s], "
                "\"variables\": [%s], \"variants\": [%s]}\n",
                view.getVersion(), fileSize, view.getWeights().size(),
                artifact.constants()->size(),
                join(functions, std::identity()).c_str(),
                join(variables, std::identity()).c_str(),
                join(variants, std::identity()).c_str());
    return;
  }
  std::printf("version %" PRIu64 ", %zu bytes\nweights: %zu bytes, constants "
              "%u\n",
              view.getVersion(), fileSize, view.getWeights().size(),
              artifact.constants()->size());
  for (const auto *lines : {&functions, &variables, &variants})
    for (const std::string &line : *lines)
      std::puts(makePrintable(line).c_str());
}

//===----------------------------------------------------------------------===//
// Results
//===----------------------------------------------------------------------===//

static uint64_t getBits(const sluice_tensor_t &tensor, size_t position) {
  size_t size = format::sizeOf(format::Element(tensor.type));
  uint64_t bits = 0;
  std::memcpy(&bits, static_cast<char *>(tensor.data) + position * size, size);
  return bits;
}

double run::getFloat(const sluice_tensor_t &tensor, size_t position) {
  uint64_t bits = getBits(tensor, position);
  if (tensor.type == SLUICE_F64)
    return std::bit_cast<double>(bits);
  if (tensor.type == SLUICE_F16)
    return scalar::fromF16(bits);
  return std::bit_cast<float>(
      uint32_t(tensor.type == SLUICE_BF16 ? bits << 16 : bits));
}

std::string run::showElement(const sluice_tensor_t &tensor, size_t position,
                             int digits) {
  uint64_t bits = getBits(tensor, position);
  if (tensor.type == SLUICE_BOOL)
    return bits ? "true" : "false";
  if (size_t spare = 64 - 8 * format::sizeOf(format::Element(tensor.type));
      tensor.type <= SLUICE_I64)
    return std::to_string(int64_t(bits << spare) >> spare);
  if (tensor.type <= SLUICE_U64)
    return std::to_string(bits);
  char text[32];
  std::snprintf(text, sizeof text, "%.*g", digits, getFloat(tensor, position));
  return text;
}

void run::printResults(std::span<const sluice_tensor_t> results,
                       const sluice_names_t *names, bool json) {
  auto getType = [](const sluice_tensor_t &tensor) {
    return describe(format::Element(tensor.type), {tensor.shape, tensor.rank});
  };
  if (json) {
    std::string types =
        join(results, [&](auto &result) { return quoteJSON(getType(result)); });
    std::printf("{\"results\": [%s]}\n", types.c_str());
    return;
  }
  constexpr size_t kShown = 16;
  for (const sluice_tensor_t &result : results) {
    size_t count = sluice_tensor_size(&result) /
                   format::sizeOf(format::Element(result.type));
    std::string name = makePrintable(names[&result - results.data()].name);
    std::string line =
        (name.empty() ? "" : name + ": ") + getType(result) + " =";
    for (size_t i = 0; i < std::min(count, kShown); ++i)
      line += " " + showElement(result, i);
    std::printf("%s%s\n", line.c_str(), count > kShown ? " ..." : "");
  }
}

//===----------------------------------------------------------------------===//
// Timings and errors
//===----------------------------------------------------------------------===//

void run::printBenchmark(std::vector<double> milliseconds, bool json) {
  double median = takeMedian(milliseconds);
  std::printf(json ? "{\"median_ms\": %.6g, \"min_ms\": %.6g, \"runs\": %zu}\n"
                   : "median %.4g ms, min %.4g ms, %zu runs\n",
              median, milliseconds.front(), milliseconds.size());
}

static void printKernelTotals(std::span<Timeline> dispatches, double total) {
  struct Sum {
    const char *kernel = nullptr;
    double milliseconds = 0;
    size_t count = 0;
  };
  std::map<std::string_view, Sum> byName;
  for (Timeline &dispatch : dispatches) {
    Sum &sum = byName[dispatch.event.kernel];
    sum = {dispatch.event.kernel,
           sum.milliseconds + takeMedian(dispatch.milliseconds), sum.count + 1};
  }
  std::vector<Sum> sums;
  for (auto [name, sum] : byName)
    sums.push_back(sum);
  std::ranges::sort(sums, std::greater(), &Sum::milliseconds);
  std::printf("\n%10s %6s %10s  %s\n", "ms", "share", "dispatches", "kernel");
  for (const Sum &sum : sums)
    std::printf("%10.4f %5.1f%% %10zu  %s\n", sum.milliseconds,
                100 * sum.milliseconds / total, sum.count,
                makePrintable(sum.kernel).c_str());
}

void run::printProfile(std::span<Timeline> dispatches, size_t runs, bool json) {
  double total = 0;
  int width = 6;
  for (Timeline &dispatch : dispatches) {
    total += takeMedian(dispatch.milliseconds);
    width = std::max<int>(width, std::strlen(dispatch.event.kernel));
  }

  if (json)
    std::printf("{\"total_ms\": %.6g, \"runs\": %zu, \"dispatches\": [", total,
                runs);
  else
    std::printf("%10s %6s %14s  %-*s  %s\n", "ms", "share", "grid", width,
                "kernel", "source");
  for (Timeline &dispatch : dispatches) {
    const sluice_event_t &event = dispatch.event;
    double median = takeMedian(dispatch.milliseconds);
    std::string grid =
        join(event.grid, [](int64_t size) { return std::to_string(size); });
    if (json)
      std::printf("%s\n  {\"kernel\": %s, \"source\": %s, \"grid\": [%s], "
                  "\"median_ms\": %.6g, \"min_ms\": %.6g}",
                  &dispatch == dispatches.data() ? "" : ",",
                  quoteJSON(event.kernel).c_str(),
                  quoteJSON(event.location).c_str(), grid.c_str(), median,
                  dispatch.milliseconds.front());
    else
      std::printf("%10.4f %5.1f%% %14s  %-*s  %s\n", median,
                  100 * median / total, grid.c_str(), width,
                  makePrintable(event.kernel).c_str(),
                  makePrintable(event.location).c_str());
  }
  if (json) {
    std::puts("]}");
    return;
  }
  printKernelTotals(dispatches, total);
  std::printf("%10.4f %5.1f%% %10zu  in all, as medians of %zu runs\n", total,
              100.0, dispatches.size(), runs);
}

void run::printError(const std::string &message, bool json) {
  std::fprintf(stderr, "sluice-run: error: %s\n",
               makePrintable(message).c_str());
  if (json)
    std::printf("{\"diagnostics\": [{\"severity\": \"error\", \"code\": "
                "\"run-failed\", \"file\": \"\", \"line\": 0, \"column\": 0, "
                "\"message\": %s, \"notes\": []}]}\n",
                quoteJSON(message).c_str());
}

void run::printDevices(std::span<const sluice_driver_t *const> drivers,
                       bool json) {
  std::string all;
  for (const sluice_driver_t *driver : drivers) {
    using Lines = std::vector<std::string>;
    Lines devices;
    sluice_error_t error = {};
    auto add = [](void *lines, const char *line) {
      static_cast<Lines *>(lines)->emplace_back(line);
    };
    if (!driver->list)
      devices.emplace_back(
          sluice_driver_find(driver->name) == driver ? "built in" : "loaded");
    else if (driver->list(add, &devices, &error) != SLUICE_OK && !json)
      std::printf("%s: none (%s)\n", driver->name, error.message);
    for (size_t number = 0; number < devices.size(); ++number) {
      if (json)
        all += (all.empty() ? "{\"driver\": " : ", {\"driver\": ") +
               quoteJSON(driver->name) +
               ", \"description\": " + quoteJSON(devices[number]) + "}";
      else
        std::printf("%s %zu: %s\n", driver->name, number,
                    devices[number].c_str());
    }
  }
  if (json)
    std::printf("{\"devices\": [%s]}\n", all.c_str());
}
