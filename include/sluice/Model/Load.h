// Loads .td files into a model. TableGen's parser may exit or crash, and is not
// thread-safe, so it runs in a helper process.

#ifndef SLUICE_MODEL_LOAD_H
#define SLUICE_MODEL_LOAD_H

#include "sluice/Plan/Model/Model.h"

#include <functional>

namespace sluice::plan {

struct LoadOptions {
  /// The path of sluice-tblgen.
  std::string helper;
  std::vector<std::string> includeDirs;
  /// If set, is told of each file that is read.
  std::function<void(const std::string &path)> onRead = nullptr;
  /// By absolute path, the text of files as an editor has them. It takes the
  /// place of what is on the disk.
  Settings unsaved = {};

  /// Finds the helper and Sluice's own .td files, from the path of the running
  /// tool or library. Its include folders come after those already listed.
  void addDefaults(const char *argv0);
};

struct LoadedFile {
  Model model;
  /// Every file that was read.
  std::vector<std::string> dependencies;
};

/// Nothing, with at least one error, if the file cannot be parsed.
std::optional<LoadedFile> loadFile(const std::string &path,
                                   const LoadOptions &options,
                                   Findings &findings);

/// The text of a file as `loadFile` sees it, or nothing if it cannot be read
/// again.
std::optional<std::string> readSource(const std::string &path,
                                      const LoadOptions &options);

/// Adds a file's declarations to a model. One that comes from a file of the
/// same name replaces the model's, so an edited copy of a built-in file takes
/// effect.
void mergeModel(Model &into, Model from, Findings &findings);

/// Merges what a user loaded into the built-in model. A loaded target or config
/// replaces the built-in one of its name.
void overlayModel(Model &builtIn, Model loaded, Findings &findings);

/// What the helper writes: a line for each finding and each file, then the
/// model.
inline constexpr std::string_view kFindingPrefix = "finding ";
inline constexpr std::string_view kFilePrefix = "file ";
inline constexpr std::string_view kModelPrefix = "model ";
/// The rest of the helper's output, after that prefix. JSON would take longer
/// than parsing the files did. Members have no names here, so the helper must
/// come from the same build as its tool.
std::string packModel(const Model &model);
/// False if the bytes do not start with those of a model.
bool unpackModel(std::string_view bytes, Model &model);
/// The processor time and the memory that the helper allows itself.
inline constexpr unsigned kHelperSeconds = 10;
inline constexpr unsigned kHelperMegabytes = 2048;

} // namespace sluice::plan

#endif // SLUICE_MODEL_LOAD_H
