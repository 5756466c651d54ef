// Follows ops and facts through a plan, from its input to what may be left.

#ifndef SLUICE_PLAN_CONTRACTS_WALK_H
#define SLUICE_PLAN_CONTRACTS_WALK_H

#include "sluice/Plan/Build/Plan.h"
#include "sluice/Plan/Contracts/Idle.h"
#include "sluice/Plan/Contracts/Story.h"
#include "sluice/Plan/Contracts/Summary.h"
#include "sluice/Plan/Contracts/Validate.h"

#include <utility>

namespace sluice::plan::contracts {

/// The IR that a plan is about to meet.
struct RealInput {
  Summary summary;
  /// The keys of the pipelines that can be selected for the IR. Empty: all.
  std::set<std::string> selectable;
};

/// What came of the shared steps that a plan starts with, for all its declared
/// inputs. Plans that start alike need not walk them again.
struct SharedStart {
  /// Null until a walk has filled this in. It must outlive this.
  const Plan *plan = nullptr;
  State state;
  History history;
  std::map<int, bool> idleSteps;
};

/// Tells places apart, even two in one flag.
inline std::string getPlace(const SourceLoc &loc) {
  return loc.line ? loc.str() : loc.file + ':' + std::to_string(loc.column);
}

/// One walk over a plan. Each step is visited once for each op that it is
/// nested on, and for each round of a Repeat, so the time is linear in the
/// steps, whatever the conditions.
class Walk {
public:
  /// Without `input`, starts from all that the plan declares. The steps at the
  /// places `refused` are already in error, so what they would do is not known.
  Walk(const Plan &plan, const Library &library, const RealInput *input,
       const std::set<std::string> &refused, Findings &findings)
      : plan(plan), library(library), input(input), refused(refused),
        findings(findings), outline(plan.steps),
        storyteller(library, outline, history, findings) {}

  /// Returns what is left at the end.
  State run(SharedStart *known = nullptr) {
    std::string scope = plan.anchor + '/';
    State state = walkStart(scope, input || !refused.empty() ? nullptr : known);
    walk(std::span(plan.steps).subspan(getStart(plan).size()), scope, state);
    State left = state;
    checkOutput(scope, state);
    for (const auto &[number, idle] : idleSteps)
      if (idle && (declaresInput() || looksMisplaced(number, left)))
        reportIdle(*outline.items[number].step);
    return left;
  }

  /// A search takes one step at a time instead: from `start`, through `follow`,
  /// to `finish`. These return the errors, and do not tell them.
  State start() {
    std::string scope = plan.anchor + '/';
    State state = input ? getRealState(input->summary, library, history)
                        : getDeclaredState(library.getOpSet(plan.input), scope,
                                           plan.loc, library, history);
    if (!input && plan.input.empty())
      state.uncheckedScopes.insert(scope);
    return state;
  }
  /// The state of IR that a run has left.
  State resume(const Summary &summary) {
    return getRealState(summary, library, history);
  }
  /// `step` need not be in the plan, but must outlive the walk. A nest whose op
  /// is absent gives a violation without a clause.
  std::vector<Violation> follow(const Step &step, State &state) {
    outline.add(step);
    errors.emplace();
    walk({&step, 1}, plan.anchor + '/', state);
    return *std::exchange(errors, std::nullopt);
  }
  std::vector<Violation> finish(State state) {
    errors.emplace();
    checkOutput(plan.anchor + '/', state);
    return *std::exchange(errors, std::nullopt);
  }

private:
  /// Whether the plan says what it is for. If so, a step that is idle is idle
  /// for every input. If not, it may be there for other inputs than this one.
  bool declaresInput() const { return !plan.input.empty(); }

  /// Whether the step being visited is part of a pipeline that was written for
  /// any input, and not for this plan.
  bool isGeneral() const { return includes != 0 && !declaresInput(); }

  static std::span<const Step> getStart(const Plan &of) {
    return {of.steps.begin(),
            std::ranges::find_if(of.steps, [](const Step &step) {
              return !step.planned.shared;
            })};
  }

