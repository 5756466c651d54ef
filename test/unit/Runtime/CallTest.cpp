// Calls: their results, their memory and their failures.

#include "Fixtures.h"

#include <atomic>
#include <numeric>
#include <thread>

using namespace sluice;
using namespace sluice::test;
using Values = std::vector<int32_t>;
using enum format::Opcode;

static constexpr uint32_t kSize = Draft::kSize;

static Values count(size_t size, int32_t first = 0) {
  Values values(size);
  std::iota(values.begin(), values.end(), first);
  return values;
}

TEST_CASE("dispatches run in order, at any size") {
  const sluice_driver_t *driver = eachDriver();
  Loaded loaded(Draft(driver->name).pack(), driver);
  for (size_t size : {0, 1, 2, 3, 1000, 7, 50000}) {
    Outcome outcome = loaded.call(count(size));
    CHECK(outcome.message == "");
    CHECK(outcome.values == count(size, 2));
  }
}

TEST_CASE("each workgroup runs once, with scratch memory of its own") {
  const sluice_driver_t *driver = eachDriver();
  Draft draft(driver->name);
  // clang-format off
  draft.function().code = {
      op(Own), 0, 0,
      op(Dispatch), Draft::MarkWorkgroup, 0, 1, 0, 2, draft.literal(40004), kSize,
      op(Return), 1, 0, 1, kSize};
  // clang-format on
  Values expected;
  for (int i = 0; i < 12 * 50; ++i)
    expected.push_back(i / 12 * 100 + i / 3 % 4 * 10 + i % 3 + 1);
  CHECK(Loaded(draft.pack(), driver).call(Values(12 * 50)).values == expected);
}

TEST_CASE("a failure names its cause, and leaves the module usable") {
  const sluice_driver_t *driver = eachDriver();
  Loaded loaded(Draft(driver->name).pack(), driver);
  Outcome outcome = loaded.call({1, -2, 3});
  CHECK(outcome.status == SLUICE_PROGRAM_FAILED);
  CHECK(outcome.message == "in.mlir:3:5: minus two (in kernel 'increment')");
  CHECK_SAYS(loaded.call({-9}).message, "failed with status 9");
  CHECK(loaded.call({5}).values == Values{7});
}

TEST_CASE("a kernel's failure is reported before a later one of the host") {
  const sluice_driver_t *driver = eachDriver();
  Draft draft(driver->name);
  std::vector<uint32_t> &code = draft.function().code;
  code.insert(code.end() - 5, {op(Assert), draft.literal(0), 0});
  Loaded loaded(draft.pack(), driver);
  CHECK_SAYS(loaded.call({-1}).message, "minus one");
  CHECK(loaded.call({1}).message ==
        "in.mlir:3:5: assertion failed: 100% %s sure");
}

TEST_CASE("valid code that misuses a buffer fails") {
  const sluice_driver_t *driver = eachDriver();
  auto run = [&](auto getCode) {
    Draft draft(driver->name);
    draft.addConstant({1, 2}, 2);
    draft.function().arena_size = 64;
    std::vector<uint32_t> &code = draft.function().code = getCode(draft);
    code.insert(code.end(), {op(Return), 1, 0, 1, kSize});
    return Loaded(draft.pack(), driver).call({1, 2}).message;
  };
#define RUN(...)                                                               \
  run([]([[maybe_unused]] Draft &draft) {                                      \
    return std::vector<uint32_t>{__VA_ARGS__};                                 \
  })
  CHECK(RUN(op(Load, 32), 1, 0, draft.literal(1), 0) == "");
  CHECK_SAYS(RUN(op(Load, 32), 1, 0, kSize, 0), "does not fit");
  CHECK_SAYS(RUN(op(Load, 32), 1, 0, draft.literal(-1), 0), "does not fit");
  CHECK_SAYS(RUN(op(Load, 8), 1, 3, 1, 0), "does not fit");
  CHECK_SAYS(RUN(op(Constant), 1, 0, op(Store, 32), 1, 1, 1, 0), "not fit");
  CHECK_SAYS(RUN(op(Constant), 1, 0, op(Copy), 1, 0), "does not fit");
  CHECK_SAYS(RUN(op(Slice), 1, draft.literal(64), kSize), "the arena");
  CHECK_SAYS(RUN(op(Release), 0), "shape of result 0");
  CHECK_SAYS(RUN(op(Allocate), 1, draft.literal(-1), 0), "out of memory");
  CHECK_SAYS(RUN(op(Dispatch), 1, 0, 1, 0, 2, kSize, draft.literal(-24)),
             "sizes of kernel 'markWorkgroup'");
#undef RUN
}

