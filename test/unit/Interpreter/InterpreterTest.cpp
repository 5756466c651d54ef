// The interpreter's results, its validation and its checks of accesses.

#include "sluice/Interpreter/Machine.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

using namespace sluice::vm;

/// Runs one workgroup.
static Status runOnce(const Kernel &kernel, std::span<const Memory> buffers,
                      uint64_t scratchSize, Extension extension,
                      Clock::time_point deadline) {
  std::vector<char> workspace(Machine::measureRegisters(kernel) + scratchSize);
  Machine machine(extension);
  machine.prepare(kernel, buffers, {}, workspace.data(), scratchSize, deadline);
  return machine.run({});
}

namespace {
/// `c += a * b` on row-major matrices, as a product or as a body.
struct Matmul {
  Matmul(int64_t m, int64_t n, int64_t k, Opcode opcode)
      : a(m * k), b(k * n), c(m * n, 1), expected(c) {
    enum : uint32_t { Zero, One, M, N, K };
    kernel.scalarRegisters = 5;
    kernel.laneRegisters = 3;
    kernel.constants = {{Zero, 0}, {One, 1}, {M, m}, {N, n}, {K, k}};
    kernel.tiles = {{{M, N, K},
                     0b111,
                     {{1, Type::F32, Zero, {K, Zero, One}},
                      {2, Type::F32, Zero, {Zero, One, N}},
                      {3, Type::F32, Zero, {N, One, Zero}}},
                     {},
                     {{Opcode::Read, {0, 0}},
                      {Opcode::Read, {1, 1}},
                      {Opcode::MulF, {2, 0, 1, uint32_t(Type::F32)}},
                      {Opcode::Accumulate, {2, 2, uint32_t(Opcode::AddF)}}}}};
    kernel.code = {{opcode, {0}}, {Opcode::Return, {}}};

    std::mt19937 random(m + n + k);
    for (std::vector<float> *matrix : {&a, &b, &c}) {
      if (matrix != &c)
        std::ranges::generate(*matrix, [&] { return float(random() % 9) - 4; });
      buffers.push_back({reinterpret_cast<char *>(matrix->data()),
                         matrix->size() * sizeof(float), matrix == &c});
    }
    for (int64_t i = 0; i < m * n; ++i)
      for (int64_t j = 0; j < k; ++j)
        expected[i] += a[i / n * k + j] * b[j * n + i % n];
  }

  /// Empty if the kernel is valid.
  std::string findFault() const {
    std::string fault;
    decode(encode(kernel), fault);
    return fault;
  }

  Status run(Extension extension = getBestExtension()) const {
    std::string fault;
    auto kernels =
        decode(encode(kernel), fault).value_or(std::vector<Kernel>());
    REQUIRE_MESSAGE(kernels.size() == 1, fault);
    return runOnce(kernels[0], buffers, 0, extension, deadline);
  }

  Kernel kernel;
  Clock::time_point deadline = Clock::time_point::max();
  std::vector<float> a, b, c, expected;
  std::vector<Memory> buffers;
};
} // namespace

TEST_CASE("each extension gives a product's exact result") {
  for (auto extension : {Extension::None, Extension::AVX2, Extension::AVX512})
    for (auto opcode : {Opcode::Map, Opcode::MultiplyAccumulate})
      for (auto [m, n, k] : {std::array{1, 1, 1},
                             {7, 33, 200},
                             {300, 5, 3},
                             {2, 1, 777},
                             {12, 64, 9},
                             {3, 0, 4},
                             {3, 4, 0}}) {
        if (extension > getBestExtension())
          continue;
        Matmul matmul(m, n, k, opcode);
        CHECK(matmul.run(extension) == Done);
        CHECK(matmul.c == matmul.expected);
      }
}

TEST_CASE("a tile that leaves its memory writes nothing") {
  for (auto opcode : {Opcode::Map, Opcode::MultiplyAccumulate}) {
    auto isStopped = [&](auto spoil) {
      Matmul matmul(3, 4, 5, opcode);
      spoil(matmul);
      return matmul.run() == BadAccess && std::ranges::count(matmul.c, 1) == 12;
    };
    for (size_t i = 0; i < 3; ++i)
      CHECK(isStopped([&](Matmul &it) { it.buffers[i].size -= 1; }));
    CHECK(isStopped([](Matmul &it) { it.buffers[2].writable = false; }));
    CHECK(isStopped([](Matmul &it) { it.buffers.pop_back(); }));
    for (int64_t bad : {int64_t(-1), int64_t(1) << 62, INT64_MAX, INT64_MIN})
      for (size_t i : {0, 1})
        CHECK(
            isStopped([&](Matmul &it) { it.kernel.constants[i].bits = bad; }));
  }
}

