// The main functions of a project's verifier and of its `opt` tool.

#ifndef SLUICE_TOOLS_MAINS_H
#define SLUICE_TOOLS_MAINS_H

#include "sluice/Runner/Project.h"

namespace sluice {

/// Checks targets, files and textual pipelines, and prints plans.
int verifyMain(int argc, char **argv, const Project &project);

/// MLIR's `opt` tool with the plan flags: it runs a target's plan, or edits the
/// passes that it is given.
int optMain(int argc, char **argv, const Project &project);

/// Runs passes on sample inputs, and drafts or audits their contracts.
int draftMain(int argc, char **argv, const Project &project);

} // namespace sluice

#endif // SLUICE_TOOLS_MAINS_H
