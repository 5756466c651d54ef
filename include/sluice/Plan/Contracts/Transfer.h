// What a contract does to a state. The verifier applies it to what may be
// there, and the audit to what really is.

#ifndef SLUICE_PLAN_CONTRACTS_TRANSFER_H
#define SLUICE_PLAN_CONTRACTS_TRANSFER_H

#include "sluice/Plan/Contracts/Conventions.h"
#include "sluice/Plan/Contracts/Doubt.h"

#include <optional>
#include <utility>

namespace sluice::plan::contracts {

/// A clause whose demand is not met, with the ops that it rejects, the fact
/// that it misses, or the convention that it goes against.
struct Violation {
  const Clause *clause;
  Found found;
  /// What a `Uses` chose.
  std::string value = {};
};

/// One step's effect on a state, inside the scope that the step is anchored on.
class Transfer {
public:
  Transfer(const Library &library, State &state, History &history,
           std::string scope, int step)
      : library(library), state(state), history(history),
        scope(std::move(scope)), step(step) {}

  void apply(const Contract &contract, const OptionValues &options) {
    pass = contract.name;
    apply(contract.clauses, options, Certainty::Must);
  }

  /// A pass of which nothing is known may have removed or introduced anything.
  void applyUnchecked() { doubtAll(state, scope, step); }

  /// Takes the ops of `set` out of the state, and returns them.
  Found remove(const OpSet &set) {
    Found found;
    for (auto it : state.find(set, scope)) {
      found.emplace_back(*it);
      state.ops.erase(it);
    }
    eraseContents(found);
    return found;
  }

  /// Returns all ops but those of `set`, and keeps them from being reported
  /// again.
  Found setAsideAllBut(const OpSet &set) {
    std::vector<Sites::iterator> others;
    for (auto it = state.ops.begin(); it != state.ops.end(); ++it)
      if (it->first.scope.starts_with(scope) && !set.contains(it->first))
        others.push_back(it);
    return setAside(others);
  }

  /// Makes a fact hold in the scope, and returns where it did not.
  Found establish(const std::string &fact) {
    Found missing;
    Sites &facts = state.missingFacts;
    for (auto it = facts.lower_bound({fact, "", 0});
         it != facts.end() && it->first.op == fact;) {
      if (!overlap(it->first.scope, scope)) {
        ++it;
        continue;
      }
      missing.emplace_back(*it);
      it = facts.erase(it);
    }
    // The fact is still missing beside this scope.
    for (const auto &[site, presence] : missing)
      for (std::string_view inner = scope; inner.size() > site.scope.size();
           inner = getOuterScope(inner))
        for (const std::string &other :
             state.getInnerScopes(getOuterScope(inner)))
          if (other != inner)
            merge(facts, {fact, other, kBeside}, presence);
    return missing;
  }

  std::vector<Violation> violations;
  /// The clauses that applied to something.
  std::vector<const Clause *> applied;
  /// What the step runs that has no contract, each as a sentence.
  std::vector<std::string> unchecked;
  /// Whether some clause looked for ops to work on, and whether one had
  /// anything to do.
  bool soughtWork = false, foundWork = false;

private:
  /// Marks a fact that is missing from a scope only because it was established
  /// in a neighbouring one. A step around both does not miss it: a pass on each
  /// function is not expected to have also run on whatever else the module
  /// nests.
  static constexpr Tags kBeside = 1;

  void apply(const std::vector<Clause> &clauses, const OptionValues &options,
             Certainty limit) {
    for (const Clause &clause : clauses) {
      if (clause.kind != Clause::Kind::When) {
        apply(clause, options, limit);
        continue;
      }
      if (!passesOptionTests(clause, options) ||
          (!clause.absentOps.empty() &&
           getCertainty(clause.absentOps, Certainty::May) > Certainty::Rare))
        continue;
      bool wasGuess = isGuess;
      isGuess |= !clause.absentOps.empty() && state.isUnchecked(scope);
      if (std::optional<Certainty> met = getCertainty(clause.ops, limit))
        apply(clause.clauses, options, *met);
      else
        soughtWork = true;
      isGuess = wasGuess;
    }
  }

