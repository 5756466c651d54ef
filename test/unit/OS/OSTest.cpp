// What every system's operating-system layer must do.

#include "sluice/Runtime/OS.h"

#include <doctest/doctest.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>

using namespace sluice;
namespace fs = std::filesystem;

namespace {
/// A new name with letters that no one code page has.
struct TemporaryFile {
  TemporaryFile() {
    path += std::to_string(std::random_device()());
    std::u8string text = path.u8string();
    name.assign(text.begin(), text.end());
  }
  ~TemporaryFile() { fs::remove(path); }

  bool write(const std::string &bytes, os::Access access) const {
    std::FILE *stream = os::openStream(name.c_str(), access);
    if (!stream)
      return false;
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    return std::fclose(stream) == 0;
  }

  std::string read() const {
    os::File file;
    REQUIRE(file.open(name.c_str(), nullptr) == SLUICE_OK);
    CHECK(reinterpret_cast<uintptr_t>(file.getBytes().data()) % 64 == 0);
    return {file.getBytes().begin(), file.getBytes().end()};
  }

  fs::path path = fs::temp_directory_path() / u8"sluice \u00e9\u0436\u6c34 ";
  std::string name;
};
} // namespace

static bool says(const sluice_error_t &error, const char *words) {
  return std::strstr(error.message, words);
}

TEST_CASE("memory is aligned, and too much is refused") {
  for (uint64_t size : {0, 1, 100, 3 << 20}) {
    void *memory = os::allocate(size);
    REQUIRE(memory);
    CHECK(reinterpret_cast<uintptr_t>(memory) % 64 == 0);
    std::memset(memory, 1, size);
    os::deallocate(memory);
  }
  CHECK(!os::allocate(UINT64_MAX - 8));
  CHECK(os::getMemorySize() > 3 << 20);
}

TEST_CASE("a file keeps its name and its bytes") {
  TemporaryFile file;
  std::string bytes("a\r\nb\n\x1a\0c", 8);
  REQUIRE(file.write(bytes, os::Access::Create));
  CHECK(fs::exists(file.path));
  CHECK(file.read() == bytes);

  bool isReplaced = file.write("other", os::Access::Create);
  CHECK(errno == EEXIST);
  CHECK(!isReplaced);
  CHECK(file.read() == bytes);

  REQUIRE(file.write("", os::Access::Write));
  CHECK(file.read().empty());
}

TEST_CASE("a file that is absent, a folder or a device is refused") {
  sluice_error_t error = {};
  CHECK(os::File().open(TemporaryFile().name.c_str(), &error));
  CHECK(says(error, "No such file"));
  CHECK(os::File().open(".", &error));
  CHECK(says(error, "cannot read '.'"));
  CHECK(os::File().open(os::choose("/dev/null", "/dev/null", "NUL"), &error));
  CHECK(says(error, "it is a device"));
}

TEST_CASE("a shared library's functions are found") {
  os::SharedLibrary library;
  sluice_error_t error = {};
  CHECK(library.open("sluice-absent", "it", &error) == SLUICE_UNSUPPORTED);
  CHECK(says(error, "cannot load it: "));
  CHECK(says(error, "sluice-absent"));

  const char *name = os::choose("libc.so.6", "libSystem.B.dylib", "msvcrt.dll");
  REQUIRE(library.open(name, "the C library", nullptr) == SLUICE_OK);
  auto absolute = reinterpret_cast<int (*)(int)>(library.find("abs"));
  REQUIRE(bool(absolute));
  CHECK(absolute(-7) == 7);
  CHECK(!library.find("sluice_absent"));
}

TEST_CASE("a thread gets the stack that it asks for") {
  constexpr size_t kBytes = 12 << 20;
  int sum = 0;
  os::Thread *thread = os::startThread(
      [](void *result) {
        volatile char stack[kBytes];
        for (size_t at = kBytes; at > 0; at -= 1024)
          stack[at - 1] = 1;
        *static_cast<int *>(result) = stack[1023] + stack[kBytes - 1];
      },
      &sum, kBytes + (2 << 20));
  REQUIRE(thread);
  os::joinThread(thread);
  CHECK(sum == 2);
  CHECK(os::countCPUs() >= 1);
}
