// Host programs, in an artifact that is otherwise sound.

#include "Fuzz.h"

#include "sluice/Interpreter/Bytecode.h"
#include "sluice/Serialization/Bytecode.h"
#include "sluice/Serialization/Format.h"

#include <cstring>

using namespace sluice;
using format::Operator;

template <typename T>
static T &append(std::vector<std::unique_ptr<T>> &list) {
  return *list.emplace_back(std::make_unique<T>());
}

/// `main(?xi32) -> ?xi32`, with two variables, and a schedule of two kernels
/// that each copy an element of their first buffer to their second.
static format::ArtifactT makeFrame() {
  format::ArtifactT artifact;
  format::SignatureT &signature = append(artifact.signatures);
  signature.name = "main";
  for (auto *list : {&signature.inputs, &signature.results}) {
    append(*list).element = format::Element::I32;
    list->back()->shape = {format::kDynamic};
  }
  artifact.constants = {{0, 16, 16, 0}, {0, 4, 64, 0}, {0, 0, 0, 0}};
  for (int64_t constant : {0, 1}) {
    format::VariableT &variable = append(artifact.variables);
    variable.type = std::make_unique<format::TensorT>(*signature.inputs[0]);
    variable.constant = constant;
    variable.sizes = {int64_t(artifact.constants[constant].size() / 4)};
  }

  format::ProgramT &program = append(artifact.programs);
  append(program.sites).location = "here";
  append(program.sites);
  program.entry_count = 2;
  format::FunctionT &function = append(program.functions);
  function.literals = {0, 1, 4, 16, 64, -1, INT64_MAX, INT64_MIN};
  function.scalar_registers = 12;
  function.buffer_registers = 4;
  function.arena_size = 128;

  constexpr auto kI32 = uint32_t(vm::Type::I32);
  std::string binary = vm::encode({2,
                                   0,
                                   {},
                                   {},
                                   {{vm::Opcode::WorkgroupId, {0, 0}},
                                    {vm::Opcode::Load, {1, 0, 1, kI32}},
                                    {vm::Opcode::Store, {1, 0, 2, kI32}},
                                    {vm::Opcode::Return, {}}}});
  format::VariantT &variant = append(program.variants);
  variant.name = variant.driver = vm::kDriverName;
  variant.format = vm::kFormatName;
  variant.entries = {0, 1};
  format::Term one(1, Operator::Literal), first(0, Operator::Scalar);
  for (uint32_t next : {1, 0}) {
    variant.binary.insert(variant.binary.end(), binary.begin(), binary.end());
    format::KernelT &kernel = append(variant.kernels);
    kernel.name = "copy";
    kernel.launch = {first, one, one, first};
    kernel.next = next;
  }
  variant.kernels[0]->temporary = {first, first, {0, Operator::Multiply}};
  return artifact;
}

/// Most words are small, so each takes one byte. A byte from 128 up is the head
/// of an instruction, and 255 is followed by any word.
static std::vector<uint32_t> expand(format::Bytes bytes) {
  std::vector<uint32_t> code;
  for (size_t at = 0; at < bytes.size();) {
    uint32_t word = bytes[at++];
    if (word == 255 && bytes.size() - at >= sizeof word) {
      std::memcpy(&word, &bytes[at], sizeof word);
      at += sizeof word;
    } else if (word >= 128) {
      word = format::Head{format::Opcode(word & 63),
                          uint8_t(word & 64 ? 32 : 64), /*mode=*/3}
                 .encode();
    }
    code.push_back(word);
  }
  return code;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  constexpr uint64_t kWeights = 16;
  static format::ArtifactT artifact = makeFrame();
  artifact.programs[0]->functions[0]->code = expand({data, size});
  std::vector<uint8_t> file = format::writeHeader(artifact, kWeights);
  file.resize(file.size() + kWeights, 1);
  fuzz::exercise(file);
  return 0;
}
