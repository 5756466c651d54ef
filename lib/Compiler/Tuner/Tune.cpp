// Spends a time budget on the hottest kernels, and writes down what it gains.

#include "sluice/Tuner/Tune.h"

#include "Candidates.h"
#include "Trials.h"

#include "sluice/Plan/Build/TargetSpec.h"
#include "sluice/Support/Output.h"

#include "mlir/Support/DebugStringHelper.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

#include <numeric>

using namespace mlir;
using namespace sluice;
using namespace sluice::tuner;
using llvm::formatv;
using llvm::WithColor;

/// A gain must be this large and this steady, or it is taken for noise.
static constexpr double kWinningRatio = 0.97, kWinningShare = 0.7;
/// A family with less of the program's time is not worth a trial.
static constexpr double kLeastShare = 0.005;

static bool isWin(const Duel &duel) {
  return duel.ratio < kWinningRatio && duel.wins >= kWinningShare;
}

static std::string describe(const Duel &duel) {
  return formatv("{0:f4} ms -> {1:f4} ms", duel.holder * 1e3,
                 duel.challenger * 1e3);
}

namespace {

/// The search for one family's config.
struct Search {
  unsigned family;
  /// Its time in the program, as far as that is known.
  double seconds;
  Candidates candidates;
  std::optional<Specimen> specimen = std::nullopt;
  /// The time that a trial may take.
  Seconds limit{};
  unsigned trials = 0;
  bool isOver = false;

  struct Winner {
    DeclaredConfigAttr config;
    Attempt attempt;
    /// Against the config that the search started with.
    Duel duel;
  };
  std::optional<Winner> winner = std::nullopt;

  /// Trials go to families in proportion to their time.
  double getUrgency() const { return isOver ? -1 : seconds / (trials + 4); }
};

class Tuner {
public:
  Tuner(Session &session, const TuneOptions &options, Clock::time_point start)
      : session(session), options(options), errors(session.errors),
        start(start), kernels(session), trials(kernels, options.threads) {}

  LogicalResult run();

private:
  Seconds getElapsed() const { return Clock::now() - start; }
  bool isInterrupted() const {
    return options.isInterrupted && options.isInterrupted();
  }
  bool isOver() const { return isInterrupted() || getElapsed() >= deadline; }
  const Family &getFamily(const Search &search) const {
    return kernels.getFamilies()[search.family];
  }
  bool hasWinner() const {
    return llvm::any_of(searches, [](auto &search) { return search.winner; });
  }

  void say(const Twine &text, bool isWanted = true);
  /// Nothing, with the reason in `why`, if the child fails or is ended.
  std::optional<Parcel> inChild(function_ref<Trials::Packed()> work,
                                Seconds limit = Seconds::max(),
                                bool quiet = true);
  LogicalResult profile();
  bool begin(Search &search);
  /// Whether the candidate is the new winner.
  bool tryCandidate(Search &search, DeclaredConfigAttr config);
  LogicalResult search();
  void review();
  /// Fails rather than lose an entry that the output has.
  LogicalResult readOutput();
  LogicalResult save();

  Session &session;
  const TuneOptions &options;
  raw_ostream &errors;
  Clock::time_point start;
  Seconds deadline = options.budget, lastSaid{};
  Kernels kernels;
  Trials trials;
  std::string why;

  /// The entries that the winners are added to.
  TuningFile kept;
  Parcel whole;
  std::vector<Profile> profiles;
  double totalSeconds = 0;
  std::vector<Search> searches;
  uint64_t tried = 0, lost = 0;
};

} // namespace

void Tuner::say(const Twine &text, bool isWanted) {
  if (!isWanted || (!options.showProgress && !options.showTrials))
    return;
  lastSaid = getElapsed();
  errors << formatv("[{0,5:f1} s] ", lastSaid.count()) << text << "\n";
}

