// Reads tags, facts and contracts from their records.

#include "Loader.h"

#include "sluice/Plan/Contracts/Library.h"

#include "llvm/ADT/StringSwitch.h"

using namespace sluice;
using namespace sluice::gen;
using namespace sluice::plan::contracts;

namespace {

/// An op set may be spread over lines, which messages should not show.
std::string getOpSet(RecordLoader &loader, const Record *record,
                     llvm::StringRef field) {
  std::string text = loader.getString(record, field);
  return text.empty() ? text : plan::join(splitWords(text), " ");
}

std::optional<Clause::Kind> parseKind(llvm::StringRef name) {
  return llvm::StringSwitch<std::optional<Clause::Kind>>(name)
      .Case("Lowers", Clause::Kind::Lowers)
      .Case("UsuallyLowers", Clause::Kind::UsuallyLowers)
      .Case("Rewrites", Clause::Kind::Rewrites)
      .Case("Becomes", Clause::Kind::Becomes)
      .Case("Rejects", Clause::Kind::Rejects)
      .Case("Accepts", Clause::Kind::Accepts)
      .Case("Needs", Clause::Kind::Needs)
      .Case("Establishes", Clause::Kind::Establishes)
      .Case("Destroys", Clause::Kind::Destroys)
      .Case("When", Clause::Kind::When)
      .Case("Uses", Clause::Kind::Uses)
      .Case("Fails", Clause::Kind::Fails)
      .Case("Runs", Clause::Kind::Runs)
      .Case("MayUse", Clause::Kind::MayUse)
      .Default(std::nullopt);
}

/// Reads the clauses of one contract. A clause is a record that others may
/// share, so a short file can describe a huge tree of them.
class ClauseLoader {
public:
  ClauseLoader(RecordLoader &loader, const Record *contract)
      : loader(loader), loc(loader.locate(contract)) {}

  std::vector<Clause> load(const Record *parent, int depth = 0) {
    std::vector<Clause> clauses;
    for (const Record *record : loader.getRecords(parent, "clauses")) {
      if (++count > kMostClauses || depth > kMostDepth) {
        fail("a contract can have at most " + std::to_string(kMostClauses) +
             " clauses, nested at most " + std::to_string(kMostDepth) +
             " deep");
        count = kMostClauses;
        break;
      }
      std::string name = loader.getString(record, "kind");
      std::optional<Clause::Kind> kind = parseKind(name);
      if (!kind) {
        fail("there is no kind of clause " + plan::quote(name));
        continue;
      }
      Clause &clause = clauses.emplace_back();
      clause.kind = *kind;
      clause.ops = getOpSet(loader, record, "ops");
      clause.mustAdd = getOpSet(loader, record, "mustAdd");
      clause.mayAdd = getOpSet(loader, record, "mayAdd");
      clause.rarelyAdd = getOpSet(loader, record, "rarelyAdd");
      clause.absentOps = getOpSet(loader, record, "absentOps");
      clause.target = loader.getString(record, "target");
      clause.value = loader.getString(record, "value");
      clause.reason = loader.getString(record, "reason");
      clause.optionTests = loader.getString(record, "optionTests");
      for (const Record *fact : loader.getRecords(record, "facts"))
        clause.target = loader.getString(fact, "name");
      for (const Record *convention : loader.getRecords(record, "conventions"))
        clause.target = loader.getString(convention, "name");
      clause.clauses = load(record, depth + 1);
    }
    return clauses;
  }

private:
  static constexpr int kMostClauses = 2000, kMostDepth = 32;

  void fail(std::string message) {
    loader.findings.error("bad-contract", loc, std::move(message));
  }

