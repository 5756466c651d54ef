// Writes a model's members in the order of their `reflect`, as LEB128 numbers
// and the bytes of strings, and reads them back.

#include "sluice/Model/Load.h"
#include "sluice/Model/Serialization.h"

#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;
using namespace sluice::plan;
using sluice::plan::detail::Keyed;
using sluice::plan::detail::Reflected;
using sluice::plan::detail::Variant;

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

template <typename T>
static void pack(raw_ostream &os, const T &value) {
  if constexpr (Number<T>) {
    encodeULEB128(static_cast<uint64_t>(value), os);
  } else if constexpr (Reflected<T>) {
    const_cast<T &>(value).reflect(
        [&](const char *, const auto &member) { pack(os, member); });
  } else if constexpr (Variant<T>) {
    pack(os, value.index());
    std::visit([&](const auto &held) { pack(os, held); }, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    pack(os, value.size());
    os << value;
  } else if constexpr (Keyed<T>) {
    pack(os, value.size());
    for (const auto &[key, member] : value) {
      pack(os, key);
      pack(os, member);
    }
  } else if constexpr (!std::is_same_v<T, std::monostate>) {
    pack(os, value.size());
    for (const auto &element : value)
      pack(os, element);
  }
}

namespace {
struct Unpacker {
  template <typename T>
  T take() {
    T value = {};
    unpack(value);
    return value;
  }

  template <typename T>
  void unpack(T &value) {
    if constexpr (Number<T>) {
      value = static_cast<T>(bytes.getULEB128(at));
    } else if constexpr (Reflected<T>) {
      value.reflect([&](const char *, auto &member) { this->unpack(member); });
    } else if constexpr (Variant<T>) {
      fits &= sluice::plan::detail::emplaceAt(value, take<size_t>());
      std::visit([&](auto &held) { this->unpack(held); }, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = bytes.getBytes(at, take<size_t>());
    } else if constexpr (!std::is_same_v<T, std::monostate>) {
      value.clear();
      for (auto count = take<size_t>(); count > 0 && at; --count)
        if constexpr (Keyed<T>)
          unpack(value[take<std::string>()]);
        else
          unpack(value.emplace_back());
    }
  }

  DataExtractor bytes;
  DataExtractor::Cursor at{0};
  bool fits = true;
};
} // namespace

std::string sluice::plan::packModel(const Model &model) {
  std::string bytes;
  raw_string_ostream os(bytes);
  os.SetBuffered();
  pack(os, model);
  // A reader of another build is unlikely to end at this place.
  pack(os, os.tell());
  os.flush();
  return bytes;
}

bool sluice::plan::unpackModel(std::string_view bytes, Model &model) {
  Unpacker reader{{bytes, /*IsLittleEndian=*/true, /*AddressSize=*/0}};
  reader.unpack(model);
  uint64_t size = reader.at.tell();
  bool endsRight = reader.take<uint64_t>() == size;
  return !errorToBool(reader.at.takeError()) && reader.fits && endsRight;
}
