// Runs a host function's bytecode, which was validated when it was loaded.

#include "Frame.h"

#include "sluice/Serialization/Bytecode.h"
#include "sluice/Support/Scalars.h"

#include <algorithm>
#include <string>

using namespace sluice;
using namespace sluice::runtime;
using namespace sluice::scalar;
using format::Opcode;
using format::Order;

template <typename T>
static Order compare(T a, T b) {
  if (a == b)
    return Order::Equal;
  return a < b ? Order::Less : Order::Greater;
}

/// Floats of any width compare like their signs and magnitudes.
static Order compareFloats(int64_t a, int64_t b, int64_t infinity,
                           unsigned width) {
  int64_t mask = int64_t((uint64_t(1) << (width - 1)) - 1);
  int64_t x = a & mask, y = b & mask;
  if (x > infinity || y > infinity)
    return Order::Unordered;
  return compare(a < 0 ? -x : x, b < 0 ? -y : y);
}

/// The low `width` bits of the result of an instruction with two operands. A
/// divisor is not 0.
static uint64_t compute(Opcode opcode, int64_t a, int64_t b, unsigned width) {
  uint64_t x = zeroExtend(a, width), y = zeroExtend(b, width);
  switch (opcode) {
  case Opcode::Add:
    return x + y;
  case Opcode::Subtract:
    return x - y;
  case Opcode::Multiply:
    return x * y;
  case Opcode::And:
    return x & y;
  case Opcode::Or:
    return x | y;
  case Opcode::Xor:
    return x ^ y;
  case Opcode::ShiftLeft:
    return y < width ? x << y : 0;
  case Opcode::ShiftRightSigned:
    return a >> std::min<uint64_t>(y, 63);
  case Opcode::ShiftRightUnsigned:
    return y < width ? x >> y : 0;
  case Opcode::MinSigned:
    return std::min(a, b);
  case Opcode::MinUnsigned:
    return std::min(x, y);
  case Opcode::MaxSigned:
    return std::max(a, b);
  case Opcode::MaxUnsigned:
    return std::max(x, y);
  case Opcode::DivideSigned:
    return divideSigned(a, b);
  case Opcode::DivideUnsigned:
    return divideUnsigned(x, y);
  case Opcode::RemainderSigned:
    return remainderSigned(a, b);
  case Opcode::RemainderUnsigned:
    return remainderUnsigned(x, y);
  case Opcode::CeilDivideSigned:
    return ceilDivideSigned(a, b);
  case Opcode::CeilDivideUnsigned:
    return ceilDivideUnsigned(x, y);
  default:
    return floorDivideSigned(a, b);
  }
}

/// A number of a failed check, and what it is if the site says so.
template <typename T>
static std::string describe(T number, const flatbuffers::String *what) {
  return std::to_string(number) + (what ? " (" + what->str() + ")" : "");
}

/// Such as "expected 5 to be at most 4".
template <typename T>
static std::string describeCheck(T a, T b, uint8_t orders,
                                 const format::Site &site) {
  // By the bits of `Order`.
  constexpr const char *kRelations[] = {
      "be unordered with", "be less than", "equal",       "be at most",
      "be more than",      "differ from",  "be at least", "be ordered with"};
  return "expected " + describe(a, site.left()) + " to " +
         kRelations[orders % std::size(kRelations)] + " " +
         describe(b, site.right());
}