  RecordLoader &loader;
  plan::SourceLoc loc;
  int count = 0;
};

FixPolicy loadFixPolicy(RecordLoader &loader, const Record *record) {
  FixPolicy policy;
  policy.name = loader.getString(record, "name");
  policy.priority = loader.getInt(record, "priority");
  for (const Record *remedy : loader.getRecords(record, "remedies"))
    policy.remedies.push_back({loader.getString(remedy, "step"),
                               loader.getInt(remedy, "price"),
                               getOpSet(loader, remedy, "onlyWith"),
                               getOpSet(loader, remedy, "helpsWith"),
                               loader.getString(remedy, "afterFailure")});
  policy.neverAdded = loader.getStrings(record, "neverAdded");
  policy.neverDropped = loader.getStrings(record, "neverDropped");
  policy.neverSet = loader.getStrings(record, "neverSet");
  policy.loc = loader.locate(record);
  return policy;
}

OpTag loadTag(RecordLoader &loader, const Record *record) {
  OpTag tag;
  tag.name = loader.getString(record, "name");
  tag.summary = loader.getString(record, "summary");
  tag.types = loader.getStrings(record, "types");
  tag.minRank = loader.getInt(record, "minRank");
  tag.dynamic = loader.getBit(record, "dynamic");
  tag.strided = loader.getBit(record, "strided");
  tag.inside = getOpSet(loader, record, "inside");
  tag.parent = getOpSet(loader, record, "parent");
  tag.holds = getOpSet(loader, record, "holds");
  tag.onlyUsedBy = getOpSet(loader, record, "onlyUsedBy");
  tag.definedBy = getOpSet(loader, record, "definedBy");
  tag.typesOf = loader.getString(record, "typesOf");
  tag.attribute = loader.getString(record, "attribute");
  tag.test = loader.getString(record, "test");
  tag.inheritedBy = getOpSet(loader, record, "inheritedBy");
  tag.audited = loader.getBit(record, "audited");
  tag.loc = loader.locate(record);
  return tag;
}

} // namespace

std::vector<Clause> gen::loadClauses(RecordLoader &loader,
                                     const Record *record) {
  return ClauseLoader(loader, record).load(record);
}

void gen::loadContract(RecordLoader &loader, const Record *record,
                       const std::string &pass, const plan::SourceLoc &loc) {
  loader.declare(loader.model.contracts.contracts,
                 Contract{pass, loadClauses(loader, record), false, loc},
                 "a contract for");
}

void gen::loadContracts(RecordLoader &loader) {
  ContractSet &set = loader.model.contracts;
  for (const Record *record : loader.all("FixPolicy"))
    loader.declare(set.fixPolicies, loadFixPolicy(loader, record),
                   "a fix policy");
  for (const Record *record : loader.all("OpTag"))
    loader.declare(set.tags, loadTag(loader, record), "a tag");
  for (const Record *record : loader.all("Fact"))
    loader.declare(set.facts,
                   Fact{loader.getString(record, "name"),
                        loader.getString(record, "summary"),
                        getOpSet(loader, record, "witness"),
                        loader.locate(record)},
                   "a fact");
  for (const Record *record : loader.all("Leeway"))
    loader.declare(set.leeway,
                   Contract{loader.getString(record, "name"),
                            ClauseLoader(loader, record).load(record), false,
                            loader.locate(record)},
                   "a leeway");
  for (const Record *record : loader.all("Convention"))
    loader.declare(set.conventions,
                   Convention{loader.getString(record, "name"),
                              loader.getString(record, "summary"),
                              loader.getStrings(record, "usualValues"),
                              loader.getBit(record, "everywhere"),
                              loader.locate(record)},
                   "a convention");
  for (const Record *record : loader.all("Goal"))
    loader.declare(set.goals,
                   Contract{loader.getString(record, "name"),
                            loadClauses(loader, record), false,
                            loader.locate(record),
                            loader.getString(record, "summary")},
                   "a goal");
  for (const Record *record : loader.all("TransformContract"))
    for (const std::string &op : loader.getStrings(record, "ops"))
      loader.declare(set.transforms,
                     Transform{op, loadClauses(loader, record),
                               loader.getString(record, "targetOps"),
                               loader.getStrings(record, "resultOps"),
                               loader.locate(record)},
                     "a contract for");
  for (const Record *record : loader.all("Contract")) {
    Contract contract{loader.getString(record, "pass"),
                      ClauseLoader(loader, record).load(record),
                      loader.getBit(record, "overrides"),
                      loader.locate(record)};
    if (const auto *hidden = loader.hiddenPasses.lookup(contract.name)) {
      bool isUpstreams =
          llvm::StringRef(contract.loc.file).contains("Sluice/Upstream/");
      if (isUpstreams && set.contracts.contains(contract.name))
        continue;
      if (isUpstreams)
        contract = adaptContract(loader.model, *hidden, std::move(contract));
      contract.overrides = true;
    }
    if (contract.overrides)
      set.contracts.erase(contract.name);
    loader.declare(set.contracts, std::move(contract), "a contract for");
  }
}
