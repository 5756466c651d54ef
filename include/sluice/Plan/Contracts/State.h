// What the verifier knows of the IR between two steps: which ops can be where,
// how surely, and who put them there.

#ifndef SLUICE_PLAN_CONTRACTS_STATE_H
#define SLUICE_PLAN_CONTRACTS_STATE_H

#include "sluice/Plan/Contracts/OpSet.h"
#include "sluice/Plan/Model/Findings.h"

#include <iterator>
#include <map>
#include <optional>
#include <set>

namespace sluice::plan::contracts {

/// How surely an op is there. A rare op is not reported, unless it is rare only
/// because of a pass without a contract.
enum class Certainty : uint8_t { Rare, May, Must };

/// The outcomes of conditions that something depends on, sorted. Condition `i`,
/// counted from 1, is `i` where it holds and `-i` where it does not. Guards
/// keep two branches on one condition consistent without walking every
/// combination of conditions.
using Guard = std::vector<int>;

inline Guard intersect(Guard a, const Guard &b) {
  std::erase_if(
      a, [&](int outcome) { return !std::ranges::binary_search(b, outcome); });
  return a;
}

/// An index into a `History`.
using OriginId = int;
inline constexpr OriginId kNoOrigin = -1;
/// The step of what was there before the first step.
inline constexpr int kInput = -1;

/// One link in the story of an op.
struct Origin {
  /// The step, in the caller's numbering, that introduced the op or destroyed
  /// the fact.
  int step = kInput;
  std::string op;
  Certainty certainty = Certainty::Must;
  /// The op that it came from.
  OriginId source = kNoOrigin;
  /// Where the input has the op, or is declared to.
  SourceLoc loc;
};
using History = std::vector<Origin>;

struct Presence {
  Certainty certainty = Certainty::Must;
  OriginId origin = kNoOrigin;
  Guard guard;
  /// The step without a contract that may have removed or introduced the op. If
  /// the op is not rare, that step can only have changed it within its dialect,
  /// so what later steps make of it is not in doubt.
  int doubtedBy = kInput;
};

/// Whether it is an error for a step to meet an op that it rejects.
inline bool isError(const Presence &presence) {
  return presence.certainty != Certainty::Rare && presence.doubtedBy == kInput;
}

/// Ordered by name, so that the ops of a term are a range.
using Sites = std::map<Site, Presence>;
using Entry = Sites::value_type;
using Found = std::vector<std::pair<Site, Presence>>;

/// Makes ops rare, and returns them as they were.
inline Found setAside(const std::vector<Sites::iterator> &matches) {
  Found found;
  for (auto it : matches) {
    found.emplace_back(*it);
    it->second.certainty = Certainty::Rare;
    it->second.doubtedBy = kInput;
  }
  return found;
}

/// Records that an op is also there as `presence` says. The surer story is
/// kept.
inline void merge(Presence &old, const Presence &presence) {
  if (old.certainty == Certainty::Rare && old.doubtedBy == kInput &&
      presence.doubtedBy != kInput) {
    old = presence;
    return;
  }
  if (old.certainty == Certainty::Rare && presence.certainty > old.certainty) {
    old = presence;
  } else if (presence.certainty != Certainty::Rare ||
             old.certainty == Certainty::Rare) {
    Guard guard = intersect(std::move(old.guard), presence.guard);
    if (std::pair(isError(presence), presence.certainty) >
        std::pair(isError(old), old.certainty))
      old = presence;
    old.guard = std::move(guard);
  }
}

inline void merge(Sites &sites, const Site &site, const Presence &presence) {
  if (auto [it, inserted] = sites.try_emplace(site, presence); !inserted)
    merge(it->second, presence);
}

/// Merges each of `others`, in one pass over both.
inline void merge(Sites &sites, const Sites &others) {
  auto it = sites.begin();
  for (const auto &[site, presence] : others) {
    while (it != sites.end() && it->first != site && it->first < site)
      ++it;
    if (it != sites.end() && it->first == site)
      merge((it++)->second, presence);
    else
      sites.emplace_hint(it, site, presence);
  }
}

class Reach;

struct State {
  Sites ops;
  /// The facts that do not hold, by name and scope. Keeping the negative lets
  /// branches join, and guards apply, just as they do for ops.
  Sites missingFacts;
  /// The conventions that steps have used, as "name=value", by scope.
  Sites conventions;
  /// The scopes in which a pass without a contract ran, where any op may be.
  std::set<std::string> uncheckedScopes;
  /// The bounds of the steps that had some, by their numbers.
  std::map<int, const Reach *> reaches;
  /// The names of the ops that have held a scope.
  std::set<std::string> holders;