  /// How surely one of `ops` is there, as far as `limit`. No set at all is a
  /// condition that always holds.
  std::optional<Certainty> getCertainty(const std::string &ops,
                                        Certainty limit) {
    if (ops.empty())
      return limit;
    std::optional<Certainty> best;
    state.visitUntil(library.getOpSet(ops), scope, [&](Sites::iterator it) {
      best =
          std::max(best, std::optional(std::min(it->second.certainty, limit)));
      return best == limit;
    });
    return best;
  }

  /// `limit` is how surely the clause applies.
  void apply(const Clause &clause, const OptionValues &options,
             Certainty limit) {
    const OpSet &ops = library.getOpSet(clause.ops);
    switch (clause.kind) {
    case Clause::Kind::Rejects:
      return reject(clause, setAside(state.find(ops, scope)), limit);
    case Clause::Kind::Accepts:
      return reject(clause, setAsideAllBut(ops), limit);
    case Clause::Kind::Needs:
    case Clause::Kind::Establishes:
    case Clause::Kind::Destroys:
      if (std::optional<Certainty> met = getCertainty(clause.ops, limit))
        applyToFact(clause, *met);
      return;
    case Clause::Kind::Uses:
      if (limit != Certainty::Rare)
        use(clause, options);
      return;
    case Clause::Kind::Fails:
      return reject(clause, {{{"*", scope, 0}, {}}},
                    isGuess ? Certainty::Rare : limit);
    case Clause::Kind::Runs:
      if (const std::vector<Step> *steps =
              library.getPipeline(substituteOptions(clause.value, options)))
        return run(*steps, limit);
      return applyUnchecked();
    case Clause::Kind::MayUse:
      applied.push_back(&clause);
      foundWork = true;
      if (clause.value == "*") {
        if (!clause.reason.empty())
          unchecked.push_back(clause.reason);
        return applyUnchecked();
      }
      unchecked.push_back(describeBounds(pass, splitWords(clause.value)));
      return doubtWithin(library.getReach(clause.value), state, history, scope,
                         step);
    default:
      return rewrite(clause, ops, limit);
    }
  }

  void run(const std::vector<Step> &steps, Certainty limit) {
    for (const Step &inner : steps) {
      if (spareRuns-- <= 0)
        return applyUnchecked();
      if (inner.kind == Step::Kind::Nest) {
        for (std::string nested : state.getInnerScopes(scope)) {
          if (inner.name != "any" && nested != scope + inner.name + '/')
            continue;
          std::swap(scope, nested);
          run(inner.steps, limit);
          std::swap(scope, nested);
        }
      } else if (const Contract *contract = library.findContractOf(inner)) {
        std::string_view outer = std::exchange(pass, contract->name);
        apply(contract->clauses, inner.options, limit);
        pass = outer;
      } else {
        unchecked.push_back(quote(inner.name) + " has no contract");
        applyUnchecked();
      }
    }
  }

  void use(const Clause &clause, const OptionValues &options) {
    const Convention *convention =
        library.getSet().conventions.lookup(clause.target);
    if (!convention)
      return;
    std::string value =
        normalize(*convention, substituteOptions(clause.value, options));
    Found others = adopt(
        *convention, value,
        findPlaces(*convention, library.getOpSet(clause.ops), state, scope),
        state, history, step);
    if (!others.empty())
      violations.push_back({&clause, std::move(others), std::move(value)});
  }

  void reject(const Clause &clause, Found found, Certainty limit) {
    for (auto &[site, presence] : found)
      presence.certainty = std::min(presence.certainty, limit);
    settleStandIns(found);
    if (!found.empty())
      violations.push_back({&clause, std::move(found)});
  }

  void applyToFact(const Clause &clause, Certainty certainty) {
    applied.push_back(&clause);
    if (clause.kind == Clause::Kind::Needs) {
      // Establishing it here keeps later steps from repeating the finding.
      Found missing = establish(clause.target);
      std::erase_if(missing, [&](const auto &entry) {
        return entry.first.tags == kBeside &&
               entry.first.scope.size() > scope.size();
      });
      return reject(clause, std::move(missing), certainty);
    }
    foundWork = true;
    if (clause.kind == Clause::Kind::Establishes) {
      establish(clause.target);
      return;
    }
    history.push_back({step, clause.target, certainty, kNoOrigin, {}});
    merge(state.missingFacts, {clause.target, scope, 0},
          {certainty, OriginId(history.size() - 1), {}, kInput});
  }

