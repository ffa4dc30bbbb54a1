#include "model/validate/locator.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "model/document/libraries.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {
namespace {

/// Returns the line of a key such as `entries[2].frequency`, or of as much of it as the file has.
int lineOf(const JsonLines& record, const std::string& key) {
  static const QRegularExpression separator(R"([.\[\]])");
  const JsonLines* lines = &record.nearest(key);
  if (lines == &record) {
    for (const QString& part : QString::fromStdString(key).split(separator, Qt::SkipEmptyParts)) {
      lines = &lines->nearest(part.toStdString());
    }
  }
  return lines->line;
}

}  // namespace

FilePlace ProblemLocator::find(const Level& level, const QString& path, const Problem& problem) {
  if (problem.object == settingsId) {
    const JsonLines& root = linesOf(problem.key.empty() ? QString() : path);
    const JsonLines& holder = root.members.contains(problem.key) ? root : root.nearest("settings");
    return {path, root.members.empty() ? 0 : lineOf(holder, problem.key)};
  }
  const RecordPtr record = level.object(problem.object);
  const QString home =
      record && level.object(record->library) ? pathOfLibrary(level, record->library) : path;
  const auto& objects = linesOf(home).nearest("objects").members;
  const auto found = objects.find(problem.object);
  return {home, found != objects.end() ? lineOf(found->second, problem.key) : 0};
}

const JsonLines& ProblemLocator::linesOf(const QString& path) {
  const QFileInfo info(path);
  const std::pair stamp(info.lastModified(), info.size());
  File& file = files_[path];
  if (file.stamp != stamp) {
    file = {stamp};
    const auto bytes = readFile(path, limit::levelMebibytes);
    const auto source = bytes ? cleanJsonSource(*bytes) : bytes.error();
    if (!source || !parseJson(*source, &file.lines)) {
      file.lines = {};
    }
  }
  return file.lines;
}

}  // namespace throng::inline model