std::optional<Parcel> Tuner::inChild(function_ref<Trials::Packed()> work,
                                     Seconds limit, bool quiet) {
  Clock::time_point begun = Clock::now();
  bool isEnded = false;
  errors.flush();
  ChildResult result = runInChild(
      [&](std::string &answer) {
        Trials::Packed packed = work();
        bool isDone = bool(packed);
        answer = isDone ? std::move(*packed) : toString(packed.takeError());
        errors.flush();
        return success(isDone);
      },
      quiet,
      [&] {
        return isEnded = isOver() || Seconds(Clock::now() - begun) > limit;
      });
  if (result.succeeded)
    return Parcel(result.answer);
  // After a crash, the answer is the id of a step or nothing.
  why = isEnded ? "it took too long"
        : StringRef(result.answer).contains(' ')
            ? result.answer
            : "it crashed" +
                  (result.answer.empty() ? "" : " in " + result.answer);
  return std::nullopt;
}

LogicalResult Tuner::profile() {
  std::vector<std::string> functions = kernels.getFunctions();
  auto refuse = [&](const Twine &message) {
    WithColor::error(errors) << message << "\n";
    return failure();
  };
  if (!options.function.empty()) {
    if (!llvm::is_contained(functions, options.function))
      return refuse("there is no public function " +
                    plan::quote(options.function) +
                    plan::suggest(options.function, functions));
    functions = {options.function};
  }
  if (functions.size() > 1 && !options.arguments.empty())
    return refuse("--input needs --function: there are " +
                  plan::quoteAll(functions));
  if (kernels.getFamilies().empty())
    return success();

  std::optional<Parcel> built = inChild([&] { return trials.buildWhole(); },
                                        Seconds::max(), /*quiet=*/false);
  if (!built)
    return isOver() ? success() : refuse("there is no program to tune");
  whole = std::move(*built);
  for (const std::string &function : functions) {
    if (std::optional<Parcel> parcel = inChild([&] {
          return trials.profile(whole.getValues<char>(0), function,
                                options.arguments);
        }))
      profiles.push_back({std::move(*parcel), function});
    else if (isOver())
      return success();
    else if (profiles.empty() && &function == &functions.back())
      return refuse("cannot time " + plan::quote(function) + ": " + why);
    else
      WithColor::warning(errors)
          << "cannot time " << plan::quote(function) << ": " << why << "\n";
  }

  std::vector<double> seconds(kernels.getFamilies().size());
  for (const Profile &profile : profiles)
    for (auto [sum, own] : llvm::zip_equal(seconds, profile.getSeconds()))
      sum += own;
  totalSeconds = std::accumulate(seconds.begin(), seconds.end(), 0.0);
  for (auto [position, family] : llvm::enumerate(kernels.getFamilies()))
    if (family.config && seconds[position] > kLeastShare * totalSeconds)
      searches.push_back({unsigned(position), seconds[position],
                          Candidates(family.kernels.front(), family.config)});
  say(formatv("the kernels take {0:f3} ms; {1} of {2} are worth tuning",
              totalSeconds * 1e3, searches.size(), seconds.size()));
  return success();
}

bool Tuner::begin(Search &search) {
  const std::string &key = getFamily(search).key;
  say(formatv("{0}: {1:p0} of the time", key, search.seconds / totalSeconds));
  auto hottest = std::ranges::max_element(profiles, {}, [&](auto &profile) {
    return profile.getSeconds()[search.family];
  });
  Seconds before = getElapsed();
  std::optional<Parcel> parcel = inChild([&] {
    return trials.takeSpecimen(whole.getValues<char>(0), hottest->getCall(),
                               search.family);
  });
  if (!parcel) {
    say(key + ": left as it is, since " + why, !isOver());
    return false;
  }
  search.specimen = {std::move(*parcel)};
  // Room for a slower compile, and for the rounds of a duel with a slow loser.
  search.limit =
      std::max(Seconds(1 + 16 * search.seconds) + 4 * (getElapsed() - before),
               options.budget / 20);
  return true;
}

