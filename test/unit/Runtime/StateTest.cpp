// States, and the other options of a call.

#include "Fixtures.h"

using namespace sluice;
using namespace sluice::test;
using Values = std::vector<int32_t>;
using enum format::Opcode;

static constexpr uint32_t kSize = Draft::kSize;

/// With one variable of `?xi32`, which repeats `values` up to `count` elements.
static Draft withVariable(const char *driver, const Values &values,
                          int64_t count) {
  Draft draft(driver);
  draft.addConstant(values, count);
  auto &variable = *draft.metadata.variables.emplace_back(
      std::make_unique<format::VariableT>());
  variable.type = std::make_unique<format::TensorT>(
      *draft.metadata.signatures[0]->inputs[0]);
  variable.sizes = {count};
  return draft;
}

/// Returns the variable, and stores its input there.
static Draft makeExchange(const char *driver, const Values &values = {1, 2, 3},
                          int64_t count = 3) {
  Draft draft = withVariable(driver, values, count);
  // clang-format off
  draft.function().code = {
      op(ShareVariable), 1, 1, 1, 0,
      op(StoreVariable), 0, 0, 1, kSize, 0,
      op(Return), 1, 1, 1, 1};
  // clang-format on
  return draft;
}

/// Adds 1 to the variable in place, and returns its input plus 1. A negative
/// input fails before the change if `failsEarly`, and otherwise after it.
static Draft makeCounter(const char *driver, bool failsEarly = false) {
  Draft draft = withVariable(driver, {0}, 1000);
  // clang-format off
  std::vector<uint32_t> update = {
      op(ShareVariable), 1, 1, 1, 0,
      op(DropVariable), 0,
      op(Own), 1, 0,
      op(Dispatch), Draft::Increment, 0, 2, 1, 1, 1, 1,
      op(StoreVariable), 0, 1, 1, 1, 0};
  std::vector<uint32_t> work = {
      op(Own), 0, 0,
      op(Dispatch), Draft::Increment, 0, 2, 0, 0, 1, kSize};
  // clang-format on
  std::vector<uint32_t> &code = draft.function().code;
  code = failsEarly ? work : update;
  for (uint32_t word : failsEarly ? update : work)
    code.push_back(word);
  code.insert(code.end(), {op(Return), 1, 0, 1, kSize});
  return draft;
}

static Outcome callWith(const Loaded &loaded, Values input,
                        const sluice_call_options_t &options) {
  sluice_tensor_t argument = viewOf(input), result;
  sluice_error_t error = {};
  if (sluice_status_t status = sluice_call_with(loaded.function, &argument, 1,
                                                &result, 1, &options, &error))
    return {status, error.message, {}};
  auto *data = static_cast<int32_t *>(result.data);
  Outcome outcome = {SLUICE_OK, "", {data, data + result.shape[0]}};
  sluice_tensor_release(&result);
  return outcome;
}

static Outcome callOn(const Loaded &loaded, sluice_state_t *state,
                      Values input) {
  sluice_call_options_t options = {};
  options.state = state;
  return callWith(loaded, std::move(input), options);
}

TEST_CASE("each state goes its own way") {
  const sluice_driver_t *driver = eachDriver();
  {
    Loaded loaded(makeExchange(driver->name).pack(), driver);
    sluice_state_t *first = nullptr, *second = nullptr;
    REQUIRE(!sluice_state_create(loaded.module, &first, nullptr));
    CHECK(callOn(loaded, first, {4}).values == Values{1, 2, 3});
    REQUIRE(!sluice_state_copy(first, &second, nullptr));
    CHECK(loaded.call({5, 5}).values == Values{1, 2, 3});
    CHECK(callOn(loaded, first, {}).values == Values{4});
    CHECK(callOn(loaded, second, {6}).values == Values{4});
    CHECK(callOn(loaded, first, {7}).values.empty());
    REQUIRE(!sluice_state_reset(second, nullptr));
    CHECK(callOn(loaded, second, {8}).values == Values{1, 2, 3});
    sluice_state_release(sluice_module_state(loaded.module));
    CHECK(callOn(loaded, sluice_module_state(loaded.module), {}).values ==
          Values{5, 5});

    Loaded other(loaded.bytes, driver);
    CHECK_SAYS(callOn(other, first, {}).message, "belongs to another module");
    sluice_state_release(first);
    sluice_state_release(second);
  }
  CHECK(mock.liveBytes == 0);
}

TEST_CASE("a state and a result outlive their module") {
  const sluice_driver_t *driver = eachDriver();
  Loaded loaded(makeExchange(driver->name).pack(), driver);
  sluice_state_t *state = nullptr, *copy = nullptr;
  REQUIRE(!sluice_state_create(loaded.module, &state, nullptr));
  Values input = {9};
  sluice_tensor_t argument = viewOf(input), result;
  REQUIRE(!sluice_call(loaded.function, &argument, 1, &result, 1, nullptr));
  sluice_module_release(std::exchange(loaded.module, nullptr));
  CHECK(sluice_state_reset(state, nullptr) == SLUICE_OK);
  CHECK(sluice_state_copy(state, &copy, nullptr) == SLUICE_OK);
  sluice_state_release(state);
  sluice_state_release(copy);
  CHECK(static_cast<int32_t *>(result.data)[2] == 3);
  sluice_tensor_release(&result);
  CHECK(mock.liveObjects == 0);
}

