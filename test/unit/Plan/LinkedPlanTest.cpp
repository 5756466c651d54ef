// The generated checks, views and typed steps, against the built-in model.

#include "sluice/Compiler/Configs.h.inc"
#include "sluice/Compiler/Registration.h"
#include "sluice/Compiler/Steps.h.inc"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Plan/TypedEdits.h"
#include "sluice/Runner/Planning.h"

#include "mlir/AsmParser/AsmParser.h"

#include <doctest/doctest.h>

#include <random>

using namespace sluice;

TEST_CASE("every check is generated, and says what the interpreter says") {
  std::shared_ptr<Registry> registry = getSluiceProject().createRegistry();
  std::mt19937 random(1);
  for (const auto &[name, config] : registry->model.configs) {
    std::vector<plan::Check> checks = plan::fieldChecksOf(config);
    llvm::append_range(checks, plan::ruleChecksOf(registry->model, config));
    for (const plan::FieldDecl &field : config.fields)
      if (!field.optional && !field.method.empty())
        checks.push_back(plan::presenceCheck(field));
    for (const plan::Check &check : checks) {
      CAPTURE(check.key());
      const auto *compiled = registry->checks.lookup(check.key());
      REQUIRE(compiled);
      std::set<bool> outcomes;
      for (int round = 0; round < 1000; ++round) {
        constexpr int64_t kSizes[] = {
            -1, 0, 0, 1, 3, 8, 64, 1 << 20, int64_t(1) << 40};
        plan::ConfigValues values;
        for (const plan::FieldDecl &field : config.fields) {
          std::vector<int64_t> entries(random() % 4);
          for (int64_t &entry : entries)
            entry = kSizes[random() % std::size(kSizes)];
          if (!field.choices.empty() && !entries.empty())
            values.setText(field.name,
                           random() % 2 ? field.choices[0].name : "other");
          else if (!entries.empty())
            values.set(field.name, entries);
        }
        plan::Settings target = {{"max_threads", "256"},
                                 {"shared_bytes", "256"},
                                 {"chip", random() % 2 ? "sm_90a" : "sm_80"},
                                 {"tensor_cores", "true"},
                                 {"async_copies", "true"}};
        plan::KnownOp op = {
            {"loops", plan::Value::of(2)},
            {"extents", plan::Value::of(plan::Integers{64, plan::kDynamic})},
            {"reduction-loops", plan::Value::of(plan::Booleans{false, true})},
            {"matmul-axes", plan::Value::of(plan::Integers{0, 2})},
            {"tiled-copies", plan::Value::of(random() % 2 == 0)},
            {"input-bytes", plan::Value::of(random() % 512)}};
        plan::Subject subject{values, target, &config, plan::queryKnown(op)};
        CHECK((*compiled)(subject) == check.interpret(subject));
        outcomes.insert(check.interpret(subject).has_value());
      }
      CHECK(outcomes.size() == 2);
    }
  }
}

TEST_CASE("no rule is broken by a field that is left out") {
  std::shared_ptr<Registry> registry = getSluiceProject().createRegistry();
  plan::KnownOp op = {
      {"reduction-loops", plan::Value::of(plan::Booleans{false, true})},
      {"matmul-axes", plan::Value::of(plan::Integers{0, 2})}};
  for (const auto &[name, config] : registry->model.configs)
    for (const plan::Check &check : plan::ruleChecksOf(registry->model, config))
      CHECK(check.interpret({{}, {}, &config, plan::queryKnown(op)})
                .value_or("") == "");
}

TEST_CASE("a loop that is left whole counts with its size outside") {
  std::shared_ptr<Registry> registry = getSluiceProject().createRegistry();
  const plan::ConfigDecl &config = registry->model.configs.at("cpu_config");
  auto findViolation = [&](int64_t cache) {
    plan::ConfigValues values;
    values.set("cache", {0, cache});
    values.set("vector", {64, 0});
    plan::KnownOp op = {
        {"extents", plan::Value::of(plan::Integers{100, 1000})}};
    for (const plan::Check &check : plan::ruleChecksOf(registry->model, config))
      if (auto violation = registry->checks.run(
              check, {values, {}, &config, plan::queryKnown(op)}))
        return *violation;
    return std::string();
  };
  CHECK(findViolation(0).starts_with("a 'vector' tile has 64000 elements"));
  CHECK(findViolation(16).empty());
}

TEST_CASE("a config has its interface and its typed view") {
  Project project = getSluiceProject();
  mlir::DialectRegistry dialects;
  project.fillDialects(dialects, project.createRegistry());
  mlir::MLIRContext context(dialects, mlir::MLIRContext::Threading::DISABLED);
  mlir::Attribute attr =
      mlir::parseAttribute("#sluice.cpu_config<vector = [4, 8], workgroup = "
                           "[16, 0], native_vector = [8]>",
                           &context);
  using Sizes = llvm::SmallVector<int64_t>;
  auto config = llvm::cast<LoweringConfigAttrInterface>(attr);
  CHECK(config.getTileSizeVals(TilingLevel::Distribution) == Sizes{16, 0});
  CHECK(config.getTileSizeVals(TilingLevel::Cache).empty());

  mlir::Attribute reversed =
      mapTileFields(attr, [](TilingLevel, llvm::ArrayRef<int64_t> sizes) {
        return Sizes(llvm::reverse(sizes));
      });
  REQUIRE(llvm::isa<CpuConfigAttr>(reversed));
  auto view = llvm::cast<CpuConfigAttr>(reversed);
  CHECK(view.getVector() == Sizes{8, 4});
  CHECK(view.getNativeVector() == Sizes{8});
  CHECK(!view.has("cache"));
}

TEST_CASE("typed edits are made, split and verified like any others") {
  std::shared_ptr<Registry> registry = getSluiceProject().createRegistry();
  PlanOptions options;
  options.targets = {"cpu"};
  options.customize = [](plan::PlanEditor &editor) {
    plan::TypedEditor<"func.func"> edit(editor);
    edit.injectBefore("matmul/cse", plan::onModule(steps::SymbolDCE{}));
    edit.replace("matmul/cse", steps::Canonicalizer{.maxIterations = 7});
    edit.disablePass("convolution/cse");
    CHECK(edit.filter([](const plan::Step &step) {
      return step.planned.id != "cpu/reduction/cse";
    }) == 1);
  };
  plan::Findings findings;
  std::optional<plan::Plan> plan = preparePlan(*registry, options, findings);
  REQUIRE(plan);
  CHECK(findStep(*plan, "cpu/matmul/symbol-dce")->planned.hoisted);
  for (const char *id :
       {"cpu/matmul/cse", "cpu/convolution/cse", "cpu/reduction/cse"})
    CHECK(findStep(*plan, id)->planned.disabled);
  size_t replacements = 0;
  walkActive(plan->steps, [&](const plan::Step &step) {
    replacements += step.getOption("max-iterations") == "7";
  });
  CHECK(replacements == 1);

  options.customize = [](plan::PlanEditor &editor) {
    plan::TypedEditor<"builtin.module">(editor).injectAfter("matmul/cse",
                                                            steps::SymbolDCE{});
  };
  plan::Findings refused;
  CHECK(!preparePlan(*registry, options, refused));
  CHECK(refused.all().at(0).code == "wrong-anchor");
  CHECK(refused.all().at(0).loc.file.ends_with("LinkedPlanTest.cpp"));
}
