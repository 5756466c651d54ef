// The part of PTX that LLVM writes for Sluice's kernels, decoded.

#ifndef SLUICE_TEST_CUDA_PROGRAM_H
#define SLUICE_TEST_CUDA_PROGRAM_H

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ptx {

/// Reports a broken rule, or what is not emulated, and ends the process.
[[noreturn]] void stop(const std::string &why);

// clang-format off
enum class Opcode : uint8_t {
  // These stop a thread until its warp has come too,
  Ldmatrix, Mma, Setmaxnreg, Shfl, Wgmma,
  // or its block, or its cluster.
  Bar, Barrier, Ret,
  // These need more than a thread's registers.
  Arrive, Atom, Bra, Commit, Copy, Cvta, Fence, Init, Ld, Mapa, St, TryWait,
  Wait,
  Abs, Add, Addc, And, Bfe, Bfi, Brev, Clz, Copysign, Cvt, Div, Fma, Mad, Max,
  Min, Mov, Mul, Neg, Not, Or, Popc, Prmt, Rcp, Rem, Selp, Setp, Shf, Shl, Shr,
  Sqrt, Sub, Subc, Xor,
};

/// The suffixes of an opcode that are not types.
enum Modifier : uint8_t {
  Eq, Ne, Lt, Le, Gt, Ge, Equ, Neu, Ltu, Leu, Gtu, Geu, Num, Nan,
  Hi, Wide, CC, PropagateNaN, Left, Wrap, Rni, Rzi, Rmi, Rpi, Rna,
  Shared, Local, Global, Param, To, Trans, K16, Pair,
  Index, Tensor, Multicast, Expect, Fence, CommitGroup, WaitGroup,
};
// clang-format on

struct Type {
  enum Kind : uint8_t { Unsigned, Signed, Float, BFloat, TF32 };
  Kind kind = Unsigned;
  uint8_t bits = 0;
};

/// Each operand is a register: a constant has one that holds it. A vector
/// counts as its elements, and an address as its base and its offset.
struct Instruction {
  bool has(Modifier modifier) const { return modifiers >> modifier & 1; }

  Opcode opcode = Opcode::Ret;
  /// The first and the second type that it names.
  Type type, source;
  uint64_t modifiers = 0;
  std::vector<uint32_t> operands;
  /// How many of the operands the first one, as written, stands for.
  uint32_t firstCount = 0;
  /// The register of the guard, and the value that skips the instruction.
  uint32_t guard = 0;
  bool skipIf = true;
  std::string text;
};

/// Register 0 holds 0.
enum Special : uint8_t {
  ThreadId = 1,
  BlockId,
  BlockCount,
  ClusterRank,
  Carry,
  FirstFree
};

struct Program {
  explicit Program(std::string_view text);

  std::string name;
  int chip = 0;
  uint32_t threads = 0, cluster = 1;
  /// The bytes of each parameter.
  std::vector<uint32_t> parameters;
  uint64_t localBytes = 0;
  std::vector<Instruction> instructions;
  /// What a thread's registers start as.
  std::vector<uint64_t> registers;
};

/// Runs an instruction that works on registers alone.
void compute(const Instruction &instruction, uint64_t *registers);

/// The value of a float of this type.
double toDouble(Type type, uint64_t bits);
uint64_t fromDouble(Type type, double value);
/// The low bits of an integer of this type, with its sign if it has one.
uint64_t extend(Type type, uint64_t bits);

} // namespace ptx

#endif // SLUICE_TEST_CUDA_PROGRAM_H
