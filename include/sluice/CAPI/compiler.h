// The C API that compiles MLIR or an ONNX model into an artifact. To load and
// call one, see sluice/Runtime/runtime.h.
//
// Any number of compiles may run at once, each with options of its own.

#ifndef SLUICE_CAPI_COMPILER_H
#define SLUICE_CAPI_COMPILER_H

#include "sluice/Runtime/runtime.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum sluice_edit_kind_t {
  SLUICE_DISABLE_PASS,
  SLUICE_INJECT_BEFORE,
  SLUICE_INJECT_AFTER,
} sluice_edit_kind_t;

/// An edit of the plan, as the flag of the same name makes it.
typedef struct sluice_edit_t {
  sluice_edit_kind_t kind;
  const char *step;
  /// What to inject, in MLIR's syntax for pipelines.
  const char *passes;
} sluice_edit_t;

/// The flags of sluice-compile. Zero is the default of every field, but for
/// `size`, `input` and `output`.
typedef struct sluice_compile_options_t {
  /// `sizeof` this struct, which grows at its end. Fields that the caller lacks
  /// are taken as zero, and those that the library lacks must be zero.
  size_t size;

  /// The file to compile or, given `source`, the name that diagnostics use.
  const char *input;
  /// An ONNX model, or MLIR text or bytecode, which need not end in a null.
  const void *source;
  size_t source_size;
  /// An older file is replaced only by a whole new one.
  const char *output;

  /// Lists that end in a null pointer, of what --target, --td and -I take.
  const char *const *targets;
  const char *const *td_files;
  const char *const *include_dirs;
  const sluice_edit_t *edits;
  size_t edit_count;
  /// A file that sluice-tune wrote.
  const char *tuning;

  bool no_verify;
  bool audit;
  bool probe;

  /// Called once, before the compile returns, if it has errors or warnings. The
  /// text lasts until this returns. Without it, they go to standard error.
  void (*on_diagnostics)(void *context, const char *text, size_t size);
  void *context;

  /// A list that ends in a null pointer, of what --size takes.
  const char *const *sizes;
  /// Shows progress on standard error, once a second has passed.
  bool progress;
} sluice_compile_options_t;

/// SLUICE_OK if the artifact was written, SLUICE_INVALID_ARGUMENT if the
/// options make no sense, and else SLUICE_COMPILE_FAILED.
sluice_status_t sluice_compile(const sluice_compile_options_t *options);

#ifdef __cplusplus
}
#endif

#endif // SLUICE_CAPI_COMPILER_H