bool Tuner::tryCandidate(Search &search, DeclaredConfigAttr config) {
  const Specimen &specimen = *search.specimen;
  SmallVector<Trials::Artifact> holders = {specimen.getArtifact()};
  if (search.winner)
    holders.insert(holders.begin(), search.winner->attempt.getArtifact());
  std::optional<Parcel> parcel = inChild(
      [&] {
        return trials.attempt(specimen, search.family, config, holders.front());
      },
      search.limit);
  // The fastest of many candidates is often just lucky. It must win a second,
  // longer comparison, and one against the initial config.
  if (Attempt first{parcel.value_or(Parcel())};
      parcel && !first.getDuels().empty() && isWin(first.getDuels().front()))
    parcel = inChild([&] {
      return trials.confirm(specimen, search.family, first.getArtifact(),
                            holders);
    });
  if (!parcel && isOver())
    return false;

  ++tried;
  ++search.trials;
  std::string name = getFamily(search).key + ": " + debugString(config);
  Attempt attempt{parcel.value_or(Parcel())};
  if (!parcel || attempt.getDuels().empty()) {
    ++lost;
    if (parcel)
      WithColor::warning(errors)
          << name << " gives another result, and is dropped\n";
    else
      say(name + " is dropped, since " + why, options.showTrials);
    return false;
  }
  ArrayRef<Duel> duels = attempt.getDuels();
  if (!llvm::all_of(duels, isWin)) {
    say(name + " is no better: " + describe(duels.front()), options.showTrials);
    return false;
  }
  say(name + " is faster: " + describe(duels.back()));
  search.seconds *= duels.front().ratio;
  search.winner = {config, attempt, duels.back()};
  search.candidates.moveTo(config);
  return true;
}

LogicalResult Tuner::search() {
  // The review repeats the work so far, and makes more calls.
  Seconds reserve =
      std::min(getElapsed() + Seconds(0.5 + 12 * totalSeconds), deadline / 3);
  while (!searches.empty() && tried < options.maxTrials && !isOver()) {
    Search &next = *std::ranges::max_element(searches, {}, &Search::getUrgency);
    if (next.isOver)
      break;
    DeclaredConfigAttr config = next.candidates.next();
    if (!config || (!next.specimen && !begin(next))) {
      next.isOver = true;
    } else if (tryCandidate(next, config)) {
      deadline = options.budget - reserve;
      if (options.output != "-" &&
          llvm::sys::fs::is_regular_file(options.output) && failed(save()))
        return failure();
    }
    say(formatv("{0} candidates tried, {1:f0} s left", tried,
                std::max((options.budget - getElapsed()).count(), 0.0)),
        getElapsed() - lastSaid > Seconds(2));
  }
  deadline = options.budget;
  return success();
}

/// Times the winners in the whole program, because a kernel that runs alone
/// always finds its operands in the caches.
void Tuner::review() {
  std::vector<DeclaredConfigAttr> configs(kernels.getFamilies().size());
  for (const Search &search : searches)
    if (search.winner)
      configs[search.family] = search.winner->config;
  auto calls = llvm::map_to_vector(profiles, std::mem_fn(&Profile::getCall));
  Seconds length = std::clamp(Seconds(40 * totalSeconds), Seconds(0.2),
                              std::max(options.budget / 20, Seconds(0.2)));
  std::optional<Parcel> parcel = inChild([&] {
    return trials.review(whole.getValues<char>(0), calls, configs, length);
  });
  if (!parcel && isOver())
    return say("the gains were measured only on kernels alone");
  if (!parcel)
    WithColor::warning(errors)
        << "the gains are dropped, since with all of them " << why << "\n";
  Attempt attempt{parcel.value_or(Parcel())};
  for (Search &search : searches) {
    if (!search.winner)
      continue;
    if (parcel && attempt.getDuels()[search.family].ratio < 1) {
      search.winner->duel = attempt.getDuels()[search.family];
      continue;
    }
    say(getFamily(search).key + ": no faster in the whole program, so dropped");
    search.winner.reset();
  }
}