  /// Whether walks of two lists of steps do the same, whatever their targets.
  bool walkAlike(std::span<const Step> ours,
                 std::span<const Step> theirs) const {
    return std::ranges::equal(ours, theirs, [&](const Step &a, const Step &b) {
      bool readsOptions =
          a.kind == Step::Kind::Assume || a.kind == Step::Kind::Repeat;
      if (const Contract *contract = library.findContract(a.name))
        forEachClause(contract->clauses, [&](const Clause &clause) {
          readsOptions |= !clause.optionTests.empty() || !clause.value.empty();
        });
      return a.kind == b.kind && a.kind != Step::Kind::If && a.name == b.name &&
             a.name != kTransformScriptFlag &&
             a.planned.disabled == b.planned.disabled &&
             (!readsOptions || a.options == b.options) &&
             walkAlike(a.steps, b.steps);
    });
  }

  State walkStart(const std::string &scope, SharedStart *known) {
    if (known && known->plan && known->plan->anchor == plan.anchor &&
        known->plan->input == plan.input &&
        walkAlike(getStart(*known->plan), getStart(plan))) {
      idleSteps = known->idleSteps;
      history = known->history;
      for (Origin &origin : history)
        if (origin.loc == known->plan->loc)
          origin.loc = plan.loc;
      return known->state;
    }
    State state = start();
    // Findings name their own plan's steps, so each plan must find them anew.
    size_t reports = findings.all().size() + findings.errorCount();
    walk(getStart(plan), scope, state);
    if (known && !getStart(plan).empty() &&
        reports == findings.all().size() + findings.errorCount())
      *known = {&plan, state, history, idleSteps};
    return state;
  }

  void walk(std::span<const Step> steps, const std::string &scope,
            State &state) {
    for (const Step &step : steps) {
      if (step.planned.disabled)
        continue;
      if ((step.kind == Step::Kind::Pass || step.kind == Step::Kind::Nest) &&
          !refused.empty() && refused.contains(getPlace(step.loc))) {
        Transfer(library, state, history, scope, kInput).applyUnchecked();
        continue;
      }
      switch (step.kind) {
      case Step::Kind::Pass:
      case Step::Kind::Stage:
        visitPass(step, scope, state);
        break;
      case Step::Kind::Nest:
        visitNest(step, scope, state);
        break;
      case Step::Kind::If:
        visitCondition(step, scope, state);
        break;
      case Step::Kind::Select:
        visitSelect(step, scope, state);
        break;
      case Step::Kind::Repeat:
        visitRepeat(step, scope, state);
        break;
      case Step::Kind::Assume:
        visitAssumption(step, scope, state);
        break;
      default:
        includes += step.kind == Step::Kind::Group;
        walk(step.steps, scope, state);
        includes -= step.kind == Step::Kind::Group;
      }
    }
  }

  void visitPass(const Step &step, const std::string &scope, State &state) {
    if (const Contract *contract = library.findContractOf(step))
      return apply(*contract, step, scope, state);
    findings.warning("unchecked-pass", step.loc,
                     quote(step.name) +
                         " has no contract, so it may remove or introduce any "
                         "op where it runs");
    Transfer(library, state, history, scope, outline.numbers.at(&step))
        .applyUnchecked();
  }

  void apply(const Contract &contract, const Step &step,
             const std::string &scope, State &state) {
    int number = outline.numbers.at(&step);
    Transfer transfer(library, state, history, scope, number);
    transfer.apply(contract, step.options);
    for (Violation &violation : transfer.violations)
      report(std::move(violation), {number, step.loc, scope, path});
    if (errors)
      return;
    for (const std::string &message : transfer.unchecked)
      findings.warning("unchecked-pass", step.loc, message);
    if (step.kind != Step::Kind::Select)
      noteWork(number,
               transfer.foundWork || !transfer.soughtWork ||
                   !transfer.violations.empty() || state.isUnchecked(scope) ||
                   isGeneral() ||
                   (!declaresInput() &&
                    Purpose(contract, library).isNamedIn(state, scope)));
  }

  void visitAssumption(const Step &step, const std::string &scope,
                       State &state) {
    int number = outline.numbers.at(&step);
    Transfer transfer(library, state, history, scope, number);
    std::string absent = step.getOption("absent");
    bool useful = !checkOpSet(absent, step.loc, library, findings);
    useful |= !transfer.remove(library.getOpSet(absent)).empty();
    for (const std::string &fact : splitWords(step.getOption("holds"))) {
      useful |= !transfer.establish(fact).empty();
      if (library.findFact(fact))
        continue;
      useful = true;
      findings.error("bad-contract", step.loc,
                     "there is no fact " + quote(fact) +
                         suggest(fact, library.getSet().facts.keys()));
    }
    noteWork(number, useful || state.isUnchecked(scope));
  }

