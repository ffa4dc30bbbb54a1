#include "model/validate/locator.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "model/document/libraries.h"
#include "model/edit/prefab_edits.h"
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
  if (record && !record->copy.empty()) {
    return findMember(level, path, problem);
  }
  const QString home =
      record && level.object(record->library) ? pathOfLibrary(level, record->library) : path;
  const auto& objects = linesOf(home).nearest("objects").members;
  const auto found = objects.find(problem.object);
  return {home, found != objects.end() ? lineOf(found->second, problem.key) : 0};
}

FilePlace ProblemLocator::findMember(const Level& level, const QString& path,
                                     const Problem& problem) {
  const Id& id = problem.object;
  const std::string key = problem.key.substr(0, problem.key.find_first_of(".["));
  const bool isOverridden = overridesOf(level, id).contains(key);
  const Id copy = isOverridden ? outermostCopyOf(level, id) : level.object(id)->copy;
  const QString home = isOverridden ? path : pathOfPrefab(level, copy);
  const JsonLines& objects = linesOf(home).nearest("objects");
  const JsonLines& holder = isOverridden ? objects.nearest(copy).nearest("overrides") : objects;
  const auto found = holder.members.find(id.substr(copy.size() + 1));
  return {home, found != holder.members.end() ? lineOf(found->second, problem.key) : 0};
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
