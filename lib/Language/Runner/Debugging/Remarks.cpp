// Shows the optimization remarks that passes give to MLIR's remark engine.

#include "sluice/Runner/Remarks.h"

#include "sluice/Plan/Model/Findings.h"

#include "mlir/IR/Remarks.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

#include <map>
#include <mutex>
#include <set>

using namespace mlir;
using namespace sluice;
using remark::detail::Remark;

/// Such as "fusion missed: TEXT: REASON (KEY=VALUE)".
static std::string describe(const Remark &remark) {
  std::string text = remark.getCombinedCategoryName().str() + " " +
                     remark.getRemarkTypeString().lower() + ": ";
  size_t start = text.size();
  for (const Remark::Arg &part : remark.getArgs()) {
    if (part.key == "Remark")
      text += part.val;
    else if (part.key == "Reason")
      text += (text.size() == start ? "" : ": ") + part.val;
    else
      text += " (" + part.key + "=" + part.val + ")";
  }
  return text.size() == start ? text + remark.getRemarkName().str() : text;
}

namespace {
class RemarkLog : public PassInstrumentation {
public:
  RemarkLog(MLIRContext *context, std::vector<std::string> categories)
      : context(context), categories(std::move(categories)) {}
  ~RemarkLog() override;

  /// May be called by several threads.
  void add(const Remark &remark);

private:
  MLIRContext *context;
  std::vector<std::string> categories;
  std::mutex mutex;
  std::set<std::string> seenCategories;
  /// By file, line, column, name and text. A repeated remark is kept once.
  std::map<std::tuple<StringRef, unsigned, unsigned, StringRef, std::string>,
           Location>
      remarks;
};

struct LogStreamer : remark::detail::MLIRRemarkStreamerBase {
  explicit LogStreamer(RemarkLog &log) : log(log) {}
  void streamOptimizationRemark(const Remark &remark) override {
    log.add(remark);
  }
  RemarkLog &log;
};
} // namespace

void RemarkLog::add(const Remark &remark) {
  std::scoped_lock lock(mutex);
  StringRef category = remark.getCategoryName();
  seenCategories.insert(category.str());
  if (!categories.empty() && !llvm::is_contained(categories, category))
    return;
  auto at = remark.getLocation()->findInstanceOf<FileLineColLoc>();
  if (!at) {
    remarks.try_emplace({"", 0, 0, "", describe(remark)},
                        UnknownLoc::get(context));
    return;
  }
  Location loc =
      FileLineColLoc::get(at.getFilename(), at.getLine(), at.getColumn());
  StringRef name;
  // A node of a model has a name, and no line.
  if (auto node = remark.getLocation()->findInstanceOf<NameLoc>();
      node && at.getLine() == 0) {
    name = node.getName();
    loc = node;
  }
  remarks.try_emplace({at.getFilename().getValue(), at.getLine(),
                       at.getColumn(), name, describe(remark)},
                      loc);
}

RemarkLog::~RemarkLog() {
  context->setRemarkEngine(nullptr);
  for (const auto &[key, loc] : remarks)
    emitRemark(loc, std::get<std::string>(key));
  // Any pass may bring a category, so a misspelt one shows only now.
  for (const std::string &category : categories)
    if (!seenCategories.count(category))
      emitWarning(UnknownLoc::get(context))
          << "no pass gave a remark of the category " << plan::quote(category)
          << plan::suggest(category, seenCategories);
}

void sluice::showRemarks(PassManager &manager,
                         std::vector<std::string> categories) {
  llvm::erase(categories, "");
  MLIRContext *context = manager.getContext();
  auto log = std::make_unique<RemarkLog>(context, std::move(categories));
  (void)remark::enableOptimizationRemarks(
      *context, std::make_unique<LogStreamer>(*log),
      std::make_unique<remark::RemarkEmittingPolicyAll>(),
      {".*", ".*", ".*", ".*", ".*"});
  manager.addInstrumentation(std::move(log));
}