  void rewrite(const Clause &clause, const OpSet &ops, Certainty limit) {
    soughtWork = true;
    bool changes = clause.kind != Clause::Kind::Rewrites ||
                   !clause.mustAdd.empty() || !clause.mayAdd.empty() ||
                   !clause.rarelyAdd.empty();
    std::vector<Sites::iterator> matches;
    if (changes)
      matches = state.find(ops, scope);
    if (changes ? matches.empty() && !clause.ops.empty()
                : !getCertainty(clause.ops, Certainty::Rare))
      return;
    foundWork = true;
    applied.push_back(&clause);
    if (!changes)
      return;

    // Most clauses only add ops, which depends on the kinds of source alone.
    bool needsEach = clause.kind != Clause::Kind::Rewrites;
    for (const std::string *outputs :
         {&clause.mustAdd, &clause.mayAdd, &clause.rarelyAdd})
      needsEach |= outputs->find('=') != std::string::npos;
    Found unlike = dropAlike(matches), sources;
    sources.reserve(needsEach ? matches.size() : 0);
    for (size_t i = 0; needsEach && i < matches.size(); ++i)
      sources.emplace_back(*matches[i]);
    if (clause.ops.empty())
      sources = unlike = {{Site{"", scope, 0}, Presence()}};

    // A clause that only rarely applies cannot be trusted to remove anything.
    // But it does settle an op in doubt, which is most often why it is rare.
    bool removes = clause.removesOps() && limit != Certainty::Rare;
    if (clause.removesOps() && !removes)
      for (auto it : matches)
        if (it->second.certainty == Certainty::Rare)
          it->second.doubtedBy = kInput;
    if (removes && clause.kind == Clause::Kind::UsuallyLowers)
      setAside(matches);
    else if (removes)
      for (auto it : matches)
        state.ops.erase(it);

    if (clause.kind == Clause::Kind::Becomes)
      for (const auto &[site, presence] : sources)
        rename(site, presence, clause.target, limit);
    introduce(sources, unlike, clause.mustAdd, Certainty::Must, limit);
    introduce(sources, unlike, clause.mayAdd, Certainty::May, limit);
    introduce(sources, unlike, clause.rarelyAdd, Certainty::Rare, limit);
    if (removes)
      eraseContents(sources);
  }

  /// Keeps one of each set of ops that differ only in name, and so give rise to
  /// the same ops. It is one with a whole name, if there is one.
  static Found dropAlike(const std::vector<Sites::iterator> &sources) {
    Found unlike;
    for (auto it : sources) {
      const Entry &source = *it;
      auto alike = std::ranges::find_if(unlike, [&](const auto &other) {
        return other.first.tags == source.first.tags &&
               other.second.certainty == source.second.certainty &&
               other.second.doubtedBy == source.second.doubtedBy &&
               other.second.guard == source.second.guard &&
               other.first.scope == source.first.scope;
      });
      if (alike == unlike.end())
        unlike.emplace_back(source);
      else if (alike->first.op.ends_with('*'))
        *alike = source;
    }
    return unlike;
  }

