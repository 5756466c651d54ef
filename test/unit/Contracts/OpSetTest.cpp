// The syntax of op sets, and of tests on options.

#include "sluice/Plan/Contracts/Library.h"

#include <doctest/doctest.h>

using namespace sluice::plan::contracts;

namespace {

const std::vector<std::string> kTags = {"hot", "cold"};
constexpr Tags kHot = 1, kCold = 2;

bool has(const char *set, const Site &site) {
  OpSetParser parser(set, kTags);
  OpSet ops = parser.parse();
  REQUIRE(parser.error.empty());
  return ops.contains(site);
}

std::string getError(const char *set) {
  OpSetParser parser(set, kTags);
  parser.parse();
  return parser.error;
}

bool passes(const char *tests, const OptionValues &options) {
  Clause clause;
  clause.optionTests = tests;
  return passesOptionTests(clause, options);
}

} // namespace

TEST_CASE("ops are named whole, in groups or by their start") {
  CHECK(has("a.x", {"a.x", "", 0}));
  CHECK_FALSE(has("a.x", {"a.xy", "", 0}));
  CHECK(has(" a.{ x ,\r\n y* } ", {"a.yz", "", 0}));
  CHECK_FALSE(has("a.*", {"ab.x", "", 0}));
  CHECK_FALSE(has("* -a.x", {"a.x", "", 0}));
  CHECK_FALSE(has("", {"a.x", "", 0}));
  // The ordinary ops of a dialect are not any one that is singled out.
  CHECK(has("a.* -a.x", {"a.*", "", 0}));
  CHECK_FALSE(has("a.x", {"a.*", "", 0}));
}

TEST_CASE("tags and paths narrow a term") {
  CHECK(has("a.*<hot,!cold>", {"a.x", "", kHot}));
  CHECK_FALSE(has("a.*<hot,!cold>", {"a.x", "", kHot | kCold}));
  CHECK_FALSE(has("a.*<hot>", {"a.x", "", 0}));
  CHECK(has("m/f/*", {"a.x", "m/g/f/", 0}));
  CHECK_FALSE(has("f/m/*", {"a.x", "m/g/f/", 0}));
  CHECK_FALSE(has("m/m/*", {"a.x", "m/", 0}));
  CHECK_FALSE(has("m/*", {"a.x", "am/", 0}));
}

TEST_CASE("a malformed op set says what it lacks") {
  CHECK(getError("a.{x") == "expected ',' or '}' at its end");
  CHECK(getError("a.{}") == "expected a name at '}'");
  CHECK(getError("a.x<hot") == "expected ',' or '>' at its end");
  CHECK(getError("a.x<warm>") == "there is no tag 'warm'");
  CHECK(getError("a.*x") == "expected a space at 'x'");
  CHECK(getError("a.x,a.y") == "expected a space at ',a.y'");
  CHECK(getError("m/") == "expected the name of an op at its end");
}

TEST_CASE("options are tested however they are spelt") {
  CHECK(passes("on=true", {{"on", "1"}}));
  CHECK_FALSE(passes("on=true", {}));
  CHECK(passes("on!=true", {{"on", "false"}}));
  CHECK(passes("only=|b", {}));
  CHECK(passes("only=|b", {{"only", "{}"}}));
  CHECK(passes("only=|b", {{"only", "{a,b}"}}));
  CHECK_FALSE(passes("only=|b", {{"only", "a,c"}}));
  CHECK_FALSE(passes("on=true only=b", {{"on", "true"}}));
}
