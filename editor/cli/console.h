#pragma once

#include "editor/cli/commands.h"
#include "model/compile/compiler.h"
#include "simcore/world/recording.h"

namespace throng::inline editor::cli {

/// Prints the error, and returns the exit status for a file that cannot be read or written.
Exit fail(const Error& error);

/// Prints one line for each problem, in a compiler's format.
void printProblems(std::ostream& stream, const std::string& path, const Compilation& build);

/// Returns the stream for a command's report: stdout, or stderr when one of its outputs is there.
std::ostream& reportStreamBeside(const std::vector<std::string>& outputs);

/// Shows a stage's progress on one line of stderr. Does nothing unless stderr is a terminal.
void showProgress(const std::string& stage, float share);
void clearProgress();

/// Loads a level and compiles it as far as its errors allow.
Result<Compilation> compileFile(const std::string& path, int threads = 0);

/// Loads a game's recording, or returns null for an empty path. Warns if it used another pack.
Result<RecordingPtr> loadInputs(const std::string& path, const Pack& pack);

}  // namespace throng::inline editor::cli
