#pragma once

#include "editor/cli/commands.h"
#include "exporters/compiler.h"
#include "simcore/world/recording.h"

namespace throng::cli {

/// Prints the error, and gives the exit status for a file that cannot be read or written.
Exit fail(const Error& error);

/// One line for each problem, as a compiler would print them.
void printProblems(std::ostream& stream, const std::string& path, const Compilation& build);

/// Shows how far a stage has got on one line of a terminal, and nothing anywhere else.
void showProgress(const std::string& stage, float share);
void clearProgress();

/// Loads a level, and takes it as far toward a pack as it will go.
Result<Compilation> compileFile(const std::string& path, int threads = 0);

/// A game's recording, or null for no path. It warns of one that was made with another pack.
Result<RecordingPtr> loadInputs(const std::string& path, const Pack& pack);

}  // namespace throng::cli
