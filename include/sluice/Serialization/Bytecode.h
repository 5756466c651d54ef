// The encoding of host programs.
//
// Code is 32-bit words: an instruction's head, and then its operands. A scalar
// register holds the bits of an integer or a float, sign-extended to 64 bits.
// A call starts with the inputs in the first buffer registers, their dynamic
// sizes in the first scalar registers, and the literals in the last.

#ifndef SLUICE_SERIALIZATION_BYTECODE_H
#define SLUICE_SERIALIZATION_BYTECODE_H

#include <bit>
#include <cstdint>

namespace sluice::format {

enum class Opcode : uint8_t {
#define SLUICE_OPCODE(name, operands) name,
#include "sluice/Serialization/Opcodes.def"
};

/// The operands of each opcode, in the letters of Opcodes.def.
inline constexpr const char *kOperands[] = {
#define SLUICE_OPCODE(name, operands) operands,
#include "sluice/Serialization/Opcodes.def"
};

/// The most registers of each kind that a function may have.
inline constexpr uint32_t kMaxRegisters = 1 << 22;

/// How two values may compare.
enum Order : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

/// The first word of an instruction.
struct Head {
  Opcode opcode;
  /// The bits in the values that it works on, from 1 to 64.
  uint8_t width = 64;
  uint8_t mode = 0;

  constexpr uint32_t encode() const {
    return uint32_t(opcode) | uint32_t(width) << 8 | uint32_t(mode) << 16;
  }
  static constexpr Head decode(uint32_t word) {
    return {Opcode(word & 0xff), uint8_t(word >> 8), uint8_t(word >> 16)};
  }
};

/// The bytes that an element of `width` bits takes in memory.
constexpr uint32_t storageSize(uint32_t width) {
  return std::bit_ceil((width + 7) / 8);
}

} // namespace sluice::format

#endif // SLUICE_SERIALIZATION_BYTECODE_H
