// Turns the C API's options into those of `sluice::compile`.

#include "sluice/CAPI/compiler.h"

#include "sluice/Compiler/Compile.h"
#include "sluice/Compiler/Registration.h"
#include "sluice/Plan/Model/Step.h"

#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <mutex>

using namespace llvm;
using namespace sluice;

namespace {
/// LLVM installs handlers for a dozen signals, to remove its temporary files,
/// and never uninstalls them. This restores the caller's handlers when the last
/// compile ends.
class SignalLoan {
public:
  SignalLoan() {
    std::lock_guard lock(mutex);
    ++count;
  }
  ~SignalLoan() {
    std::lock_guard lock(mutex);
    if (--count == 0)
      sys::unregisterHandlers();
  }

private:
  static inline std::mutex mutex;
  static inline unsigned count = 0;
};
} // namespace

static std::vector<std::string> readList(const char *const *list) {
  std::vector<std::string> strings;
  for (; list && *list; ++list)
    strings.emplace_back(*list);
  return strings;
}

static std::optional<plan::Edit> readEdit(const sluice_edit_t &edit) {
  using Kind = plan::Edit::Kind;
  if (!edit.step)
    return std::nullopt;
  plan::SourceLoc loc{edit.step, 0, 1};
  if (edit.kind == SLUICE_DISABLE_PASS)
    return plan::Edit{Kind::Disable, edit.step, {}, {}, loc};
  if (StringRef(edit.passes).trim().empty() ||
      (edit.kind != SLUICE_INJECT_BEFORE && edit.kind != SLUICE_INJECT_AFTER))
    return std::nullopt;
  return plan::Edit{edit.kind == SLUICE_INJECT_BEFORE ? Kind::InjectBefore
                                                      : Kind::InjectAfter,
                    edit.step,
                    {plan::makeStep(plan::Step::Kind::Text, edit.passes, {},
                                    {edit.passes, 0, 1})},
                    {},
                    loc};
}

static sluice_status_t compileWith(const sluice_compile_options_t &given,
                                   raw_ostream &errors) {
  auto refuse = [&](const Twine &message) {
    WithColor::error(errors) << message << "\n";
    return SLUICE_INVALID_ARGUMENT;
  };
  if (!given.input || !given.output)
    return refuse("the options must name an input and an output");

  Project project = getSluiceProject();
  CompileOptions options;
  options.output = given.output;
  if (given.source)
    project.readInput = [&](StringRef, SourceMgr &sources,
                            const mlir::ParserConfig &config) {
      StringRef text(static_cast<const char *>(given.source),
                     given.source_size);
      return readProgram(
          MemoryBuffer::getMemBuffer(text, given.input,
                                     /*RequiresNullTerminator=*/false),
          sources, config);
    };
  else
    options.input = given.input;
  options.tuning = StringRef(given.tuning);
  options.probe = given.probe;
  options.sizes = readList(given.sizes);
  if (given.progress) {
    options.progressDelay = std::chrono::seconds(1);
    options.progressStream = &errs();
  }

  PlanOptions &plan = options.plan;
  plan.targets = readList(given.targets);
  plan.tdFiles = readList(given.td_files);
  plan.load.includeDirs = readList(given.include_dirs);
  plan.load.addDefaults("");
  plan.verify = !given.no_verify;
  plan.audit = given.audit;
  for (size_t index = 0; index < given.edit_count; ++index) {
    auto edit = given.edits ? readEdit(given.edits[index]) : std::nullopt;
    if (!edit)
      return refuse("edit " + Twine(index) +
                    " needs a kind, a step and, to inject, passes");
    plan.edits.push_back(std::move(*edit));
  }
  SignalLoan loan;
  return succeeded(compile(project, options, errors)) ? SLUICE_OK
                                                      : SLUICE_COMPILE_FAILED;
}

/// The options of a caller that was built with any version of the header.
static std::optional<sluice_compile_options_t>
readOptions(const sluice_compile_options_t *given) {
  constexpr size_t kFirstSize =
      offsetof(sluice_compile_options_t, context) + sizeof(void *);
  if (!given || given->size < kFirstSize)
    return std::nullopt;
  sluice_compile_options_t options = {};
  ArrayRef bytes(reinterpret_cast<const char *>(given), given->size);
  size_t known = std::min(given->size, sizeof options);
  if (any_of(bytes.drop_front(known), [](char byte) { return byte != 0; }))
    return std::nullopt;
  std::memcpy(&options, given, known);
  return options;
}

sluice_status_t sluice_compile(const sluice_compile_options_t *options) {
  std::optional<sluice_compile_options_t> given = readOptions(options);
  if (!given) {
    std::fputs("error: the options of sluice_compile are null, have no 'size', "
               "or set a field of a later version\n",
               stderr);
    return SLUICE_INVALID_ARGUMENT;
  }
  std::string text;
  raw_string_ostream errors(text);
  sluice_status_t status = compileWith(*given, errors);
  if (!given->on_diagnostics)
    std::fwrite(text.data(), 1, text.size(), stderr);
  else if (!text.empty())
    given->on_diagnostics(given->context, text.c_str(), text.size());
  return status;
}
