// The contracts of a model, with their op sets parsed, and the tests on a
// pass's options.

#ifndef SLUICE_PLAN_CONTRACTS_LIBRARY_H
#define SLUICE_PLAN_CONTRACTS_LIBRARY_H

#include "sluice/Plan/Build/PipelineText.h"
#include "sluice/Plan/Contracts/Reach.h"

#include <mutex>
#include <ranges>
#include <set>
#include <unordered_map>

namespace sluice::plan::contracts {

/// A pass's options. Those that are not set may be absent.
using OptionValues = std::vector<StepOption>;

/// The pieces of `text` between any of `separators`, empty ones included.
inline std::vector<std::string_view> splitAtAny(std::string_view text,
                                                std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (true) {
    size_t end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos)
      return pieces;
    text.remove_prefix(end + 1);
  }
}

inline std::vector<std::string> splitWords(std::string_view text) {
  std::vector<std::string> words;
  for (std::string_view word : splitAtAny(text, " \t\r\n"))
    if (!word.empty())
      words.emplace_back(word);
  return words;
}

/// `name=a|b` or `name!=a|b`.
struct OptionTest {
  std::string_view name;
  std::vector<std::string_view> values;
  bool negated = false;

  /// Reads the tests of a `WithOptions`. One that is malformed has no values.
  static std::vector<OptionTest> parse(std::string_view text) {
    std::vector<OptionTest> tests;
    for (std::string_view word : splitAtAny(text, " \t\r\n")) {
      if (word.empty())
        continue;
      size_t equals = word.find('=');
      OptionTest &test = tests.emplace_back();
      test.name = word.substr(0, equals);
      if (equals == std::string_view::npos)
        continue;
      test.negated = test.name.ends_with('!');
      test.name.remove_suffix(test.negated);
      test.values = splitAtAny(word.substr(equals + 1), "|");
    }
    return tests;
  }

  bool passes(const OptionValues &options) const {
    std::vector<std::string_view> actual;
    if (const StepOption *option = findNamed(options, name))
      actual = splitAtAny(option->value, ",{}\"' ");
    std::erase(actual, "");
    if (actual.empty())
      actual.emplace_back();
    auto isListed = [&](std::string_view value) {
      return std::ranges::any_of(values, [&](std::string_view listed) {
        return listed == value || (listed == "true" && isTrue(value)) ||
               (listed == "false" && isFalse(value));
      });
    };
    return std::ranges::any_of(actual, isListed) != negated;
  }

private:
  // The other spellings that LLVM's option parser takes for a flag.
  static bool isTrue(std::string_view value) {
    return value == "1" || value == "True" || value == "TRUE";
  }
  static bool isFalse(std::string_view value) {
    return value == "0" || value == "False" || value == "FALSE";
  }
};

inline bool passesOptionTests(const Clause &clause,
                              const OptionValues &options) {
  return std::ranges::all_of(
      OptionTest::parse(clause.optionTests),
      [&](const OptionTest &test) { return test.passes(options); });
}

/// `text` with each `$name` replaced by the value of that option.
inline std::string substituteOptions(std::string_view text,
                                     const OptionValues &options) {
  std::string result;
  for (size_t start; (start = text.find('$')) != std::string_view::npos;) {
    size_t end = start + 1;
    while (end < text.size() && isWord(text.substr(end, 1), "_-"))
      ++end;
    result += text.substr(0, start);
    if (const StepOption *option =
            findNamed(options, text.substr(start + 1, end - start - 1)))
      result += option->value;
    text.remove_prefix(end);
  }
  return result += text;
}

/// Looks up the contracts of a `ContractSet`, which must outlive it. Safe to
/// share between threads.
class Library {
public:
  /// Works out a step's contract from what only a linked tool can see: a script
  /// that the step runs, or the dialects that a pass without a contract
  /// declares. The result may depend only on the step's name and options.
  using Inspector =
      std::function<std::optional<Contract>(const Step &, const Library &)>;

  explicit Library(const ContractSet &set, Inspector inspect = {})
      : set(set), inspect(std::move(inspect)) {
    for (const auto &[name, tag] : set.tags | std::views::take(kMaxTags)) {
      if (tag.audited)
        auditedTags |= Tags::bit(tagNames.size());
      tagNames.push_back(name);
      tags.push_back(&tag);
    }
  }

  const ContractSet &getSet() const { return set; }
  std::span<const std::string> getTagNames() const { return tagNames; }
  std::span<const OpTag *const> getTags() const { return tags; }
  Tags getAuditedTags() const { return auditedTags; }

  const Contract *findContract(std::string_view pass) const {
    return set.contracts.lookup(pass);
  }

