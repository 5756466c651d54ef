// Finds the scope and the tags of each op in real IR.

#include "sluice/Runner/Summarize.h"

#include "Tagger.h"

#include "sluice/Config/Registry.h"
#include "sluice/Plan/Contracts/Validate.h"

#include <deque>

using namespace mlir;
using namespace sluice;
using namespace sluice::plan::contracts;

namespace {

class SiteWalker {
public:
  using Visit = function_ref<void(Operation *, const Site &)>;

  SiteWalker(const Library &library, const VanishingOps *vanishing, Visit visit)
      : library(library), visit(visit), tagger(library, vanishing) {}

  void walk(Operation *root) {
    walk(root, getInnerScope(root->getParentOp()), 0);
  }

private:
  /// `place` has the tags whose test on enclosing ops `op` passes.
  void walk(Operation *op, const std::string &scope, Tags place) {
    Tags passed = tagger.getTags(op, place);
    Kind *&kind = kinds[{op->getName(), &scope}][passed];
    if (!kind)
      kind = &storage.emplace_back(makeKind(op, scope, passed));
    const Kind &found = *kind;
    visit(op, found.site);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Operation &inner : block)
          walk(&inner, *found.innerScope, place | found.innerPlace);
  }

  struct Kind {
    Site site;
    const std::string *innerScope;
    Tags innerPlace;
  };

  Kind makeKind(Operation *op, const std::string &scope, Tags passed) {
    Kind kind{{op->getName().getStringRef().str(), scope, passed}, &scope, 0};
    if (isScope(op))
      kind.innerScope = &*scopes.insert(kind.site.getInnerScope()).first;
    for (auto [index, tag] : llvm::enumerate(library.getTags()))
      if (op->getNumRegions() && !tag->inside.empty() &&
          library.getOpSet(tag->inside).contains(kind.site))
        kind.innerPlace |= Tags::bit(index);
    return kind;
  }

  const Library &library;
  Visit visit;
  Tagger tagger;
  DenseMap<std::pair<OperationName, const std::string *>,
           std::map<Tags, Kind *>>
      kinds;
  std::deque<Kind> storage;
  std::set<std::string> scopes;
};

/// An op in a body that the parser made up has the place of the op around it.
plan::SourceLoc getSourceLoc(Operation *op) {
  for (; op; op = op->getParentOp())
    if (auto place = op->getLoc()->findInstanceOf<FileLineColLoc>();
        place && place.getLine() > 0)
      return {place.getFilename().str(), place.getLine(), place.getColumn()};
  return {};
}

} // namespace

bool sluice::isScope(Operation *op) {
  return op->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
         (!op->isRegistered() && op->getNumRegions() != 0 &&
          Registry::get(op->getContext())
              .model.anchors.contains(
                  std::string_view(op->getName().getStringRef())));
}

std::string sluice::getInnerScope(Operation *op) {
  std::string scope;
  for (; op; op = op->getParentOp())
    if (isScope(op))
      scope.insert(0, op->getName().getStringRef().str() + '/');
  return scope;
}

void sluice::walkSites(Operation *root, const Library &library,
                       function_ref<void(Operation *, const Site &)> visit) {
  SiteWalker(library, nullptr, visit).walk(root);
}

static Summary summarizeWith(const VanishingOps *vanishing, Operation *root,
                             const Library &library) {
  Summary summary;
  DenseSet<const Site *> seen;
  SiteWalker(library, vanishing, [&](Operation *op, const Site &site) {
    if (seen.insert(&site).second)
      summary.emplace(site, getSourceLoc(op));
  }).walk(root);
  return summary;
}

Summary sluice::summarize(Operation *root, const Library &library) {
  return summarizeWith(nullptr, root, library);
}

Summary sluice::summarizeInput(Operation *root, const Library &library) {
  VanishingOps vanishing = findVanishingOps(root);
  return summarizeWith(&vanishing, root, library);
}

llvm::StringSet<> sluice::getOpSetTexts(const ContractSet &set) {
  llvm::StringSet<> texts;
  forEachOpSet(set, [&](const std::string &text, const plan::SourceLoc &) {
    if (!text.empty())
      texts.insert(text);
  });
  return texts;
}

void sluice::checkContractOps(const ContractSet &set,
                              const llvm::StringSet<> &checked,
                              MLIRContext &context, plan::Findings &findings) {
  for (const OpTag &tag : std::views::values(set.tags))
    if (!tag.test.empty() && !Tagger::isTest(tag.test))
      findings.error("bad-contract", tag.loc,
                     "there is no built-in test " + plan::quote(tag.test));
  Library library(set);
  auto check = [&](const Term &term, const plan::SourceLoc &loc) {
    auto [dialect, rest] = StringRef(term.name).split('.');
    if (rest.empty() || !context.getOrLoadDialect(dialect))
      return;
    if (RegisteredOperationName::lookup(term.name, &context))
      return;
    std::vector<StringRef> names;
    for (RegisteredOperationName op : context.getRegisteredOperations()) {
      if (term.matchesName(op.getStringRef()))
        return;
      names.push_back(op.getStringRef());
    }
    findings.error("bad-contract", loc,
                   "there is no op " + plan::quote(term.name) +
                       plan::suggest(term.name, names));
  };
  forEachOpSet(set, [&](const std::string &text, const plan::SourceLoc &loc) {
    if (text.empty() || checked.contains(text))
      return;
    const OpSet &ops = library.getOpSet(text);
    for (const Term &term :
         llvm::concat<const Term>(ops.terms, ops.exceptions)) {
      check(term, loc);
      for (const std::string &parent : term.path) {
        Term parentTerm;
        parentTerm.name = parent;
        check(parentTerm, loc);
      }
    }
  });
}