LogicalResult Tuner::save() {
  TuningFile file = kept;
  for (const Search &search : searches)
    if (search.winner)
      file.set({plan::printTargetSpec(session.plan.target),
                getFamily(search).key, debugString(search.winner->config),
                describe(search.winner->duel)});
  return writeOutput(
      options.output,
      [&](raw_ostream &os) {
        file.print(os);
        return success();
      },
      errors);
}

LogicalResult Tuner::readOutput() {
  kept = session.tuning;
  if (options.output == "-" || !llvm::sys::fs::is_regular_file(options.output))
    return success();
  auto refuse = [&](const Twine &place, const Twine &message) {
    WithColor::error(errors, place.str()) << message << "\n";
    WithColor::note(errors) << "the output's entries are to be kept: mend or "
                               "remove it, or name another\n";
    return failure();
  };
  TextOrError text = TuningFile::readText(options.output);
  if (!text)
    return refuse(options.output, toString(text.takeError()));
  // Any other file is replaced, as an output is.
  StringRef contents = (*text)->getBuffer();
  if (!contents.contains("sluice-tuning") && !contents.contains("\nkernel "))
    return success();
  std::optional<TuningFile> older = TuningFile::parse(
      contents, [&](unsigned line, unsigned column, const Twine &message) {
        std::ignore = refuse(
            formatv("{0}:{1}:{2}", options.output, line, column), message);
      });
  if (!older)
    return failure();
  kept = std::move(*older);
  for (const TuningEntry &entry : session.tuning.entries)
    kept.set(entry);
  return success();
}

LogicalResult Tuner::run() {
  if (failed(readOutput()) || failed(kernels.prepare()) || failed(profile()))
    return failure();
  // Write the file now, so that an unwritable path fails before the search.
  bool hadFile = llvm::sys::fs::is_regular_file(options.output);
  if (options.output != "-" && !llvm::sys::fs::exists(options.output) &&
      failed(save()))
    return failure();
  if (failed(search()))
    return failure();
  bool foundAny = hasWinner();
  if (foundAny && !isInterrupted())
    review();

  if (tried == 0 && !isInterrupted() && isOver())
    WithColor::warning(errors)
        << "the budget ran out before the first candidate\n";
  say(formatv("{0}{1} candidates tried, {2} dropped; {3} kernels are faster",
              isInterrupted() ? "interrupted: " : "", tried, lost,
              llvm::count_if(searches, [](auto &one) { return one.winner; })));
  // With nothing to add, the file need not change.
  if (hadFile && !foundAny && session.tuning.entries.empty() &&
      (isInterrupted() || (tried == 0 && isOver()) || !kept.entries.empty())) {
    say(formatv("'{0}' is left as it is", options.output));
    return success();
  }
  return save();
}

LogicalResult sluice::tune(const Project &project, const TuneOptions &options,
                           raw_ostream &errors) {
  Clock::time_point start = Clock::now();
  StringRef mistake =
      options.plan.range.stop           ? "a search cannot stop at a step"
      : options.plan.targets.size() > 1 ? "a search takes one target"
      : !(options.budget.count() > 0)   ? "the budget must be positive"
      : llvm::sys::fs::is_directory(options.output) ? "the output is a folder"
                                                    : "";
  if (!mistake.empty()) {
    WithColor::error(errors) << mistake << "\n";
    return failure();
  }
  CompileOptions compile;
  compile.input = options.input;
  compile.sizes = options.sizes;
  // Of its inputs, it may replace only the file that it starts from.
  if (!llvm::sys::fs::equivalent(options.start, options.output))
    compile.output = options.output;
  compile.plan = options.plan;
  compile.tuning = options.start;
  Session session(project, compile, errors);
  if (failed(session.prepare()))
    return failure();
  return Tuner(session, options, start).run();
}
