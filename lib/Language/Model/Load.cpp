// Runs the helper process that parses a .td file, and reads its answer.

#include "sluice/Model/Load.h"

#include "sluice/Model/Location.h"
#include "sluice/Model/Serialization.h"
#include "sluice/Model/System.h"
#include "sluice/Support/SourceText.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace sluice::plan;

/// Writes the unsaved files, as JSON, to a new temporary file.
static Error writeUnsaved(const Settings &unsaved,
                          SmallVectorImpl<char> &path) {
  int descriptor = -1;
  if (std::error_code error =
          sys::fs::createTemporaryFile("sluice", "json", descriptor, path))
    return createStringError("cannot make a temporary file: " +
                             error.message());
  raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  json::OStream json(os);
  writeJSON(json, unsaved);
  os.close();
  std::error_code error = os.error();
  os.clear_error();
  return error ? createFileError(path, error) : Error::success();
}

/// Runs the helper. Returns what it wrote, and how it ended if that was badly.
static Expected<std::unique_ptr<MemoryBuffer>>
runHelper(const std::string &path, const LoadOptions &options,
          std::string &ending) {
  SmallString<128> unsaved;
  Error written = options.unsaved.empty()
                      ? Error::success()
                      : writeUnsaved(options.unsaved, unsaved);
  FileRemover remover(unsaved, /*deleteIt=*/!unsaved.empty());
  if (written)
    return written;

  // A pipe needs no room on a disk, and leaves nothing behind.
  Expected<sluice::platform::Pipe> pipe = sluice::platform::makePipe();
  if (!pipe)
    return pipe.takeError();
  std::string sink = sluice::platform::getPathOf(pipe->sink);

  std::vector<StringRef> arguments = {options.helper, "--parse"};
  for (const std::string &folder : options.includeDirs)
    llvm::append_values(arguments, "-I", folder);
  if (!unsaved.empty())
    llvm::append_values(arguments, "--unsaved", unsaved);
  llvm::append_values(arguments, "--", path);
  bool didNotStart = false;
  sys::ProcessInfo helper =
      sys::ExecuteNoWait(options.helper, arguments, std::nullopt,
                         {std::nullopt, sink, sink}, 0, &ending, &didNotStart);
  sluice::platform::closeFile(pipe->sink);
  std::string answer = sluice::platform::readAll(pipe->source).value_or("");
  sluice::platform::closeFile(pipe->source);
  if (didNotStart || sys::Wait(helper, std::nullopt, &ending).ReturnCode == -1)
    return createStringError("cannot run " + quote(options.helper) +
                             ", which parses .td files: " + ending);
  return MemoryBuffer::getMemBufferCopy(answer);
}

std::optional<LoadedFile> sluice::plan::loadFile(const std::string &path,
                                                 const LoadOptions &options,
                                                 Findings &findings) {
  std::string ending;
  Expected<std::unique_ptr<MemoryBuffer>> answer =
      runHelper(path, options, ending);
  if (!answer) {
    findings.error("cannot-read", {}, toString(answer.takeError()));
    return std::nullopt;
  }

  size_t errors = findings.errorCount();
  LoadedFile file;
  bool hasModel = false;
  std::string remark;
  std::vector<Finding> reported;
  for (line_iterator at(**answer); !at.is_at_end(); ++at) {
    StringRef line = *at;
    if (line.consume_front(kFilePrefix)) {
      file.dependencies.push_back(line.str());
      if (options.onRead)
        options.onRead(file.dependencies.back());
    } else if (line.consume_front(kFindingPrefix)) {
      std::optional<json::Value> json = expectedToOptional(json::parse(line));
      // A finding is written again with each of its notes.
      if (Finding finding; json && readJSON(&*json, finding)) {
        if (!reported.empty() && reported.back().loc == finding.loc &&
            reported.back().message == finding.message)
          reported.pop_back();
        reported.push_back(std::move(finding));
      }
    } else if (line.consume_front(kModelPrefix)) {
      hasModel =
          unpackModel({line.begin(), (*answer)->getBufferEnd()}, file.model);
      if (!hasModel)
        remark =
            quote(options.helper) + " does not belong to this tool's release";
      break;
    } else if (remark.empty()) {
      remark = line.take_front(300);
    }
  }
  for (Finding &finding : reported)
    findings.add(std::move(finding));
  if (hasModel)
    return file;
  if (findings.errorCount() == errors) {
    Finding &finding =
        findings.error("syntax", {path, 1, 1},
                       "TableGen could not finish this file" +
                           (ending.empty() ? "" : " (" + ending + ")"));
    finding.note({}, !remark.empty()
                         ? remark
                         : "look for a class that instantiates itself without "
                           "end, or a loop that takes over " +
                               std::to_string(kHelperSeconds) + " s or " +
                               std::to_string(kHelperMegabytes) + " MB");
  }
  return std::nullopt;
}