  void introduce(const Found &sources, const Found &unlike,
                 const std::string &outputs, Certainty declared,
                 Certainty limit) {
    if (outputs.empty())
      return;
    lastAdded.reset();
    // One site serves all, so that its strings are allocated once.
    Site site;
    for (const Term &term : library.getOpSet(outputs).terms) {
      Tags inherited =
          term.isSourceOp() ? ~Tags(0) : library.getInheritedTags(term.name);
      for (const auto &[source, presence] :
           term.isSourceOp() ? sources : unlike) {
        site.op = term.isSourceOp() ? source.op : term.name;
        site.scope = source.scope;
        site.tags = ((source.tags & inherited) | term.with) & ~term.without;
        if (site.op.empty())
          continue;
        for (unsigned i = 0;
             i < term.levelsUp && site.scope.size() > scope.size(); ++i)
          site.scope.resize(getOuterScope(site.scope).size());
        for (const std::string &parent : term.path) {
          Certainty likely = std::min(declared, Certainty::May);
          site.scope.append(parent).push_back('/');
          if (state.getCertaintyOfScope(site.scope) <
              std::min({likely, presence.certainty, limit}))
            add({parent, std::string(getOuterScope(site.scope)), 0}, presence,
                likely, limit);
          state.holders.insert(parent);
        }
        auto place = [&] {
          if (term.isSourceOp() && declared != Certainty::Rare &&
              limit != Certainty::Rare)
            merge(state.ops, site, presence);
          else
            add(site, presence, declared, limit);
        };
        place();
        if (term.maybe) {
          site.tags |= term.maybe;
          place();
        }
      }
    }
  }

  /// Adds an op that this step makes from one that is there as `source` says.
  void add(const Site &site, const Presence &source, Certainty declared,
           Certainty limit) {
    Presence presence = source;
    presence.certainty = std::min({source.certainty, declared, limit});
    // Clauses mostly add ops that are there already, and in the map's order.
    auto old = lastAdded ? std::next(*lastAdded) : state.ops.end();
    bool isNew = false;
    if (old == state.ops.end() || old->first != site)
      std::tie(old, isNew) = state.ops.try_emplace(site);
    lastAdded = old;
    if (declared == Certainty::Rare || source.certainty != Certainty::Rare)
      presence.doubtedBy = kInput;
    if (isThereEitherWay(site, presence, state, history)) {
      presence.certainty = Certainty::May;
      presence.doubtedBy = kInput;
    }
    if (isNew || old->second.certainty < presence.certainty ||
        presence.doubtedBy != old->second.doubtedBy) {
      presence.origin = history.size();
      history.push_back({step, site.op, declared, source.origin, {}});
    }
    if (isNew)
      old->second = std::move(presence);
    else
      merge(old->second, presence);
  }

  /// Adds an op named `name` with the tags and the contents of `site`.
  void rename(const Site &site, const Presence &presence,
              const std::string &name, Certainty limit) {
    Site renamed{name, site.scope, site.tags};
    state.holders.insert(name);
    lastAdded.reset();
    add(renamed, presence, Certainty::Must, limit);
    std::string from = site.getInnerScope(), to = renamed.getInnerScope();
    for (Sites *sites : {&state.ops, &state.missingFacts, &state.conventions}) {
      Found contents;
      for (const Entry &entry : *sites)
        if (entry.first.scope.starts_with(from))
          contents.emplace_back(entry);
      for (auto &[inner, innerPresence] : contents) {
        inner.scope.replace(0, from.size(), to);
        merge(*sites, inner, innerPresence);
      }
    }
    if (state.uncheckedScopes.contains(from))
      state.uncheckedScopes.insert(to);
  }

  /// Erases what was nested in those of `removed` that are gone for good.
  void eraseContents(const Found &removed) {
    std::set<std::string, std::less<>> gone;
    for (const auto &[site, presence] : removed)
      if (state.holders.contains(site.op) &&
          !state.hasScope(site.getInnerScope()))
        gone.insert(site.getInnerScope());
    if (gone.empty())
      return;
    auto isInside = [&](const Entry &entry) {
      for (std::string_view outer = entry.first.scope;
           outer.size() > scope.size(); outer = getOuterScope(outer))
        if (gone.contains(outer))
          return true;
      return false;
    };
    std::erase_if(state.ops, isInside);
    std::erase_if(state.missingFacts, isInside);
    std::erase_if(state.conventions, isInside);
  }

  const Library &library;
  State &state;
  History &history;
  std::string scope;
  int step;
  /// The pass whose clauses are being applied.
  std::string_view pass;
  /// Whether the clause at hand applies for want of an op that a pass without a
  /// contract may have introduced.
  bool isGuess = false;
  /// Where `add` was last. Its callers reset this, since ops may have gone.
  std::optional<Sites::iterator> lastAdded;
  /// Bounds the work of contracts that run each other.
  int spareRuns = 1000;
};

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_TRANSFER_H
