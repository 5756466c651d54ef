// Writes a tool's output whole, or not at all.

#include "sluice/Runner/Output.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

LogicalResult
sluice::writeOutput(StringRef path,
                    function_ref<LogicalResult(raw_ostream &)> write,
                    raw_ostream &errors) {
  auto refuse = [&](const Twine &reason) {
    WithColor::error(errors)
        << "cannot write '" << path << "': " << reason << "\n";
    return failure();
  };
  auto writeTo = [&](raw_fd_ostream &os) {
    LogicalResult written = write(os);
    os.flush();
    std::error_code error = os.error();
    os.clear_error();
    return error ? refuse(error.message()) : written;
  };

  // A device or a pipe cannot be replaced, and has nothing to lose.
  if (path == "-" || (fs::exists(path) && !fs::is_regular_file(path))) {
    std::error_code error;
    raw_fd_ostream os(path, error);
    return error ? refuse(error.message()) : writeTo(os);
  }

  // Through a link, it is the file that is replaced.
  SmallString<128> file;
  if (fs::real_path(path, file))
    file = path;
  Expected<fs::TempFile> temporary =
      fs::TempFile::create(file + ".%%%%%%.part");
  if (!temporary)
    return refuse(toString(temporary.takeError()));
  raw_fd_ostream os(temporary->FD, /*shouldClose=*/false);
  if (failed(writeTo(os))) {
    consumeError(temporary->discard());
    return failure();
  }
  if (Error error = temporary->keep(file))
    return refuse(toString(std::move(error)));
  return success();
}
