// Op sets, the strings by which contracts name ops. Schema/Contracts.td gives
// their syntax.

#ifndef SLUICE_PLAN_CONTRACTS_OPSET_H
#define SLUICE_PLAN_CONTRACTS_OPSET_H

#include "sluice/Plan/Contracts/Tags.h"

#include <algorithm>
#include <cctype>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::plan::contracts {

inline std::string_view getDialect(std::string_view op) {
  return op.substr(0, op.find('.'));
}

/// A kind of op in a place: all that contracts can tell apart.
struct Site {
  /// A name that ends in `*` stands for the ops so named that no contract
  /// singles out.
  std::string op;
  /// The enclosing ops that a pass could anchor on, outermost first, each
  /// followed by a slash.
  std::string scope;
  Tags tags = 0;

  /// Whether `inner` is the scope of what is nested in this op.
  bool holds(std::string_view inner) const {
    return inner.size() == scope.size() + op.size() + 1 &&
           inner.starts_with(scope) &&
           inner.substr(scope.size()).starts_with(op);
  }
  /// The scope of what is nested in this op.
  std::string getInnerScope() const { return scope + op + '/'; }
  auto operator<=>(const Site &) const = default;
  bool operator==(const Site &other) const {
    return tags == other.tags && scope.size() == other.scope.size() &&
           op == other.op && scope == other.scope;
  }
  bool operator<(const Site &other) const {
    // Most of a walk's time goes here, and the first letter often decides.
    if (op[0] != other.op[0])
      return uint8_t(op[0]) < uint8_t(other.op[0]);
    int order = op.compare(other.op);
    order = order ? order : scope.compare(other.scope);
    return order ? order < 0 : tags < other.tags;
  }
  void reflect(auto &&member) {
    member("op", op);
    member("scope", scope);
    member("tags", tags);
  }
};

/// Whether one of two scopes encloses the other.
inline bool overlap(std::string_view a, std::string_view b) {
  return a.starts_with(b) || b.starts_with(a);
}

/// The scope that encloses `scope`.
inline std::string_view getOuterScope(std::string_view scope) {
  if (scope.size() < 2)
    return {};
  return scope.substr(0, scope.rfind('/', scope.size() - 2) + 1);
}

/// One term of an op set, with its braces expanded.
struct Term {
  /// An op's name, the start of one followed by `*`, or `=`.
  std::string name;
  /// How many `../` the term starts with, and the ops of its path after them.
  unsigned levelsUp = 0;
  std::vector<std::string> path;
  /// The tags marked with nothing, with `!` and with `?`.
  Tags with = 0, without = 0, maybe = 0;

  bool isWildcard() const { return name.ends_with('*'); }
  bool isSourceOp() const { return name == "="; }
  std::string_view getStem() const {
    return std::string_view(name).substr(0, name.size() - isWildcard());
  }
  bool matchesName(std::string_view op) const {
    return isWildcard() ? op.starts_with(getStem()) : op == name;
  }
  bool matchesTags(Tags tags) const {
    return (tags & with) == with && !(tags & without);
  }
  bool matches(const Site &site) const {
    return matchesTags(site.tags) && matchesName(site.op) && matchesPath(site);
  }
  bool matchesPath(const Site &site) const {
    size_t position = 0;
    for (const std::string &parent : path) {
      std::string_view holder;
      do {
        size_t end = site.scope.find('/', position);
        if (end == std::string::npos)
          return false;
        holder = std::string_view(site.scope).substr(position, end - position);
        position = end + 1;
      } while (holder != parent);
    }
    return true;
  }
};

struct OpSet {
  std::vector<Term> terms, exceptions;
  /// False if its text has a mistake, and these are the terms before that.
  bool isWhole = true;