TEST_CASE("a repeated call on a state allocates nothing") {
  for (const Draft &draft : {makeCounter("cpu"), makeExchange("cpu")}) {
    Loaded loaded(draft.pack());
    Values input = {1, 2, 3};
    auto call = [&] {
      sluice_tensor_t argument = viewOf(input), result;
      REQUIRE(!sluice_call(loaded.function, &argument, 1, &result, 1, nullptr));
      sluice_tensor_release(&result);
    };
    call();
    uint64_t before = countAllocations();
    for (int i = 0; i < 5; ++i)
      call();
    CHECK(countAllocations() == before);
  }
}

TEST_CASE("a failure spoils a state only after a change") {
  const sluice_driver_t *driver = eachDriver();
  Loaded early(makeCounter(driver->name, /*failsEarly=*/true).pack(), driver);
  CHECK(early.call({-1}).status == SLUICE_PROGRAM_FAILED);
  CHECK(early.call({1}).values == Values{2});

  Loaded late(makeCounter(driver->name).pack(), driver);
  CHECK(late.call({-1}).status == SLUICE_PROGRAM_FAILED);
  CHECK_SAYS(late.call({1}).message, "the state is spoiled");
  REQUIRE(!sluice_state_reset(sluice_module_state(late.module), nullptr));
  CHECK(late.call({1}).values == Values{2});
}

TEST_CASE("states count against the memory limit, and a splat only there") {
  const sluice_driver_t *driver = eachDriver();
  constexpr int64_t kCount = 1 << 18;
  Loaded loaded(makeExchange(driver->name, {7}, kCount).pack(), driver, 0,
                sluice_limits_t{6 * kCount, 0});
  sluice_state_t *first = nullptr, *second = nullptr;
  REQUIRE(!sluice_state_create(loaded.module, &first, nullptr));
  CHECK(sluice_state_copy(first, &second, nullptr) == SLUICE_OUT_OF_MEMORY);
  CHECK(second == nullptr);
  CHECK(loaded.call({}).status == SLUICE_OUT_OF_MEMORY);
  sluice_state_release(first);
  CHECK(loaded.call({}).values == Values(kCount, 7));
}

TEST_CASE("a variable that is dropped and never stored is empty") {
  Draft draft = makeExchange("cpu");
  std::vector<uint32_t> &code = draft.function().code;
  code.insert(code.begin(), {op(DropVariable), 0});
  CHECK_SAYS(Loaded(draft.pack()).call({1}).message, "does not fit its data");
}

TEST_CASE("malformed variables and accesses are refused") {
  auto load = [](auto edit) {
    Draft draft = makeExchange("cpu");
    edit(*draft.metadata.variables[0], draft.function().code);
    return Loaded(draft.pack()).message;
  };
#define LOAD(edit)                                                             \
  load([]([[maybe_unused]] auto &variable, [[maybe_unused]] auto &code) {      \
    edit;                                                                      \
  })
  CHECK_SAYS(LOAD(variable.constant = 1), "a variable has a bad");
  CHECK_SAYS(LOAD(variable.sizes.clear()), "a variable has a bad");
  CHECK_SAYS(LOAD(variable.sizes.push_back(1)), "a variable has a bad");
  CHECK_SAYS(LOAD(variable.sizes[0] = 4), "a variable has a bad");
  CHECK_SAYS(LOAD(variable.sizes[0] = INT64_MAX), "a variable has a bad");
  CHECK_SAYS(LOAD(variable.type->size_names.resize(2)), "a variable has a bad");
  CHECK_SAYS(LOAD(code[4] = 1), "out of range");
  CHECK_SAYS(LOAD(code[3] = 16), "out of range");
  CHECK_SAYS(LOAD(code[2] = 0; code.erase(code.begin() + 3)),
             "does not fit its variable");
  CHECK_SAYS(LOAD(code[8] = 0; code.erase(code.begin() + 9)),
             "does not fit its variable");
#undef LOAD
}

TEST_CASE("a function has the names that its artifact gives") {
  Draft draft;
  draft.metadata.signatures[0]->results[0]->name = "sums";
  draft.metadata.signatures[0]->results[0]->size_names = {"count"};
  Loaded loaded(draft.pack());
  const sluice_names_t &input = loaded.function->input_names[0],
                       &result = loaded.function->result_names[0];
  CHECK(std::string(input.name) + input.sizes[0] == "");
  CHECK(std::string(result.name) == "sums");
  CHECK(std::string(result.sizes[0]) == "count");
}

TEST_CASE("a result can go to the caller's memory") {
  const sluice_driver_t *driver = eachDriver();
  Loaded loaded(Draft(driver->name).pack(), driver);
  Values memory = {0, 0};
  sluice_tensor_t output = viewOf(memory);
  sluice_call_options_t options = {};
  options.outputs = &output;
  CHECK(callWith(loaded, {1, 2}, options).values == Values{3, 4});
  CHECK_SAYS(callWith(loaded, {1}, options).message,
             "output 0 of 'main' has the wrong shape: expected 1xi32, got 2x");
  CHECK(callWith(loaded, {5, -1}, options).status == SLUICE_PROGRAM_FAILED);
  CHECK(memory == Values{3, 4});
  output.data = nullptr;
  CHECK(callWith(loaded, {1}, options).values == Values{3});
}