sluice_status_t Frame::interpret(const format::Function &function) {
  const uint32_t *code = function.code()->data(), *pc = code;
  auto scalar = [&]() -> int64_t & { return scalars[*pc++]; };
  auto buffer = [&]() -> Buffer & { return buffers[*pc++]; };
  auto list = [&] {
    Registers registers(pc + 1, *pc);
    pc += 1 + registers.size();
    return registers;
  };
  auto getSite = [&]() -> const format::Site & {
    return *module.program->sites()->Get(*pc);
  };
  // Fails at the site that is the instruction's next operand.
  auto failHere = [&](const char *format, auto... values) {
    return locate(fail(call.error, SLUICE_PROGRAM_FAILED, format, values...),
                  *pc);
  };

  while (true) {
    auto [opcode, width, mode] = format::Head::decode(*pc++);
    // Only jumps and operations on buffers can make a call run long, so only
    // they check the time limit.
    if (opcode >= Opcode::Jump && timeLimit.count() != 0 &&
        getNanosecondsLeft() < 0)
      return failToFinish();
    switch (opcode) {
    case Opcode::Move: {
      int64_t &result = scalar();
      result = signExtend(scalar(), width);
      break;
    }
    case Opcode::ZeroExtend: {
      int64_t &result = scalar();
      result = zeroExtend(scalar(), width);
      break;
    }
    case Opcode::Select: {
      int64_t &result = scalar(), condition = scalar(), a = scalar(),
              b = scalar();
      result = condition ? a : b;
      break;
    }

    case Opcode::Add:
    case Opcode::Subtract:
    case Opcode::Multiply:
    case Opcode::And:
    case Opcode::Or:
    case Opcode::Xor:
    case Opcode::ShiftLeft:
    case Opcode::ShiftRightSigned:
    case Opcode::ShiftRightUnsigned:
    case Opcode::MinSigned:
    case Opcode::MinUnsigned:
    case Opcode::MaxSigned:
    case Opcode::MaxUnsigned: {
      int64_t &result = scalar(), a = scalar(), b = scalar();
      result = signExtend(compute(opcode, a, b, width), width);
      break;
    }
    case Opcode::DivideSigned:
    case Opcode::DivideUnsigned:
    case Opcode::RemainderSigned:
    case Opcode::RemainderUnsigned:
    case Opcode::CeilDivideSigned:
    case Opcode::CeilDivideUnsigned:
    case Opcode::FloorDivideSigned: {
      int64_t &result = scalar(), a = scalar(), b = scalar();
      if (zeroExtend(b, width) == 0)
        return failHere("%s", "division by zero");
      result = signExtend(compute(opcode, a, b, width), width);
      ++pc;
      break;
    }

    case Opcode::CompareSigned:
    case Opcode::CompareUnsigned:
    case Opcode::CompareFloat: {
      int64_t &result = scalar(), a = scalar(), b = scalar();
      // Sign extension keeps the unsigned order as well.
      Order order = compare<uint64_t>(a, b);
      if (opcode == Opcode::CompareSigned)
        order = compare(a, b);
      else if (opcode == Opcode::CompareFloat)
        order = compareFloats(a, b, scalar(), width);
      result = order & mode ? -1 : 0;
      break;
    }
    case Opcode::Product: {
      int64_t &result = scalar();
      SizeProduct product;
      for (uint32_t size : list()) {
        product.multiply(scalars[size]);
        if (product.hasNegativeSize())
          return failHere("a tensor has the negative size %" PRId64,
                          scalars[size]);
      }
      if (product.get() < 0)
        return failHere("%s", "a tensor is too large: its size overflows");
      result = product.get();
      ++pc;
      break;
    }

    case Opcode::Assert:
      if (!scalar())
        return failHere("assertion failed: %s", getMessage(*pc));
      ++pc;
      break;
    case Opcode::CheckIndex: {
      int64_t index = scalar(), size = scalar();
      if (index < 0 || index >= size)
        return failHere("index %" PRId64 " is out of range for size %" PRId64,
                        index, size);
      ++pc;
      break;
    }
    case Opcode::CheckEqual: {
      int64_t a = scalar(), b = scalar();
      if (a != b)
        return failHere("%s: %s is not %s", getMessage(*pc),
                        describe(a, getSite().left()).c_str(),
                        describe(b, getSite().right()).c_str());
      ++pc;
      break;
    }
    case Opcode::CheckSigned:
    case Opcode::CheckUnsigned: {
      int64_t a = scalar(), b = scalar();
      bool isSigned = opcode == Opcode::CheckSigned;
      if (!((isSigned ? compare(a, b) : compare<uint64_t>(a, b)) & mode)) {
        std::string detail =
            isSigned ? describeCheck(a, b, mode, getSite())
                     : describeCheck<uint64_t>(a, b, mode, getSite());
        return failHere("assertion failed: %s: %s", getMessage(*pc),
                        detail.c_str());
      }
      ++pc;
      break;
    }

    case Opcode::Jump:
      pc = code + *pc;
      break;
    case Opcode::Branch: {
      bool condition = scalar() != 0;
      pc = code + pc[condition ? 0 : 1];
      break;
    }
    case Opcode::Return: {
      Registers results = list();
      return leave(results, list());
    }

    case Opcode::Constant: {
      Buffer &result = buffer();
      share(result, {module.constants[*pc++]});
      break;
    }
    case Opcode::Slice: {
      Buffer &result = buffer();
      uint64_t offset = scalar(), size = scalar();
      if (size > function.arena_size() ||
          offset > function.arena_size() - size ||
          offset % format::kAlignment != 0)
        return fail(call.error, SLUICE_PROGRAM_FAILED,
                    "a slice does not fit the arena");
      share(result, {{arena, offset, size, /*writable=*/1}});
      break;
    }
    case Opcode::Allocate: {
      Buffer &result = buffer();
      sluice_status_t status = allocate(result, scalar());
      SLUICE_TRY(locate(status, *pc++));
      break;
    }
    case Opcode::Share: {
      Buffer &result = buffer();
      share(result, buffer());
      break;
    }
    case Opcode::Release:
      release(buffer());
      break;
    case Opcode::Own: {
      sluice_status_t status = own(buffer());
      SLUICE_TRY(locate(status, *pc++));
      break;
    }
    case Opcode::Copy: {
      Buffer &to = buffer();
      SLUICE_TRY(copy(to, buffer()));
      break;
    }
    case Opcode::Load:
    case Opcode::Store: {
      int64_t &value = scalar();
      sluice_buffer_t element = buffer().range;
      uint64_t position = scalar(), size = format::storageSize(width);
      if (position >= element.size / size ||
          (opcode == Opcode::Store && !element.writable))
        return failHere("%s", "an access does not fit its buffer");
      element.offset += position * size;
      element.size = size;
      uint64_t bits = zeroExtend(value, width);
      if (opcode == Opcode::Store) {
        SLUICE_TRY(driver.write(queue, &element, &bits, call.error));
      } else {
        SLUICE_TRY(driver.read(queue, &bits, &element, call.error));
        // The value must not come from a kernel that failed.
        SLUICE_TRY(wait());
        value = signExtend(bits, width);
      }
      ++pc;
      break;
    }
    case Opcode::Dispatch: {
      uint32_t entry = *pc++, site = *pc++;
      Registers operands = list();
      SLUICE_TRY(dispatch(entry, site, operands, list()));
      break;
    }
    case Opcode::Probe: {
      uint32_t site = *pc++;
      Buffer &probed = buffer();
      SLUICE_TRY(probe(site, probed, sluice_type_t(mode), list()));
      break;
    }

    case Opcode::ShareVariable: {
      Buffer &result = buffer();
      Registers sizes = list();
      shareVariable(*pc++, result, sizes);
      break;
    }
    case Opcode::StoreVariable: {
      uint32_t variable = *pc++;
      Buffer &stored = buffer();
      Registers sizes = list();
      SLUICE_TRY(storeVariable(variable, stored, sizes, *pc++));
      break;
    }
    case Opcode::DropVariable:
      SLUICE_TRY(dropVariable(*pc++));
      break;
    }
  }
}