  /// The contract of a step, which may have one of its own.
  const Contract *findContractOf(const Step &step) const {
    const auto *own = std::get_if<Contract>(&step.details);
    if (own && !own->clauses.empty())
      return own;
    const Contract *declared = findContract(step.name);
    if (!inspect || (declared && !isOpen(*declared)))
      return declared;
    std::scoped_lock lock(mutex);
    auto [it, isNew] = inspected.try_emplace(printPass(step));
    if (isNew)
      it->second = inspect(step, *this);
    return it->second ? &*it->second : declared;
  }

  /// Whether a contract leaves it to an inspector to say what the pass does.
  static bool isOpen(const Contract &contract) {
    return !contract.clauses.empty() &&
           contract.clauses.back().kind == Clause::Kind::MayUse;
  }

  /// What a plan's `output` demands at the end. That is the name of a goal, or
  /// the op set of what may be left.
  const Contract &getGoal(const std::string &output) const {
    if (const Contract *goal = set.goals.lookup(output))
      return *goal;
    std::scoped_lock lock(mutex);
    auto [it, isNew] = plainGoals.try_emplace(output);
    if (isNew && !output.empty()) {
      Clause &accepts = it->second.clauses.emplace_back();
      accepts.kind = Clause::Kind::Accepts;
      accepts.ops = output;
      accepts.reason = quoteAll(splitWords(output));
    }
    return it->second;
  }

  /// Parses the passes of a `Runs` once. Null if they do not parse.
  const std::vector<Step> *getPipeline(const std::string &text) const {
    std::scoped_lock lock(mutex);
    auto [it, isNew] = pipelines.try_emplace(text);
    if (Findings ignored; isNew)
      it->second = parsePipelineText(text, {}, ignored);
    return it->second ? &*it->second : nullptr;
  }

  /// What a pass can do that creates only ops of these dialects.
  const Reach &getReach(const std::string &dialects) const {
    std::scoped_lock lock(mutex);
    if (auto known = reaches.find(dialects); known != reaches.end())
      return known->second;
    std::vector<std::string> names = splitWords(dialects);
    return reaches
        .try_emplace(dialects, Reach::Dialects(names.begin(), names.end()), set,
                     [&](const std::string &text) -> const OpSet & {
                       return getOpSet(text);
                     })
        .first->second;
  }

  const Fact *findFact(std::string_view name) const {
    return set.facts.lookup(name);
  }

  /// Parses an op set once. `checkContractSet` reports the mistakes that this
  /// passes over.
  const OpSet &getOpSet(const std::string &text) const {
    static const OpSet kEmpty;
    if (text.empty())
      return kEmpty;
    std::scoped_lock lock(mutex);
    auto it = opSets.find(text);
    if (it == opSets.end())
      it = opSets.emplace(text, OpSetParser(text, tagNames).parse()).first;
    return it->second;
  }

  /// The tags that an op of this name takes from the op that it comes from.
  Tags getInheritedTags(const std::string &op) const {
    std::scoped_lock lock(mutex);
    auto [it, inserted] = inheritedTags.try_emplace(op, 0);
    for (size_t i = 0; inserted && i < tagNames.size(); ++i)
      if (getOpSet(tags[i]->inheritedBy).contains({op, "", 0}))
        it->second |= Tags::bit(i);
    return it->second;
  }

  /// The names that some clause picks out to act on. Any other op behaves as
  /// its dialect does.
  const std::set<std::string> &getSingledOutOps() const {
    std::scoped_lock lock(mutex);
    if (!singledOut.empty())
      return singledOut;
    for (const auto &contract : std::views::values(set.contracts)) {
      forEachClause(contract.clauses, [&](const Clause &clause) {
        const OpSet &ops = getOpSet(clause.ops);
        for (const auto *terms : {&ops.terms, &ops.exceptions})
          for (const Term &term : *terms)
            singledOut.insert(term.name);
      });
    }
    return singledOut;
  }

  /// An op with some of its tags, as an op set spells it.
  std::string spell(std::string_view op, Tags shown) const {
    std::string list;
    for (size_t i = 0; i < tagNames.size(); ++i)
      if (shown.test(i))
        list += (list.empty() ? "<" : ",") + tagNames[i];
    return std::string(op) + list + (list.empty() ? "" : ">");
  }

private:
  const ContractSet &set;
  Inspector inspect;
  std::vector<const OpTag *> tags;
  std::vector<std::string> tagNames;
  Tags auditedTags = 0;

  mutable std::recursive_mutex mutex;
  mutable std::unordered_map<std::string, OpSet> opSets;
  mutable std::unordered_map<std::string, Tags> inheritedTags;
  mutable std::set<std::string> singledOut;
  mutable std::unordered_map<std::string, std::optional<Contract>> inspected;
  mutable std::unordered_map<std::string, Contract> plainGoals;
  mutable std::unordered_map<std::string, std::optional<std::vector<Step>>>
      pipelines;
  mutable std::unordered_map<std::string, Reach> reaches;
};

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_LIBRARY_H