TEST_CASE("constants are read whole or repeated") {
  const sluice_driver_t *driver = eachDriver();
  Draft draft(driver->name);
  draft.addConstant({1, 2, 3, 4, 5}, 5);
  draft.addConstant({7}, 5);
  for (uint32_t constant : {0, 1}) {
    draft.function().code = {op(Constant), 0, constant, op(Return), 1, 0, 1, 0};
    CHECK(Loaded(draft.pack(), driver).call(Values(5)).values ==
          (constant ? Values(5, 7) : count(5, 1)));
  }
}

TEST_CASE("a large copy is complete") {
  Draft draft;
  draft.function().code = {op(Return), 1, 0, 1, kSize};
  CHECK(Loaded(draft.pack()).call(count(100003)).values == count(100003));
}

TEST_CASE("inputs must fit the signature") {
  Draft draft;
  draft.metadata.signatures[0]->inputs[0]->shape = {format::kDynamic, 1};
  Loaded loaded(draft.pack());
  Values data = {1, 2, 3};
  auto call = [&](sluice_tensor_t input, size_t inputs = 1,
                  size_t results = 1) {
    sluice_tensor_t result = {};
    sluice_error_t error = {};
    sluice_call(loaded.function, &input, inputs, &result, results, &error);
    sluice_tensor_release(&result);
    return std::string(error.message);
  };
  void *good = data.data(), *odd = static_cast<char *>(good) + 1;
  CHECK(call({SLUICE_U32, 2, {3, 1}, good, nullptr}) == "");
  CHECK(call({SLUICE_I32, 2, {0, 1}, nullptr, nullptr}) == "");
  CHECK(call({SLUICE_F32, 2, {3, 1}, good, nullptr}) ==
        "input 0 of 'main' has the wrong element type: expected ?x1xi32, got "
        "3x1xf32");
  CHECK_SAYS(call({SLUICE_I32, 2, {1, 3}, good, nullptr}), "wrong shape");
  CHECK_SAYS(call({SLUICE_I32, 1, {3}, good, nullptr}), "wrong shape");
  CHECK_SAYS(call({SLUICE_I32, 2, {-1, 1}, good, nullptr}), "invalid");
  CHECK_SAYS(call({SLUICE_I32, 2, {INT64_MAX, 1}, good, nullptr}), "invalid");
  CHECK_SAYS(call({SLUICE_I32, 99, {}, good, nullptr}), "invalid");
  CHECK_SAYS(call({SLUICE_I32, 2, {1, 1}, nullptr, nullptr}), "no data");
  CHECK_SAYS(call({SLUICE_I32, 2, {1, 1}, odd, nullptr}), "not aligned");
  CHECK(call({}, 0) == "'main' has 1 input, but got 0: expected (?x1xi32)");
  CHECK_SAYS(call({}, 1, 0), "1 result, but got 0");
}

