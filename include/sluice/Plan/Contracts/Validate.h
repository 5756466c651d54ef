// Checks the contracts themselves: their syntax, and the names that they use.

#ifndef SLUICE_PLAN_CONTRACTS_VALIDATE_H
#define SLUICE_PLAN_CONTRACTS_VALIDATE_H

#include "sluice/Plan/Contracts/Library.h"
#include "sluice/Plan/Model/Model.h"

namespace sluice::plan::contracts {

/// Reports what is wrong with the text of an op set, and returns whether it is
/// sound.
inline bool checkOpSet(const std::string &text, const SourceLoc &loc,
                       const Library &library, Findings &findings) {
  if (library.getOpSet(text).isWhole)
    return true;
  OpSetParser parser(text, library.getTagNames());
  parser.parse();
  findings.error("bad-contract", loc,
                 "in the op set " + quote(join(splitWords(text), " ")) + ": " +
                     parser.error +
                     (parser.unknownTag.empty()
                          ? ""
                          : suggest(parser.unknownTag, library.getTagNames())));
  return false;
}

/// Calls `visit` with the text of each op set of a contract, and where it
/// stands.
template <typename Decl, typename Visit>
  requires requires(Decl decl) { decl.clauses; }
void forEachOpSet(const Decl &contract, const Visit &visit) {
  forEachClause(contract.clauses, [&](const Clause &clause) {
    for (const std::string *text :
         {&clause.ops, &clause.mustAdd, &clause.mayAdd, &clause.rarelyAdd,
          &clause.absentOps})
      visit(*text, contract.loc);
    if (clause.kind == Clause::Kind::Becomes)
      visit(clause.target, contract.loc);
  });
}

/// Calls `visit` with the text of each op set of `set`, and where it stands.
template <typename Visit>
void forEachOpSet(const ContractSet &set, const Visit &visit) {
  for (const auto &tag : std::views::values(set.tags)) {
    for (const std::string *text :
         {&tag.inside, &tag.parent, &tag.holds, &tag.onlyUsedBy, &tag.definedBy,
          &tag.inheritedBy})
      visit(*text, tag.loc);
  }
  for (const auto &fact : std::views::values(set.facts))
    visit(fact.witness, fact.loc);
  for (const Table<Contract> *table : {&set.contracts, &set.leeway, &set.goals})
    for (const Contract &contract : std::views::values(*table))
      forEachOpSet(contract, visit);
  for (const Transform &transform : std::views::values(set.transforms))
    forEachOpSet(transform, visit);
}

namespace detail {

inline void checkClause(const Clause &clause, const Contract &contract,
                        const PassDecl *pass, const Library &library,
                        Findings &findings) {
  auto fail = [&](const std::string &message) {
    findings.error("bad-contract", contract.loc, message);
  };
  for (const std::string *text : {&clause.ops, &clause.absentOps})
    for (const Term &term : library.getOpSet(*text).terms)
      if (term.isSourceOp() || term.levelsUp || term.maybe)
        fail("'=', '../' and '?' can only say what a clause introduces, not " +
             quote(*text));
  for (const std::string *text :
       {&clause.mustAdd, &clause.mayAdd, &clause.rarelyAdd})
    if (!library.getOpSet(*text).exceptions.empty())
      fail("'-' cannot say what a clause introduces: " + quote(*text));
  if (clause.kind == Clause::Kind::Becomes && !isWord(clause.target, "_.$"))
    fail("an op can only become one other, not " + quote(clause.target));
  // Passes that an option supplies are parsed when the step is checked.
  if (clause.kind == Clause::Kind::Runs &&
      clause.value.find('$') == std::string::npos)
    parsePipelineText(clause.value, contract.loc, findings);
  if (clause.kind == Clause::Kind::Uses && pass &&
      clause.value.starts_with('$') &&
      !findNamed(pass->options, clause.value.substr(1)))
    fail(quote(contract.name) + " has no option " +
         quote(clause.value.substr(1)) +
         suggest(clause.value.substr(1), namesOf(pass->options)));

  for (const OptionTest &test : OptionTest::parse(clause.optionTests)) {
    if (test.values.empty()) {
      fail("expected 'name=value' or 'name!=value', not " + quote(test.name));
      continue;
    }
    if (!pass)
      continue;
    const PassOptionDecl *option = findNamed(pass->options, test.name);
    if (!option) {
      fail(quote(contract.name) + " has no option " + quote(test.name) +
           suggest(test.name, namesOf(pass->options)));
      continue;
    }
    for (std::string_view value : test.values)
      if (!value.empty() && !option->values.empty() &&
          !contains(option->values, value))
        fail("the option " + quote(test.name) + " has no value " +
             quote(value) + suggest(value, option->values));
  }
}

} // namespace detail

/// Checks the contracts that steps have of their own.
inline void checkOwnContracts(const std::vector<Step> &steps,
                              const Model &model, const Library &library,
                              Findings &findings) {
  walkEnabled(steps, [&](const Step &step) {
    const auto *own = std::get_if<Contract>(&step.details);
    if (!own)
      return;
    forEachOpSet(*own, [&](const std::string &text, const SourceLoc &loc) {
      checkOpSet(text, loc, library, findings);
    });
    forEachClause(own->clauses, [&](const Clause &clause) {
      detail::checkClause(clause, *own, model.passes.lookup(step.name), library,
                          findings);
    });
  });
}

/// Checks all of a model's contracts that can be checked without an op
/// registry.
inline void checkContractSet(const Model &model, Findings &findings) {
  const ContractSet &set = model.contracts;
  Library library(set);
  if (set.tags.size() > kMaxTags)
    findings.error(
        "bad-contract", std::next(set.tags.begin(), kMaxTags)->second.loc,
        "there can be at most " + std::to_string(kMaxTags) + " tags");
  auto checkName = [&](const auto &decl) {
    if (!isWord(decl.name, "_-"))
      findings.error("bad-contract", decl.loc,
                     quote(decl.name) +
                         " is not a name of letters, digits, '_' and '-'");
  };
  std::ranges::for_each(std::views::values(set.tags), checkName);
  std::ranges::for_each(std::views::values(set.facts), checkName);
  std::ranges::for_each(std::views::values(set.conventions), checkName);
  std::ranges::for_each(std::views::values(set.goals), checkName);
  for (const OpTag &tag : std::views::values(set.tags))
    if (!tag.typesOf.empty() && tag.typesOf != "operands" &&
        tag.typesOf != "results")
      findings.error("bad-contract", tag.loc,
                     "typesOf must be 'operands' or 'results', not " +
                         quote(tag.typesOf));
  for (const Contract &goal : std::views::values(set.goals))
    forEachClause(goal.clauses, [&](const Clause &clause) {
      detail::checkClause(clause, goal, nullptr, library, findings);
    });
  forEachOpSet(set, [&](const std::string &text, const SourceLoc &loc) {
    checkOpSet(text, loc, library, findings);
  });

  for (const auto &contract : std::views::values(set.contracts)) {
    // A plugin's pass has no record, so only a likely slip is reported. Nor
    // have upstream's test passes, which are named like the ones that they
    // test.
    const PassDecl *pass = model.passes.lookup(contract.name);
    if (!pass && !contains(split(contract.name, '-'), "test"))
      if (std::string hint = suggest(contract.name, model.passes.keys());
          !hint.empty())
        findings.warning("bad-contract", contract.loc,
                         "no pass " + quote(contract.name) + " is declared" +
                             hint);
    forEachClause(contract.clauses, [&](const Clause &clause) {
      detail::checkClause(clause, contract, pass, library, findings);
    });
  }
}

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_VALIDATE_H
