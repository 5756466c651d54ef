// Damaged and malformed artifacts are refused.

#include "Fixtures.h"

#include <cstring>
#include <random>

using namespace sluice;
using namespace sluice::test;
using enum format::Opcode;

/// Small, as the mock device ignores its binary.
static Draft makeDraft() {
  Draft draft("mock");
  draft.variant().binary = {1, 2, 3};
  draft.addConstant({1, 2, 3}, 3);
  return draft;
}

static std::string load(std::vector<uint8_t> file, uint32_t flags = 0) {
  return Loaded(std::move(file), &kMockDriver, flags).message;
}

TEST_CASE("every truncation and every changed byte is noticed") {
  Draft draft = makeDraft();
  const std::vector<uint8_t> file = draft.pack();
  REQUIRE(load(file) == "");
  for (size_t at = 0; at < file.size(); ++at) {
    CAPTURE(at);
    CHECK(load({file.begin(), file.begin() + at}) != "");
    std::vector<uint8_t> changed = file;
    changed[at] ^= 1 << at % 8;
    CHECK(load(changed) != "");
    CHECK(load(changed, SLUICE_MAP_WEIGHTS | SLUICE_CHECK_WEIGHTS) != "");
    bool isWeight = at >= file.size() - draft.weights.size();
    CHECK(load(changed, SLUICE_MAP_WEIGHTS).empty() == isWeight);
  }
}

TEST_CASE("another version is refused with both named") {
  std::vector<uint8_t> file = makeDraft().pack();
  file[offsetof(format::Preamble, version)] = 77;
  CHECK_SAYS(load(file), "version 77, but this runtime reads version 2");
}

TEST_CASE("malformed bytecode is refused") {
  auto loadCode = [](std::vector<uint32_t> code, bool returns = true) {
    Draft draft = makeDraft();
    if (returns)
      code.insert(code.end(), {op(Return), 1, 0, 1, 0});
    draft.function().code = code;
    return load(draft.pack());
  };
  CHECK(loadCode({op(Jump), 2}) == "");
  CHECK_SAYS(loadCode({op(Jump), 3}), "inside an instruction");
  CHECK_SAYS(loadCode({op(Jump), 7}), "out of range");
  CHECK_SAYS(loadCode({op(Move), 16, 0}), "out of range");
  CHECK_SAYS(loadCode({op(Release), 4}), "out of range");
  CHECK_SAYS(loadCode({op(Assert), 0, 1}), "out of range");
  CHECK_SAYS(loadCode({op(Constant), 0, 1}), "out of range");
  CHECK_SAYS(loadCode({op(Dispatch), 2, 0, 0, 0}), "out of range");
  CHECK_SAYS(loadCode({op(Dispatch), 0, 0, 0, 0}), "lacks a scalar");
  CHECK_SAYS(loadCode({op(Move, 0), 0, 0}), "unknown");
  CHECK_SAYS(loadCode({op(Move, 65), 0, 0}), "unknown");
  CHECK_SAYS(loadCode({op(Opcode(200))}), "unknown");
  CHECK_SAYS(loadCode({op(Product), 0, UINT32_MAX}), "cut off");
  CHECK_SAYS(loadCode({op(Return), 1, 0}, false), "cut off");
  CHECK_SAYS(loadCode({op(Return), 1, 0, 0}), "does not fit its signature");
  CHECK_SAYS(loadCode({op(Release), 0}, false), "past its end");
  CHECK_SAYS(loadCode({}, false), "past its end");
}

TEST_CASE("malformed tables are refused") {
#define LOAD(edit)                                                             \
  [] {                                                                         \
    Draft draft = makeDraft();                                                 \
    draft.edit;                                                                \
    return load(draft.pack());                                                 \
  }()
  CHECK_SAYS(LOAD(metadata.programs.clear()), "no program");
  CHECK_SAYS(LOAD(program().functions.clear()), "lacks a function");
  CHECK_SAYS(LOAD(program().variants.clear()), "no variant");
  CHECK_SAYS(LOAD(variant().entries.pop_back()), "lacks an entry point");
  CHECK_SAYS(LOAD(variant().entries[0] = 2), "names no kernel");
  CHECK_SAYS(LOAD(variant().kernels[0]->launch.pop_back()), "launch formula");
  CHECK_SAYS(LOAD(variant().kernels[0]->launch.resize(99)), "launch formula");
  CHECK_SAYS(LOAD(variant().kernels[0]->temporary.resize(2)), "launch formula");
  CHECK_SAYS(LOAD(variant().kernels[0]->next = 2), "names no kernel");
  CHECK_SAYS(LOAD(variant().kernels[1]->next = 1), "runs backwards");
  CHECK_SAYS(LOAD(function().scalar_registers = 8), "registers");
  CHECK_SAYS(LOAD(function().buffer_registers = UINT32_MAX), "registers");
  CHECK_SAYS(LOAD(metadata.signatures[0]->inputs[0]->shape.resize(33)), "type");
  CHECK_SAYS(LOAD(weights.pop_back()), "outside the weights");
  CHECK_SAYS(LOAD(addConstant({1, 2}, 3)), "bad size");
  CHECK_SAYS(LOAD(addConstant({}, 3)), "bad size");
  CHECK_SAYS(LOAD(addConstant(std::vector<int32_t>(99), 99);
                  draft.metadata.constants[0] = draft.metadata.constants[1]),
             "constants overlap");
#undef LOAD
}

TEST_CASE("metadata that would unfold to far more than its size is refused") {
  auto loadCopies = [](size_t copies) {
    flatbuffers::FlatBufferBuilder builder;
    auto repeat = [&](auto offset) {
      return builder.CreateVector(std::vector(copies, offset));
    };
    auto tensors = repeat(format::CreateTensor(
        builder, format::Element::I32, builder.CreateVector<int64_t>({1})));
    auto signatures = repeat(format::CreateSignature(
        builder, builder.CreateString("main"), tensors, tensors));
    auto programs =
        builder.CreateVector<flatbuffers::Offset<format::Program>>({});
    format::FinishArtifactBuffer(
        builder, format::CreateArtifact(builder, signatures, programs,
                                        builder.CreateVectorOfStructs(
                                            std::vector<format::Constant>(1))));
    return load(format::frameMetadata(
        {builder.GetBufferPointer(), builder.GetSize()}, 0));
  };
  CHECK_SAYS(loadCopies(1), "no program");
  CHECK_SAYS(loadCopies(100'000), "metadata overlap");
}

// The sanitizers judge this one too.
TEST_CASE(
    "metadata with a right checksum over wrong bytes loads or is refused") {
  Draft draft = makeDraft();
  std::vector<uint8_t> header = format::writeHeader(draft.metadata, 0);
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  mock.memoryLimit = 1 << 20;
  int refused = 0, trials = 5000;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<uint8_t> metadata(header.begin() + sizeof(format::Preamble),
                                  header.end());
    for (int changes = 1 + trial % 3; changes > 0; --changes)
      metadata[random() % metadata.size()] = random() >> random() % 32;
    std::vector<uint8_t> file =
        format::frameMetadata(metadata, draft.weights.size());
    file.insert(file.end(), draft.weights.begin(), draft.weights.end());
    refused += !load(file).empty();
  }
  mock.memoryLimit = MockState().memoryLimit;
  CHECK(refused > trials / 2);
  CHECK(refused < trials);
  CHECK(mock.liveObjects == 0);
}
