#pragma once

#include <QDateTime>

#include "model/io/json.h"
#include "model/validate/problem.h"

namespace throng {

struct FilePlace {
  QString path;
  int line = 0;  ///< 0 when the file does not hold what the problem is about.
};

/// Finds where problems lie in a level's file, and in its libraries', as those are on disk.
class Locator {
 public:
  /// `path` is of the level's file.
  FilePlace find(const Level& level, const QString& path, const Problem& problem);

 private:
  struct File {
    std::pair<QDateTime, qint64> stamp;
    JsonLines lines;
  };

  const JsonLines& linesOf(const QString& path);

  std::map<QString, File> files_;
};

}  // namespace throng