  /// Visits the ops of `set` inside `scope`, perhaps more than once, until
  /// `visit` returns true. A term that names the op at `scope` exactly matches
  /// it too.
  template <typename Visit>
  bool visitUntil(const OpSet &set, std::string_view scope,
                  const Visit &visit) {
    Site first;
    for (const Term &term : set.terms) {
      first.op = term.getStem();
      for (auto it = ops.lower_bound(first);
           it != ops.end() && term.matchesName(it->first.op); ++it) {
        const Site &site = it->first;
        if (term.matchesTags(site.tags) &&
            (site.scope.starts_with(scope) ||
             (!term.isWildcard() && site.holds(scope))) &&
            term.matchesPath(site) && !set.excepts(site) && visit(it))
          return true;
      }
    }
    return false;
  }

  std::vector<Sites::iterator> find(const OpSet &set, std::string_view scope) {
    std::vector<Sites::iterator> found;
    visitUntil(set, scope, [&](Sites::iterator it) {
      found.push_back(it);
      return false;
    });
    if (set.terms.size() > 1) {
      auto precedes = [](auto a, auto b) { return a->first < b->first; };
      if (!std::is_sorted(found.begin(), found.end(), precedes))
        std::sort(found.begin(), found.end(), precedes);
      found.erase(std::unique(found.begin(), found.end()), found.end());
    }
    return found;
  }

  /// How surely the op that `scope` ends in is there, with any tags.
  std::optional<Certainty> getCertaintyOfScope(std::string_view scope) const {
    std::string_view outer = getOuterScope(scope);
    Site first{std::string(
                   scope.substr(outer.size(), scope.size() - outer.size() - 1)),
               "", 0};
    std::optional<Certainty> best;
    for (auto it = ops.lower_bound(first);
         it != ops.end() && it->first.op == first.op; ++it)
      if (it->first.scope == outer)
        best = std::max(best, std::optional(it->second.certainty));
    return best;
  }
  bool hasScope(std::string_view scope) const {
    return getCertaintyOfScope(scope).has_value();
  }

  /// The scopes directly inside `scope` that hold something.
  std::set<std::string> getInnerScopes(std::string_view scope) const {
    // There are few, and most ops lie in the one that was found last.
    std::vector<std::string_view> inner;
    for (const auto &[site, presence] : ops) {
      std::string_view own = site.scope;
      auto holds = [&](std::string_view known) {
        return own.starts_with(known);
      };
      if (own.size() > scope.size() &&
          std::none_of(inner.rbegin(), inner.rend(), holds) && holds(scope))
        inner.push_back(own.substr(0, own.find('/', scope.size()) + 1));
    }
    return std::set<std::string>(inner.begin(), inner.end());
  }

  bool isUnchecked(std::string_view scope) const {
    return std::ranges::any_of(uncheckedScopes, [&](const std::string &other) {
      return overlap(scope, other);
    });
  }

  /// Keeps what can be there when a condition has this outcome.
  void assumeOutcome(int outcome) {
    for (Sites *sites : {&ops, &missingFacts, &conventions})
      std::erase_if(*sites, [&](const Entry &entry) {
        return std::ranges::binary_search(entry.second.guard, -outcome);
      });
  }

  /// Notes that everything here depends on a condition having this outcome.
  void addGuard(int outcome) {
    for (Sites *sites : {&ops, &missingFacts, &conventions}) {
      for (auto &[site, presence] : *sites) {
        Guard &guard = presence.guard;
        auto place = std::ranges::lower_bound(guard, outcome);
        if (place == guard.end() || *place != outcome)
          guard.insert(place, outcome);
      }
    }
  }

  /// Whether both have the same ops and facts, whatever their origins.
  bool hasSameSites(const State &other) const {
    auto isSame = [](const Entry &a, const Entry &b) {
      return a.first == b.first && a.second.certainty == b.second.certainty &&
             isError(a.second) == isError(b.second);
    };
    return std::ranges::equal(ops, other.ops, isSame) &&
           std::ranges::equal(missingFacts, other.missingFacts, isSame) &&
           std::ranges::equal(conventions, other.conventions, isSame) &&
           uncheckedScopes == other.uncheckedScopes;
  }

  /// Adds what another branch leaves.
  void join(const State &other) {
    merge(ops, other.ops);
    merge(missingFacts, other.missingFacts);
    merge(conventions, other.conventions);
    reaches.insert(other.reaches.begin(), other.reaches.end());
    holders.insert(other.holders.begin(), other.holders.end());
    uncheckedScopes.insert(other.uncheckedScopes.begin(),
                           other.uncheckedScopes.end());
  }
};

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_STATE_H