TEST_CASE("every kind of endless work stops at the deadline") {
  auto run = [](Opcode opcode, auto change) {
    Matmul matmul(1, 1, 1, opcode);
    matmul.deadline = Clock::time_point::min();
    change(matmul.kernel);
    return matmul.run();
  };
  // Without strides, a loop of any length stays inside its buffers.
  auto lengthen = [](Kernel &it) {
    it.constants[2].bits = int64_t(1) << 60;
    for (Operand &operand : it.tiles[0].operands)
      operand.strides = {0, 0, 0};
  };
  CHECK(run(Opcode::Jump, [](Kernel &) {}) == OutOfTime);
  CHECK(run(Opcode::Map, lengthen) == OutOfTime);
  CHECK(run(Opcode::MultiplyAccumulate, lengthen) == OutOfTime);
  CHECK(run(Opcode::Map, [&](Kernel &it) {
          lengthen(it);
          it.tiles[0].operands.clear();
          it.tiles[0].body.clear();
        }) == OutOfTime);
}

TEST_CASE("single accesses are checked") {
  auto run = [](Opcode opcode, int64_t position, uint32_t memory) {
    Matmul matmul(2, 2, 2, Opcode::Map);
    matmul.kernel.constants[1].bits = position;
    matmul.kernel.code[0] = {opcode, {0, 1, memory, uint32_t(Type::F32)}};
    return matmul.run();
  };
  for (Opcode opcode : {Opcode::Load, Opcode::Store}) {
    CHECK(run(opcode, 3, 3) == Done);
    CHECK(run(opcode, 4, 3) == BadAccess);
    CHECK(run(opcode, -1, 3) == BadAccess);
    CHECK(run(opcode, 0, 0) == BadAccess);
    CHECK(run(opcode, 0, 4) == BadAccess);
  }
  CHECK(run(Opcode::Load, 0, 1) == Done);
  CHECK(run(Opcode::Store, 0, 1) == BadAccess);
  CHECK(run(Opcode::Scalar, 0, 0) == BadAccess);
}

TEST_CASE("invalid bytecode is refused") {
  auto says = [](const char *text, auto spoil) {
    Matmul matmul(1, 1, 1, Opcode::MultiplyAccumulate);
    spoil(matmul.kernel);
    return matmul.findFault().find(text) != std::string::npos;
  };
  CHECK(says("past its end", [](Kernel &it) { it.code.pop_back(); }));
  CHECK(says("of Jump", [](Kernel &it) { it.code[1] = {Opcode::Jump, {2}}; }));
  CHECK(says("out of place",
             [](Kernel &it) { it.code[0] = {Opcode::Read, {}}; }));
  CHECK(says("of MulF", [](Kernel &it) { it.laneRegisters = 2; }));
  CHECK(says("too many", [](Kernel &it) { it.laneRegisters = UINT32_MAX; }));
  CHECK(says("constant", [](Kernel &it) { it.scalarRegisters = 4; }));
  CHECK(says("malformed", [](Kernel &it) { it.tiles[0].extents.pop_back(); }));
  CHECK(
      says("f32", [](Kernel &it) { it.tiles[0].operands[0].type = Type::I8; }));
  CHECK(says("type of its operand", [](Kernel &it) {
    it.tiles[0].body[3].arguments[2] = uint32_t(Opcode::Add);
  }));
  CHECK(says("malformed", [](Kernel &it) {
    auto &operands = it.tiles[0].operands;
    operands.resize(kMaxOperands + 1, Operand(operands[0]));
  }));

  std::string whole = encode(Matmul(1, 1, 1, Opcode::Map).kernel), fault;
  for (size_t size = 1; size < whole.size(); ++size)
    CHECK_FALSE(decode(whole.substr(0, size), fault));
}

TEST_CASE("damaged bytecode keeps to the buffer that it may write") {
  std::mt19937 random(1);
  int ran = 0;
  for (int round = 0; round < 20000; ++round) {
    Matmul matmul(3, 4, 5,
                  round % 2 ? Opcode::Map : Opcode::MultiplyAccumulate);
    std::string bytes = encode(matmul.kernel), fault;
    for (int i = 0; i <= round % 3; ++i)
      bytes[random() % bytes.size()] = char(random() % (round % 5 ? 8 : 128));
    auto kernels = decode(bytes, fault);
    if (!kernels)
      continue;
    std::vector<float> fenced(36, 7), a = matmul.a, b = matmul.b;
    matmul.buffers[2].data = reinterpret_cast<char *>(&fenced[12]);
    ran += runOnce(kernels->front(), matmul.buffers, 16, getBestExtension(),
                   Clock::time_point::min()) == Done;
    std::fill_n(&fenced[12], 12, 7);
    REQUIRE((std::ranges::count(fenced, 7) == 36 && a == matmul.a &&
             b == matmul.b));
  }
  CHECK(ran > 1000);
}