TEST_CASE("a repeated call allocates nothing") {
  Loaded loaded(Draft().pack());
  Values data = count(100);
  sluice_tensor_t input = viewOf(data), result = {};
  auto call = [&] {
    sluice_tensor_release(&result);
    return sluice_call(loaded.function, &input, 1, &result, 1, nullptr);
  };
  int failures = call();
  uint64_t before = countAllocations();
  for (int i = 0; i < 10000; ++i)
    failures += call();
  uint64_t after = countAllocations();
  CHECK(failures == 0);
  CHECK(after == before);
  CHECK(reinterpret_cast<uintptr_t>(result.data) % 64 == 0);
  sluice_tensor_release(&result);
}

TEST_CASE("a device's memory is reused, bounded and given back") {
  {
    Loaded loaded(Draft("mock").pack(), &kMockDriver);
    loaded.call(count(1000));
    loaded.call(count(10));
    uint64_t before = mock.allocations;
    for (size_t size : {1000, 10, 1000, 10})
      loaded.call(count(size));
    CHECK(mock.allocations == before);

    uint64_t largest = 3 * 4 * 4096;
    for (size_t size = 16; size <= 4096; size += size / 8) {
      loaded.call(count(size));
      CHECK(mock.liveBytes <= 5 * largest);
    }
  }
  CHECK(mock.liveBytes == 0);
  CHECK(mock.liveObjects == 0);
}

TEST_CASE("a call that runs out of memory leaves the module usable") {
  Loaded loaded(Draft("mock").pack(), &kMockDriver);
  mock.memoryLimit = 10000;
  Outcome outcome = loaded.call(count(1000));
  CHECK(outcome.status == SLUICE_OUT_OF_MEMORY);
  CHECK_SAYS(outcome.message, "in.mlir:3:5: out of memory");
  CHECK(loaded.call(count(700)).values == count(700, 2));
  mock.memoryLimit = MockState().memoryLimit;
}

TEST_CASE("a result outlives later calls and its module, and may be an input") {
  const sluice_driver_t *driver = eachDriver();
  Values data = {1, 2};
  sluice_tensor_t tensors[4] = {viewOf(data)};
  {
    Loaded loaded(Draft(driver->name).pack(), driver);
    for (int i = 0; i < 3; ++i)
      REQUIRE(sluice_call(loaded.function, &tensors[i], 1, &tensors[i + 1], 1,
                          nullptr) == SLUICE_OK);
  }
  for (int i = 0; i < 4; ++i) {
    CHECK(static_cast<int32_t *>(tensors[i].data)[1] == 2 + 2 * i);
    sluice_tensor_release(&tensors[i]);
  }
}

TEST_CASE("one module serves many threads") {
  Loaded loaded(Draft().pack());
  std::atomic<int> wrong = 0;
  {
    std::vector<std::jthread> threads(4);
    for (int t = 0; t < 4; ++t)
      threads[t] = std::jthread([&, t] {
        for (int i = 0; i < 300; ++i) {
          size_t size = 1 + (i * 37 + t) % 200;
          bool fails = i % 7 == t;
          Outcome outcome = loaded.call(count(size, fails ? -1 : t));
          wrong += fails ? outcome.status != SLUICE_PROGRAM_FAILED
                         : outcome.values != count(size, t + 2);
        }
      });
  }
  CHECK(wrong == 0);
}

TEST_CASE("an observer hears of each dispatch") {
  Loaded loaded(Draft().pack());
  Values data = count(9);
  sluice_tensor_t input = viewOf(data), result;
  std::vector<sluice_event_t> events;
  REQUIRE(sluice_call_observed(
              loaded.function, &input, 1, &result, 1,
              [](void *context, const sluice_event_t *event) {
                static_cast<decltype(events) *>(context)->push_back(*event);
              },
              &events, nullptr) == SLUICE_OK);
  sluice_tensor_release(&result);
  REQUIRE(events.size() == 2);
  CHECK(std::string(events[1].kernel) == "increment");
  CHECK(std::string(events[1].location) == "in.mlir:3:5");
  CHECK(events[1].grid[0] == 9);
}
