// Compiles through the C API, alone and several at once.

#include "sluice/CAPI/compiler.h"

#include <algorithm>
#include <doctest/doctest.h>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <latch>
#include <random>
#include <set>
#include <sstream>
#include <thread>
#include <vector>

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kProgram = R"(
func.func @main(%a: tensor<9x20xf32>, %b: tensor<20x33xf32>, %c: tensor<9x33xf32>) -> (tensor<9x33xf32>, tensor<9x20xf32>) {
  %r = linalg.matmul ins(%a, %b : tensor<9x20xf32>, tensor<20x33xf32>) outs(%c : tensor<9x33xf32>) -> tensor<9x33xf32>
  %e = math.exp %a : tensor<9x20xf32>
  return %r, %e : tensor<9x33xf32>, tensor<9x20xf32>
})";

struct Outcome {
  bool isDone = false;
  std::string artifact, diagnostics;

  bool operator==(const Outcome &) const = default;
};

struct Job {
  std::string target;
  std::vector<sluice_edit_t> edits = {};
  bool probe = false;
  std::string_view source = kProgram;

  Outcome run() const {
    std::string path =
        (fs::temp_directory_path() /
         ("sluice-capi-" + std::to_string(std::random_device()())))
            .string();
    Outcome outcome;
    const char *targets[] = {target.c_str(), nullptr};
    sluice_compile_options_t options = {};
    options.size = sizeof(options);
    options.input = "memory.mlir";
    options.source = source.data();
    options.source_size = source.size();
    options.output = path.c_str();
    options.targets = targets;
    options.edits = edits.data();
    options.edit_count = edits.size();
    options.probe = probe;
    options.context = &outcome.diagnostics;
    options.on_diagnostics = [](void *context, const char *text, size_t size) {
      static_cast<std::string *>(context)->append(text, size);
    };
    outcome.isDone = sluice_compile(&options) == SLUICE_OK;
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    outcome.artifact = bytes.str();
    fs::remove(path);
    return outcome;
  }
};

std::vector<std::string> getTargets() {
  std::istringstream names(SLUICE_TEST_TARGETS);
  return {std::istream_iterator<std::string>(names), {}};
}

} // namespace

TEST_CASE("compiles that run at once give what each gives alone") {
  std::vector<Job> jobs;
  for (const std::string &target : getTargets())
    jobs.push_back({target});
  std::string first = jobs.front().target;
  jobs.push_back({first, {}, /*probe=*/true});
  // Each of these runs LLVM with other settings, and links with lld.
  if (first == "cpu") {
    jobs.push_back({"cpu:triple=aarch64-linux-gnu"});
    jobs.push_back({"cpu:triple=x86_64-linux-gnu:cpu=nehalem"});
    jobs.push_back(
        {"cpu:triple=x86_64-linux-gnu:cpu=nehalem",
         {{SLUICE_DISABLE_PASS, "llvm/machine-scheduler", nullptr}}});
  }
  size_t sound = jobs.size();
  jobs.push_back({first, {}, false, kProgram.substr(0, 200)});
  jobs.push_back({first, {{SLUICE_INJECT_AFTER, "pre-link", "no-such-pass"}}});

  // Together first, so that they also share what is set up only once.
  std::vector<Outcome> outcomes(jobs.size());
  {
    std::latch start(std::ssize(jobs));
    std::vector<std::jthread> threads;
    threads.reserve(jobs.size());
    for (size_t index = 0; index < jobs.size(); ++index)
      threads.emplace_back([&, index] {
        start.arrive_and_wait();
        outcomes[index] = jobs[index].run();
      });
  }
  std::set<std::string> artifacts;
  for (size_t index = 0; index < jobs.size(); ++index) {
    const Outcome &outcome = outcomes[index];
    INFO(index, " ", jobs[index].target, ": ", outcome.diagnostics);
    CHECK(outcome.isDone == (index < sound));
    CHECK(outcome.diagnostics.empty() == outcome.isDone);
    CHECK(outcome.artifact.empty() != outcome.isDone);
    CHECK(bool(outcome == jobs[index].run()));
    artifacts.insert(outcome.artifact);
  }
  CHECK(artifacts.size() == sound + 1);
  CHECK(outcomes[sound].diagnostics.starts_with("memory.mlir:3:"));
  CHECK(outcomes[sound + 1].diagnostics.find("no-such-pass") !=
        std::string::npos);
}

TEST_CASE("options that make no sense are refused") {
  Job job{getTargets().front(), {{SLUICE_INJECT_BEFORE, "pre-link", nullptr}}};
  CHECK(job.run().diagnostics.find("edit 0 needs") != std::string::npos);
  sluice_compile_options_t options = {};
  CHECK(sluice_compile(nullptr) == SLUICE_INVALID_ARGUMENT);
  CHECK(sluice_compile(&options) == SLUICE_INVALID_ARGUMENT);
  options.size = sizeof(options);
  CHECK(sluice_compile(&options) == SLUICE_INVALID_ARGUMENT);
}

TEST_CASE(
    "the options of a later version are taken unless they set its fields") {
  struct {
    sluice_compile_options_t known;
    size_t added;
  } later = {};
  later.known.size = sizeof(later);
  later.known.input = "absent.mlir";
  later.known.output = "absent.sluice";
  CHECK(sluice_compile(&later.known) == SLUICE_COMPILE_FAILED);
  later.added = 1;
  CHECK(sluice_compile(&later.known) == SLUICE_INVALID_ARGUMENT);
}
