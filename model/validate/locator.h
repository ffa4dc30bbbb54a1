#pragma once

#include <QDateTime>

#include "model/io/json.h"
#include "model/validate/problem.h"

namespace throng::inline model {

struct FilePlace {
  QString path;
  int line = 0;  ///< 0 when the file does not hold what the problem is about.
};

/// Finds the lines of problems in a level's file and its libraries' files, as they are on disk.
class ProblemLocator {
 public:
  /// `path` is the level's file.
  FilePlace find(const Level& level, const QString& path, const Problem& problem);

 private:
  /// A value is in the level if that overrides it, and otherwise in the prefab.
  FilePlace findMember(const Level& level, const QString& path, const Problem& problem);

  struct File {
    std::pair<QDateTime, qint64> stamp;
    JsonLines lines;
  };

  const JsonLines& linesOf(const QString& path);

  std::map<QString, File> files_;
};

}  // namespace throng::inline model