  bool empty() const { return terms.empty(); }
  /// Whether these, as what a clause introduces, include its source op.
  bool keepsSource() const {
    return std::ranges::any_of(terms, &Term::isSourceOp);
  }
  bool excepts(const Site &site) const {
    return std::ranges::any_of(
        exceptions, [&](const Term &term) { return term.matches(site); });
  }
  bool contains(const Site &site) const {
    return std::ranges::any_of(
               terms, [&](const Term &term) { return term.matches(site); }) &&
           !excepts(site);
  }
};

/// Reads one op set.
class OpSetParser {
public:
  OpSetParser(std::string_view text, std::span<const std::string> tagNames)
      : rest(text), tagNames(tagNames) {}

  /// Returns the terms before the first mistake, if there is one.
  OpSet parse() {
    OpSet set;
    for (skipSpace(); !rest.empty(); skipSpace())
      if (!parseTerm(consume("-") ? set.exceptions : set.terms))
        break;
    set.isWhole = error.empty();
    return set;
  }

  /// What is wrong with the text, or nothing.
  std::string error;
  /// The tag that `error` is about, if it is about one.
  std::string unknownTag;

private:
  static bool isSpace(char c) {
    return std::isspace(static_cast<unsigned char>(c));
  }
  void skipSpace() {
    while (!rest.empty() && isSpace(rest.front()))
      rest.remove_prefix(1);
  }
  bool consume(std::string_view token) {
    if (!rest.starts_with(token))
      return false;
    rest.remove_prefix(token.size());
    return true;
  }
  std::string takeWord(std::string_view punctuation) {
    size_t size = 0;
    while (size < rest.size() &&
           (std::isalnum(static_cast<unsigned char>(rest[size])) ||
            punctuation.find(rest[size]) != std::string_view::npos))
      ++size;
    std::string word(rest.substr(0, size));
    rest.remove_prefix(size);
    return word;
  }
  std::string takeName() {
    std::string name = takeWord("_.$");
    return consume("*") ? name + '*' : name;
  }
  bool expected(std::string_view what) {
    error = "expected " + std::string(what) +
            (rest.empty() ? " at its end"
                          : " at '" + std::string(rest.substr(0, 24)) + "'");
    return false;
  }

  bool parseTerm(std::vector<Term> &terms) {
    Term term;
    while (consume("../"))
      ++term.levelsUp;
    std::string stem = takeName();
    while (!stem.empty() && !stem.ends_with('*') && consume("/")) {
      term.path.push_back(stem);
      stem = takeName();
    }
    std::vector<std::string> names;
    if (!stem.ends_with('*') && consume("{")) {
      do {
        skipSpace();
        std::string tail = takeName();
        if (tail.empty())
          return expected("a name");
        names.push_back(stem + tail);
        skipSpace();
      } while (consume(","));
      if (!consume("}"))
        return expected("',' or '}'");
    } else if (!stem.empty()) {
      names.push_back(stem);
    } else if (consume("=")) {
      names.emplace_back("=");
    } else {
      return expected("the name of an op");
    }
    if (consume("<") && !parseTags(term))
      return false;
    if (!rest.empty() && !isSpace(rest.front()))
      return expected("a space");
    for (std::string &name : names) {
      term.name = std::move(name);
      terms.push_back(term);
    }
    return true;
  }

  bool parseTags(Term &term) {
    do {
      skipSpace();
      Tags &tags = consume("!")   ? term.without
                   : consume("?") ? term.maybe
                                  : term.with;
      std::string name = takeWord("_-");
      if (name.empty())
        return expected("a tag");
      size_t index = std::ranges::find(tagNames, name) - tagNames.begin();
      if (index >= std::min(tagNames.size(), kMaxTags)) {
        error = "there is no tag '" + name + "'";
        unknownTag = name;
        return false;
      }
      tags |= Tags::bit(index);
      skipSpace();
    } while (consume(","));
    return consume(">") || expected("',' or '>'");
  }

  std::string_view rest;
  std::span<const std::string> tagNames;
};

} // namespace sluice::plan::contracts

#endif // SLUICE_PLAN_CONTRACTS_OPSET_H