  void visitNest(const Step &step, const std::string &scope, State &state) {
    if (step.name == "any") {
      for (const std::string &inner : state.getInnerScopes(scope))
        walk(step.steps, inner, state);
      return;
    }
    std::string inner = scope + step.name + '/';
    if (state.hasScope(inner) || state.isUnchecked(scope))
      return walk(step.steps, inner, state);
    if (isLaterRound || isGeneral() || (errors && !declaresInput()))
      return;
    // This input has no such op at all. If that matters, the goal will show it.
    if (!declaresInput() && !plan.output.empty() && !hasSeen(step.name))
      return;
    bool runsSomething = false;
    walkEnabled(step.steps, [&](const Step &inside) {
      if (inside.kind != Step::Kind::Pass && inside.kind != Step::Kind::Stage)
        return;
      const Contract *contract = library.findContractOf(inside);
      // An empty nest is a mistake only if a pass in it misses work outside it.
      auto missesWork = [&](const Purpose &purpose) {
        return !purpose.cleansUp() && purpose.hasWorkIn(state, scope);
      };
      runsSomething |= declaresInput() || !contract ||
                       missesWork(Purpose(*contract, library));
    });
    if (runsSomething && errors)
      errors->push_back({nullptr, {}});
    else if (runsSomething)
      reportAbsentNest(step, scope, state);
  }

  void visitCondition(const Step &step, const std::string &scope,
                      State &state) {
    int outcome = outline.getOutcome(step.branching().condition);
    if (std::ranges::binary_search(path, outcome))
      return walk(step.steps, scope, state);
    if (std::ranges::binary_search(path, -outcome))
      return walk(step.otherwise(), scope, state);

    auto take = [&](std::span<const Step> steps, int taken, State &on) {
      path.insert(std::ranges::lower_bound(path, taken), taken);
      on.assumeOutcome(taken);
      walk(steps, scope, on);
      on.addGuard(taken);
      std::erase(path, taken);
    };
    State otherwise = state;
    take(step.steps, outcome, state);
    take(step.otherwise(), -outcome, otherwise);
    state.join(otherwise);
  }

  /// A round that changes nothing stands for all later ones, so what is left is
  /// what the last round that the bound allows would leave.
  void visitRepeat(const Step &step, const std::string &scope, State &state) {
    bool wasLaterRound = isLaterRound;
    for (int round = 0;; ++round) {
      State before = state;
      walk(step.steps, scope, state);
      if (state.hasSameSites(before) || round == getMaxIterations(step) ||
          spareRounds-- <= 0)
        break;
      isLaterRound = true;
    }
    isLaterRound = wasLaterRound;
  }

  void visitSelect(const Step &step, const std::string &scope, State &state) {
    // A project may say what must have been done for there to be a choice.
    if (const Contract *contract = library.findContract(kSelectPipelineFlag);
        contract && !refused.contains(getPlace(step.loc)))
      apply(*contract, step, scope, state);

    std::vector<const Step *> alternatives;
    for (const Step &alternative : step.steps)
      if (input && !alternative.planned.disabled &&
          input->selectable.contains(alternative.getPipeline()))
        alternatives.push_back(&alternative);
    // An op that is there takes some pipeline, even if none was foreseen.
    if (alternatives.empty())
      for (const Step &alternative : step.steps)
        if (!alternative.planned.disabled)
          alternatives.push_back(&alternative);

    std::optional<State> joined;
    for (const Step *alternative : alternatives) {
      State branch = alternative == alternatives.back()
                         ? std::exchange(state, {})
                         : State(state);
      walk(alternative->steps, scope, branch);
      if (joined)
        joined->join(branch);
      else
        joined = std::move(branch);
    }
    if (joined)
      state = std::move(*joined);
  }

  void checkOutput(const std::string &scope, State &state) {
    int end = outline.items.size();
    Transfer transfer(library, state, history, scope, end);
    transfer.apply(library.getGoal(plan.output), {});
    const Contract *goal = library.getSet().goals.lookup(plan.output);
    for (Violation &violation : transfer.violations)
      report(std::move(violation), {end, plan.loc, scope, {}, goal});
  }

  void report(Violation violation, const Demand &demand) {
    if (!errors)
      return storyteller.tell(violation, demand);
    std::erase_if(violation.found,
                  [](const auto &entry) { return !isError(entry.second); });
    if (!violation.found.empty())
      errors->push_back(std::move(violation));
  }

