// Runs TableGen's parser in the helper process, and streams out what it finds,
// so that nothing is lost if the parser exits or crashes.

#include "Hints.h"
#include "Loader.h"
#include "sluice/TableGen/Generator.h"

#include "sluice/Model/Load.h"
#include "sluice/Model/Serialization.h"
#include "sluice/Model/System.h"
#include "sluice/Support/SourceText.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"

using namespace llvm;
using namespace sluice;
using namespace sluice::plan;

static Finding cannotRead(const std::string &path, const std::string &why) {
  return {Severity::Error,
          "cannot-read",
          {},
          "cannot read " + quote(path) + ": " + why,
          {}};
}

namespace {

/// Writes findings as they come. A note is written by repeating its finding,
/// which the reader then takes as the fuller one.
class Reporter {
public:
  Reporter(std::string path, const RecordKeeper &records, raw_ostream &os)
      : path(std::move(path)), records(records), os(os) {}

  void write(const Finding &finding) {
    os << kFindingPrefix;
    json::OStream json(os);
    writeJSON(json, finding);
    os << "\n";
    os.flush();
  }

  static void handle(const SMDiagnostic &diagnostic, void *self) {
    static_cast<Reporter *>(self)->add(diagnostic);
  }

  bool sawError = false;
  /// Why the last file cannot be opened, if it is for a reason of ours.
  std::optional<Finding> refusedFile;

private:
  void add(const SMDiagnostic &diagnostic) {
    SourceLoc loc{path, 1, 1};
    if (diagnostic.getLineNo() > 0)
      loc = {diagnostic.getFilename().str(), diagnostic.getLineNo(),
             diagnostic.getColumnNo() + 1};
    std::string message = diagnostic.getMessage().trim().take_front(1000).str();
    if (diagnostic.getKind() == SourceMgr::DK_Note) {
      if (!last.code.empty() && last.notes.size() < 4)
        write(last.note(loc, message));
      return;
    }
    bool isError = diagnostic.getKind() == SourceMgr::DK_Error;
    // After its lexer's error, the parser only complains of the same token.
    if (isError && std::exchange(sawError, true) &&
        (loc.file == last.loc.file && loc.line == last.loc.line))
      return;
    last = {isError ? Severity::Error : Severity::Warning,
            "syntax",
            loc,
            message + gen::getHint(message, records),
            {}};
    if (refusedFile) {
      last = *std::exchange(refusedFile, std::nullopt);
      last.loc = loc;
    }
    write(last);
  }

  std::string path;
  const RecordKeeper &records;
  raw_ostream &os;
  Finding last;
};

/// A file as UTF-8 text, which is all that TableGen's lexer takes.
class SourceFile : public vfs::File {
public:
  SourceFile(std::unique_ptr<vfs::File> file, Reporter &reporter)
      : file(std::move(file)), reporter(reporter) {}

