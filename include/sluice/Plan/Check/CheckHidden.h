// Finds the strategies that can never be chosen.

#ifndef SLUICE_PLAN_CHECK_CHECKHIDDEN_H
#define SLUICE_PLAN_CHECK_CHECKHIDDEN_H

#include "sluice/Plan/Expr/Evaluate.h"
#include "sluice/Plan/Model/Model.h"

namespace sluice::plan {
namespace detail {

/// Finds out whether earlier strategies match whatever a later one does, by
/// trying each combination of the values that tell their tests apart.
class Coverage {
public:
  Coverage(const Model &model, const Expr &later) : later(later) {
    forEachTest(later, [&](const Expr &test) {
      const Expr &asked = *getAsked(test);
      const PropertyDecl *property = asked.kind == Expr::Kind::Property
                                         ? model.properties.lookup(asked.name)
                                         : nullptr;
      Domain &domain = domains[asked.str()];
      bool isFew = property && !property->values.empty() &&
                   property->values.size() <= kFewValues;
      domain.closed = isFew || &asked == &test;
      domain.values = &asked == &test ? Strings{"true", "false"}
                      : isFew         ? property->values
                                      : Strings{"", "0"};
    });
    learn(later);
  }

  /// A strategy that asks what the later one does not is left out, so that no
  /// finding is false.
  bool add(const Expr &match) {
    bool related = true;
    forEachTest(match, [&](const Expr &test) {
      related &= domains.contains(getAsked(test)->str());
    });
    if (related) {
      earlier.push_back(&match);
      learn(match);
    }
    return related;
  }

  bool isCovered() {
    size_t combinations = 1;
    for (const auto &[key, domain] : domains) {
      combinations *= domain.values.size();
      if (combinations > kMostCombinations)
        return false;
    }
    return !earlier.empty() && covers(domains.begin());
  }

private:
  static constexpr size_t kMostCombinations = 4096, kFewValues = 8;
  struct Domain {
    Strings values;
    bool closed = false;
    std::string current;
  };
  using Domains = std::map<std::string, Domain>;

  template <typename Visit>
  static void forEachTest(const Expr &condition, Visit &&visit) {
    decide(condition, [&](const Expr &test) -> std::optional<bool> {
      visit(test);
      return std::nullopt;
    });
  }

  /// What a test compares with constants. Any other test is taken as a whole.
  static const Expr *getAsked(const Expr &test) {
    constexpr std::string_view kComparisons[] = {
        "one_of", "starts_with", "lists", "eq", "ne", "lt", "le", "gt", "ge"};
    bool compares = test.kind == Expr::Kind::Call && test.operands.size() > 1 &&
                    contains(kComparisons, test.name);
    for (size_t i = 1; i < test.operands.size(); ++i)
      compares &= test.operands[i].kind == Expr::Kind::Constant;
    return compares ? test.operands.data() : &test;
  }

  void learn(const Expr &condition) {
    forEachTest(condition, [&](const Expr &test) {
      Domain &domain = domains[getAsked(test)->str()];
      Strings &values = domain.values;
      for (size_t at = 1; !domain.closed && at < test.operands.size(); ++at) {
        const std::string &value = test.operands[at].name;
        if (values.size() > kMostCombinations)
          break;
        for (size_t i = 0, end = values.size(); test.name == "lists" && i < end;
             ++i)
          values.push_back(values[i] + "," + value);
        std::optional<int64_t> number = parseInteger(value);
        for (const std::string &near :
             {value,
              number ? std::to_string(ops::add(*number, 1)) : value + "~",
              number ? std::to_string(ops::sub(*number, 1)) : value})
          if (!contains(values, near))
            values.push_back(near);
      }
    });
  }

  /// Nothing if the values being tried do not suit the tests' types.
  std::optional<bool> tryValues(const Expr &condition) {
    return decide(condition, [&](const Expr &test) -> std::optional<bool> {
      const Expr &asked = *getAsked(test);
      const std::string &current = domains[asked.str()].current;
      if (&asked == &test)
        return current == "true";
      Expr tried = Expr::call(test.name, test.operands);
      tried.operands[0] = {Expr::Kind::Constant, current,
                           test.operands[1].type};
      std::optional<Value> value = evaluate(tried, Settings());
      return value ? std::optional(value->as<bool>()) : std::nullopt;
    });
  }

  bool covers(Domains::iterator next) {
    if (next == domains.end())
      return tryValues(later) != true ||
             std::ranges::any_of(earlier, [&](const Expr *match) {
               return tryValues(*match) != false;
             });
    return std::ranges::all_of(next->second.values,
                               [&](const std::string &value) {
                                 next->second.current = value;
                                 return covers(std::next(next));
                               });
  }

  const Expr &later;
  std::vector<const Expr *> earlier;
  Domains domains;
};

} // namespace detail

/// A derived target may hide its base's strategies, but not its own.
inline void checkHiddenStrategies(const TargetDecl &target, const Model &model,
                                  Findings &findings) {
  for (const StrategyDecl &later : target.strategies) {
    detail::Coverage coverage(model, later.match);
    for (const StrategyDecl *earlier = target.strategies.data();
         earlier != &later; ++earlier) {
      if (!coverage.add(earlier->match) || !coverage.isCovered())
        continue;
      findings
          .error("hidden-strategy", later.loc,
                 "strategy " + quote(later.name) + " is never chosen in " +
                     quote(target.name) +
                     ": an earlier one matches every op that it does")
          .note(earlier->loc, "put it before " + quote(earlier->name));
      break;
    }
  }
}

} // namespace sluice::plan

#endif // SLUICE_PLAN_CHECK_CHECKHIDDEN_H