  /// Whether a step that is idle for this input was meant to work on it: it
  /// lowers ops that come later and are then left, or it optimizes ops that are
  /// there at another time. It is not if the same pass works elsewhere.
  bool looksMisplaced(int number, const State &left) const {
    const Step &step = *outline.items[number].step;
    if (step.kind == Step::Kind::Assume)
      return true;
    for (int other : outline.stepsOfPass.at(step.name))
      if (idleSteps.contains(other) && !idleSteps.at(other))
        return false;
    Purpose purpose(*library.findContractOf(step), library);
    if (purpose.onlyOptimizes())
      return std::ranges::any_of(history, [&](const Origin &origin) {
        return origin.certainty != Certainty::Rare && purpose.names(origin.op);
      });
    return std::ranges::any_of(left.ops, [&](const Entry &entry) {
      return isError(entry.second) && purpose.lowers(entry.first) &&
             history[entry.second.origin].step > number;
    });
  }

  /// A step is idle if it has nothing to do wherever it is visited.
  void noteWork(int number, bool works) {
    idleSteps.try_emplace(number, true).first->second &= !works;
  }

  void reportIdle(const Step &step) {
    if (step.kind == Step::Kind::Assume) {
      findings.warning("idle-step", step.loc,
                       "this assumption waives nothing where it stands");
      return;
    }
    const Contract &contract = *library.findContractOf(step);
    std::vector<std::string> wanted = Purpose(contract, library).spell();
    Finding &finding =
        findings.warning("idle-step", step.loc,
                         describe(step) + " can do nothing where it stands");
    if (!wanted.empty())
      finding.note(contract.loc, "it works on " + quoteAll(wanted, "and", 4));
  }

  void reportAbsentNest(const Step &step, const std::string &scope,
                        const State &state) {
    std::string_view parent =
        std::string_view(scope).substr(getOuterScope(scope).size());
    parent.remove_suffix(1);
    Finding finding{declaresInput() ? Severity::Error : Severity::Warning,
                    "absent-nest",
                    step.loc,
                    "no " + quote(step.name) + " can be directly inside " +
                        quote(parent) + " here, so these steps never run",
                    {}};
    auto other = state.ops.lower_bound({step.name, plan.anchor, 0});
    if (other != state.ops.end() && other->first.op == step.name) {
      std::string place = other->first.scope;
      place.pop_back();
      finding.note(step.loc, "there is one inside " + quote(place));
    } else if (const Step *remover = findRemover(step)) {
      finding.note(remover->loc, describe(*remover) + " has removed it");
    }
    findings.add(std::move(finding));
  }

  bool hasSeen(const std::string &op) {
    for (; namedOrigins < history.size(); ++namedOrigins)
      opsSeen.insert(history[namedOrigins].op);
    return opsSeen.contains(op);
  }

  /// The last step before a nest that lowers its op, if the op was ever there.
  const Step *findRemover(const Step &nest) {
    if (!hasSeen(nest.name))
      return nullptr;
    int position = outline.numbers.at(&nest), last = -1;
    for (const auto &[pass, numbers] : outline.stepsOfPass) {
      const Contract *contract = library.findContract(pass);
      auto after = std::ranges::lower_bound(numbers, position);
      if (!contract || after == numbers.begin() ||
          outline.items[after[-1]].disabled)
        continue;
      forEachClause(contract->clauses, [&](const Clause &clause) {
        bool removes = clause.kind == Clause::Kind::Becomes ||
                       (clause.kind == Clause::Kind::Lowers &&
                        !library.getOpSet(clause.mayAdd).keepsSource());
        if (removes &&
            library.getOpSet(clause.ops).contains({nest.name, "", 0}))
          last = std::max(last, after[-1]);
      });
    }
    return last < 0 ? nullptr : outline.items[last].step;
  }

  const Plan &plan;
  const Library &library;
  const RealInput *input;
  const std::set<std::string> &refused;
  Findings &findings;
  Outline outline;
  History history;
  Storyteller storyteller;
  /// The outcomes of the conditions around the step being visited.
  Guard path;
  /// How many included pipelines are around the step being visited.
  int includes = 0;
  /// Whether a Repeat around the step being visited has had its first round.
  bool isLaterRound = false;
  /// Bounds the walk where contracts undo each other in nested Repeats.
  int spareRounds = 256;
  std::map<int, bool> idleSteps;
  /// Set while a search takes a step.
  std::optional<std::vector<Violation>> errors;
  /// The ops of the first `namedOrigins` links of the history.
  std::set<std::string> opsSeen;
  size_t namedOrigins = 0;
};

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_WALK_H
