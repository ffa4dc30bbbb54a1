#include "editor/cli/console.h"

#include <QFileInfo>
#include <iostream>
#include <mutex>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "model/document/level_file.h"
#include "model/io/recording_file.h"
#include "model/io/safe_file.h"
#include "model/validate/locator.h"

namespace throng::inline editor::cli {
namespace {

void replaceProgressLine(const std::string& line) {
  static const bool isTerminal = isatty(fileno(stderr)) != 0;
  static std::mutex mutex;
  static std::string shown;
  const std::scoped_lock lock(mutex);
  if (isTerminal && line != shown) {
    std::cerr << '\r' << std::string(shown.size(), ' ') << '\r' << line << std::flush;
    shown = line;
  }
}

}  // namespace

Exit fail(const Error& error) {
  clearProgress();
  std::cerr << "throng: " << error.message << '\n';
  return Exit::CannotProceed;
}

void printProblems(std::ostream& stream, const std::string& path, const Compilation& build) {
  ProblemLocator locator;
  for (const Problem& problem : build.problems) {
    const FilePlace place = locator.find(*build.level, QString::fromStdString(path), problem);
    stream << place.path.toStdString() << (place.line > 0 ? ":" + std::to_string(place.line) : "")
           << ": " << nameOf(problem.severity) << ": " << problem.message << " [" << problem.code
           << "]\n";
  }
}

std::ostream& reportStreamBeside(const std::vector<std::string>& outputs) {
  const bool isTaken = std::ranges::any_of(outputs, [](const std::string& output) {
    return isStandardOutput(QString::fromStdString(output));
  });
  return isTaken ? std::cerr : std::cout;
}

void showProgress(const std::string& stage, float share) {
  replaceProgressLine(stage + ": " + std::to_string(static_cast<int>(share * 100)) + "%");
}

void clearProgress() {
  replaceProgressLine({});
}

Result<Compilation> compileFile(const std::string& path, int threads) {
  auto loaded = loadLevel(QString::fromStdString(path));
  if (!loaded) {
    return loaded.error();
  }
  const Job job{.onProgress = showProgress, .parallelFor = threadPool(threads)};
  Compilation compilation =
      Compiler().compile(std::make_shared<Level>(std::move(loaded->level)), job);
  clearProgress();
  return compilation;
}

Result<RecordingPtr> loadInputs(const std::string& path, const Pack& pack) {
  auto recording = path.empty() ? RecordingPtr() : loadRecording(QString::fromStdString(path));
  if (recording && *recording && (*recording)->pack != pack.identity) {
    std::cerr << path << ": warning: it was recorded with another pack, so the run may differ\n";
  }
  return recording;
}

}  // namespace throng::inline editor::cli