std::optional<std::string>
sluice::plan::readSource(const std::string &path, const LoadOptions &options) {
  auto unsaved = options.unsaved.find(getWholePath(path));
  bool isSaved = unsaved == options.unsaved.end();
  // A pipe cannot be read a second time.
  if (isSaved && !sys::fs::is_regular_file(path))
    return std::nullopt;
  auto text = expectedToOptional(
      isSaved ? readText(path)
              : decodeText(MemoryBuffer::getMemBuffer(unsaved->second)));
  if (!text)
    return std::nullopt;
  return (*text)->getBuffer().str();
}

/// By its name alone: a file may have been copied or installed.
static bool isSameFile(const SourceLoc &left, const SourceLoc &right) {
  return sys::path::filename(left.file) == sys::path::filename(right.file);
}

template <typename Decl>
static void mergeTable(Table<Decl> &into, Table<Decl> &from, const char *what,
                       Findings &findings) {
  for (auto &[key, decl] : from) {
    if constexpr (requires { decl.loc; }) {
      const Decl *old = into.lookup(key);
      if (old && !isSameFile(old->loc, decl.loc)) {
        findings
            .error("duplicate-name", decl.loc,
                   "there is already " + (what + (" " + quote(key))))
            .note(old->loc, "the other is declared here");
        continue;
      }
    }
    into[key] = std::move(decl);
  }
}

void sluice::plan::mergeModel(Model &into, Model from, Findings &findings) {
  mergeTable(into.passes, from.passes, "a pass", findings);
  mergeTable(into.guards, from.guards, "a guard", findings);
  mergeTable(into.anchors, from.anchors, "an anchor", findings);
  mergeTable(into.neededTraits, from.neededTraits, "a trait", findings);
  mergeTable(into.codes, from.codes, "a code", findings);
  // A point is only a name, which several files may use.
  into.points.merge(from.points);
  mergeTable(into.properties, from.properties, "a property", findings);
  mergeTable(into.interfaces, from.interfaces, "an interface", findings);
  mergeTable(into.configs, from.configs, "a config", findings);
  mergeTable(into.pipelines, from.pipelines, "a pipeline", findings);
  mergeTable(into.targets, from.targets, "a target", findings);
  into.conditions.merge(from.conditions);
  mergeTable(into.parameters, from.parameters, "a parameter", findings);
  // An edited copy of a target's file declares these again, under any name.
  from.structs.merge(into.structs);
  into.structs = std::move(from.structs);
  from.heuristics.merge(into.heuristics);
  into.heuristics = std::move(from.heuristics);
  for (ProfileDecl &profile : from.profiles)
    into.addProfile(std::move(profile));
  mergeTable(into.sharings, from.sharings, "a sharing", findings);
  contracts::ContractSet &ours = into.contracts, &theirs = from.contracts;
  std::erase_if(theirs.contracts, [&](const auto &entry) {
    const contracts::Contract *old = ours.contracts.lookup(entry.first);
    return old && old->overrides && !entry.second.overrides;
  });
  for (const auto &[pass, contract] : theirs.contracts)
    if (contract.overrides)
      ours.contracts.erase(pass);
  mergeTable(ours.contracts, theirs.contracts, "a contract for", findings);
  mergeTable(ours.fixPolicies, theirs.fixPolicies, "a fix policy", findings);
  mergeTable(ours.tags, theirs.tags, "a tag", findings);
  mergeTable(ours.facts, theirs.facts, "a fact", findings);
  mergeTable(ours.leeway, theirs.leeway, "a leeway", findings);
  mergeTable(ours.conventions, theirs.conventions, "a convention", findings);
  mergeTable(ours.goals, theirs.goals, "a goal", findings);
  mergeTable(ours.transforms, theirs.transforms, "a contract for", findings);
  for (LevelDecl &level : from.levels)
    if (!findNamed(into.levels, level.name))
      into.levels.push_back(std::move(level));
}

