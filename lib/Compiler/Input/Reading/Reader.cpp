// Reads text or bytecode, and explains the files that cannot be read.

#include "sluice/Input/Reader.h"

#include "Constants/Blobs.h"
#include "ForeignInput.h"
#include "TextSplitter.h"

#include "sluice/Support/SourceText.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace sluice;

namespace {

/// Runs `parse`, and holds back the diagnostics that it reports.
std::vector<Diagnostic> collectDiagnostics(MLIRContext *context,
                                           function_ref<void()> parse) {
  std::vector<Diagnostic> diagnostics;
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
    diagnostics.push_back(std::move(diagnostic));
    return success();
  });
  parse();
  return diagnostics;
}

/// The line of text that `location` points into.
StringRef getTextAt(Location location, llvm::SourceMgr &sources) {
  auto place = dyn_cast<FileLineColLoc>(location);
  if (!place)
    return {};
  const char *line =
      sources
          .FindLocForLineAndColumn(sources.getMainFileID(), place.getLine(), 1)
          .getPointer();
  if (!line)
    return {};
  return StringRef(line, strcspn(line, "\n"));
}

OwningOpRef<ModuleOp> parseText(const llvm::MemoryBuffer &file,
                                llvm::SourceMgr &sources,
                                const ParserConfig &config) {
  MLIRContext *context = config.getContext();
  FailureOr<SplitText> split = SplitText::split(file, context);
  if (failed(split))
    return nullptr;
  unsigned id = sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(split->getText(),
                                           file.getBufferIdentifier()),
      {});

  // The parser reads the first buffer of a manager, and `sources` may have had
  // others.
  llvm::SourceMgr parsed;
  parsed.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBuffer(*sources.getMemoryBuffer(id)), {});
  OwningOpRef<ModuleOp> module;
  for (Diagnostic &diagnostic : collectDiagnostics(context, [&] {
         module = parseSourceFile<ModuleOp>(parsed, config);
       })) {
    // Attributes of other dialects are harmless, so only a complaint about a
    // dialect gets advice.
    std::string message = diagnostic.str(), advice;
    if (StringRef(message).contains_insensitive("dialect") ||
        StringRef(message).contains("is unknown"))
      advice = adviseOnText(getTextAt(diagnostic.getLocation(), parsed));
    if (advice.empty())
      context->getDiagEngine().emit(std::move(diagnostic));
    else
      emitError(diagnostic.getLocation(), advice);
  }
  if (module)
    split->attachBlobs(context);
  return module;
}

OwningOpRef<ModuleOp> readBytecode(std::unique_ptr<llvm::MemoryBuffer> file,
                                   Location location,
                                   const ParserConfig &config) {
  // Blobs point into the buffer, which therefore needs their alignment. A
  // mapped file has it.
  constexpr llvm::Align kAlignment = llvm::Align::Constant<4096>();
  if (!llvm::isAddrAligned(kAlignment, file->getBufferStart())) {
    auto copy = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
        file->getBufferSize(), file->getBufferIdentifier(), kAlignment);
    llvm::copy(file->getBuffer(), copy->getBufferStart());
    file = std::move(copy);
  }
  StringRef contents = file->getBuffer();
  auto owner = std::make_shared<llvm::SourceMgr>();
  owner->AddNewSourceBuffer(std::move(file), {});

  OwningOpRef<ModuleOp> module;
  std::vector<Diagnostic> diagnostics =
      collectDiagnostics(config.getContext(), [&] {
        module = parseSourceFile<ModuleOp>(owner, config);
      });
  if (module)
    return module;
  std::string cause =
      diagnostics.empty() ? "it is damaged" : diagnostics.front().str();
  std::string advice;
  if (StringRef rest = cause; rest.consume_front("dialect '"))
    advice = adviseOnDialect(rest.split('\'').first);
  if (advice.empty())
    advice = adviseOnText(cause);
  if (advice.empty())
    advice = "cannot read this bytecode (" + cause +
             "): " + adviseOnBytecode(contents);
  emitError(location, advice);
  return nullptr;
}

/// Passes recurse into regions. Text cannot nest them so deep, but bytecode
/// can.
bool hasShallowRegions(Operation *root) {
  SmallVector<std::pair<Operation *, int>> pending = {{root, 0}};
  while (!pending.empty()) {
    auto [op, depth] = pending.pop_back_val();
    if (depth > kMaxBracketDepth) {
      emitError(op->getLoc())
          << "regions are nested more than " << kMaxBracketDepth << " deep";
      return false;
    }
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        if (nested.getNumRegions() != 0)
          pending.emplace_back(&nested, depth + 1);
  }
  return true;
}

/// Fails at the first op or value of a dialect that is not registered. Only its
/// attributes are harmless.
bool usesKnownDialects(ModuleOp module) {
  auto refuse = [](Operation *op, StringRef dialect) {
    std::string advice = adviseOnDialect(dialect);
    if (advice.empty())
      advice = ("Sluice does not know the '" + dialect + "' dialect").str();
    emitError(op->getLoc(), advice);
    return WalkResult::interrupt();
  };
  auto check = [&](Operation *op) {
    if (!op->getDialect())
      return refuse(op, op->getName().getDialectNamespace());
    SmallVector<Type> types(op->getResultTypes());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        llvm::append_range(types, block.getArgumentTypes());
    for (Type type : types)
      if (auto opaque = dyn_cast<OpaqueType>(getElementTypeOrSelf(type)))
        return refuse(op, opaque.getDialectNamespace());
    return WalkResult::advance();
  };
  return !module->walk<WalkOrder::PreOrder>(check).wasInterrupted();
}

} // namespace

/// Line 0 stands for the whole file. Unlike a real line, it makes no handler
/// open the file again.
static Location locateFile(StringRef name, const ParserConfig &config) {
  return FileLineColLoc::get(config.getContext(), name, 0, 0);
}

OwningOpRef<ModuleOp> sluice::readInput(StringRef path,
                                        llvm::SourceMgr &sources,
                                        const ParserConfig &config,
                                        decltype(readBuffer) &read) {
  auto file =
      llvm::MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false,
                                         /*RequiresNullTerminator=*/false);
  if (!file) {
    emitError(locateFile(path == "-" ? "<stdin>" : path, config))
        << "cannot read the file: " << file.getError().message();
    return nullptr;
  }
  return read(std::move(*file), sources, config);
}

OwningOpRef<ModuleOp>
sluice::readBuffer(std::unique_ptr<llvm::MemoryBuffer> file,
                   llvm::SourceMgr &sources, const ParserConfig &config) {
  Location location = locateFile(file->getBufferIdentifier(), config);
  MLIRContext *context = config.getContext();
  bool allowsAll = context->allowsUnregisteredDialects();
  context->allowUnregisteredDialects();
  OwningOpRef<ModuleOp> module;
  if (isBytecode(*file))
    module = readBytecode(std::move(file), location, config);
  else if (std::string advice = adviseOnFormat(file->getBuffer());
           !advice.empty())
    emitError(location, advice);
  else if (TextOrError text = decodeText(std::move(file)))
    module = parseText(**text, sources, config);
  else
    emitError(location) << "cannot read the file: "
                        << toString(text.takeError());
  context->allowUnregisteredDialects(allowsAll);

  if (!module || !hasShallowRegions(*module) ||
      (!allowsAll && !usesKnownDialects(*module)) ||
      module->walk([](Operation *op) { return WalkResult(verifyBlobs(op)); })
          .wasInterrupted())
    return nullptr;
  return module;
}