  ErrorOr<vfs::Status> status() override { return file->status(); }
  std::error_code close() override { return file->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &name,
                                                   int64_t size,
                                                   bool terminated,
                                                   bool isVolatile) override {
    auto bytes = file->getBuffer(name, size, terminated, isVolatile);
    if (!bytes)
      return bytes;
    TextOrError text = decodeText(std::move(*bytes));
    if (text)
      return std::move(*text);
    reporter.refusedFile = cannotRead(name.str(), toString(text.takeError()));
    return std::make_error_code(std::errc::illegal_byte_sequence);
  }

private:
  std::unique_ptr<vfs::File> file;
  Reporter &reporter;
};

/// Lists the files that are read, and refuses an include that may never end.
class SourceFiles : public vfs::ProxyFileSystem {
public:
  SourceFiles(IntrusiveRefCntPtr<vfs::FileSystem> files, Reporter &reporter,
              raw_ostream &os)
      : ProxyFileSystem(std::move(files)), reporter(reporter), os(os) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &path) override {
    constexpr unsigned kMostReadings = 256, kMostFiles = 1024;
    // A file of that name in a later folder must not take its place.
    if (reporter.refusedFile)
      return std::make_error_code(std::errc::invalid_argument);
    // The first file may be a pipe: the user then chose to wait for it.
    if (auto kind = status(path);
        !timesRead.empty() && kind && kind->isOther()) {
      reporter.refusedFile = Finding{Severity::Error,
                                     "cannot-read",
                                     {},
                                     "cannot include " + quote(path.str()) +
                                         ", which is not a regular file",
                                     {}};
      return std::make_error_code(std::errc::invalid_argument);
    }
    auto file = ProxyFileSystem::openFileForRead(path);
    if (!file)
      return file;
    unsigned readings = ++timesRead[path.str()];
    if (timesRead.size() > kMostFiles) {
      reporter.refusedFile =
          Finding{Severity::Error,
                  "too-large",
                  {},
                  "more than " + std::to_string(kMostFiles) +
                      " files are included, side by side or one within another",
                  {}};
      return std::make_error_code(std::errc::too_many_links);
    }
    if (readings == 1)
      os << kFilePrefix << path << "\n";
    if (readings <= kMostReadings)
      return std::make_unique<SourceFile>(std::move(*file), reporter);
    reporter.refusedFile = Finding{
        Severity::Error,
        "include-cycle",
        {},
        quote(path.str()) + " is included over " +
            std::to_string(kMostReadings) + " times; does it include itself?",
        {{{},
          "an include guard (#ifndef, #define, #endif) ends such a cycle"}}};
    return std::make_error_code(std::errc::too_many_links);
  }

private:
  Reporter &reporter;
  raw_ostream &os;
  StringMap<unsigned> timesRead;
};

} // namespace

/// The disk, under the files that the JSON at `unsaved` holds.
static IntrusiveRefCntPtr<vfs::FileSystem>
getFiles(const std::string &unsaved) {
  Settings texts;
  if (auto list = MemoryBuffer::getFile(unsaved))
    if (auto json = expectedToOptional(json::parse((*list)->getBuffer())))
      readJSON(&*json, texts);
  if (texts.empty())
    return vfs::getRealFileSystem();
  auto all =
      makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  auto edited = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  all->pushOverlay(edited);
  for (const auto &[path, text] : texts)
    edited->addFile(path, 0, MemoryBuffer::getMemBufferCopy(text, path));
  return all;
}

void gen::parseAsHelper(const std::string &path,
                        const std::vector<std::string> &includeDirs,
                        const std::string &unsaved, raw_ostream &os) {
  sys::Process::PreventCoreFiles();
  platform::limitResources(kHelperSeconds, kHelperMegabytes);
  // The helper ends with this function, and its tool is waiting.
  auto *kept = new RecordKeeper;
  BuryPointer(kept);
  RecordKeeper &records = *kept;
  Reporter reporter(path, records, os);
  auto files =
      makeIntrusiveRefCnt<SourceFiles>(getFiles(unsaved), reporter, os);
  auto main = files->getBufferForFile(path == "-" ? "/dev/stdin" : path);
  if (!main) {
    reporter.write(reporter.refusedFile.value_or(
        cannotRead(path, main.getError().message())));
    return;
  }

  SourceMgr sources(files);
  sources.AddNewSourceBuffer(std::move(*main), SMLoc());
  // A file may also include its neighbours.
  std::vector<std::string> folders = includeDirs;
  folders.push_back(sys::path::parent_path(path).str());
  sources.setIncludeDirs(folders);
  sources.setDiagHandler(Reporter::handle, &reporter);
  // The parser returns success on some errors.
  if (TableGenParseFile(sources, records) || reporter.sawError || ErrorsPrinted)
    return;
  SrcMgr.takeSourceBuffersFrom(sources);

  Model model;
  Findings findings;
  RecordLoader loader(records, model, findings);
  loader.includeDirs = folders;
  loadCodes(loader);
  loadConfigs(loader);
  loadPasses(loader);
  loadTargets(loader);
  loadContracts(loader);
  for (const std::string &file : loader.otherFiles)
    os << kFilePrefix << file << "\n";
  for (const Finding &finding : findings.all())
    reporter.write(finding);
  // A duplicate is left out of the model; the rest can still be checked.
  if (llvm::all_of(findings.all(), [](const Finding &finding) {
        return finding.code == "duplicate-name" ||
               finding.severity != Severity::Error;
      }))
    os << kModelPrefix << packModel(model);
}