/// Adds to `keys` the pipelines that they include, and that targets use.
static void addUsedPipelines(const Model &model, std::set<std::string> &keys) {
  std::vector<std::string> pending(keys.begin(), keys.end());
  auto add = [&](const std::string &key) {
    if (keys.insert(key).second)
      pending.push_back(key);
  };
  auto addIncluded = [&](const std::vector<Step> &steps) {
    walkAll(steps, [&](const Step &step) { add(step.getPipeline()); });
  };
  for (const auto &[name, target] : model.targets) {
    addIncluded(target.steps);
    for (const Edit &edit : target.edits)
      addIncluded(edit.steps);
    llvm::for_each(model.pipelinesOf(name), add);
  }
  while (!pending.empty()) {
    const PipelineDecl *pipeline = model.pipelines.lookup(pending.back());
    pending.pop_back();
    if (pipeline)
      addIncluded(pipeline->steps);
  }
}

/// Removes what a file of another name declares again. Returns those names.
template <typename Decl>
static std::set<std::string>
makeRoom(Table<Decl> &builtIn, const Table<Decl> &loaded, const char *what,
         const char *more, Findings &findings) {
  std::set<std::string> replaced;
  for (const auto &[name, decl] : loaded) {
    const Decl *old = builtIn.lookup(name);
    if (!old || isSameFile(old->loc, decl.loc))
      continue;
    findings
        .warning("replaces-built-in", decl.loc,
                 "this replaces the built-in " + (what + (" " + quote(name))) +
                     more)
        .note(old->loc, "that is declared here");
    builtIn.erase(name);
    replaced.insert(name);
  }
  return replaced;
}

/// Removes the targets that were written for these configs, and their heirs.
static void dropUsers(Model &model, const std::set<std::string> &configs) {
  std::vector<std::string> users;
  for (const auto &[name, target] : model.targets)
    if (llvm::any_of(model.pipelinesOf(name), [&](const std::string &key) {
          return configs.contains(model.pipelines.at(key).config);
        }))
      users.push_back(name);
  for (const std::string &name : users)
    model.targets.erase(name);
  std::erase_if(model.profiles, [&](const ProfileDecl &profile) {
    return contains(users, profile.target);
  });
}

void sluice::plan::overlayModel(Model &builtIn, Model loaded,
                                Findings &findings) {
  std::set<std::string> usedBefore, kept;
  addUsedPipelines(builtIn, usedBefore);
  for (const auto &[key, pipeline] : builtIn.pipelines)
    if (!usedBefore.contains(key))
      kept.insert(key);
  for (const auto &[key, pipeline] : loaded.pipelines)
    kept.insert(key);

  dropUsers(builtIn,
            makeRoom(builtIn.configs, loaded.configs, "config",
                     ", and hides the built-in targets that use it", findings));
  std::set<std::string> replaced =
      makeRoom(builtIn.targets, loaded.targets, "target", "", findings);
  std::erase_if(builtIn.profiles, [&](const ProfileDecl &profile) {
    return replaced.contains(profile.target);
  });
  mergeModel(builtIn, std::move(loaded), findings);
  // The pipelines of a target that was replaced go with it.
  addUsedPipelines(builtIn, kept);
  std::erase_if(builtIn.pipelines,
                [&](const auto &entry) { return !kept.contains(entry.first); });
}
