#pragma once

#include <QDateTime>

#include "model/geometry/pieces.h"
#include "model/io/job.h"

namespace throng {

/// Reads model files, in a child process and through a cache on disk that is keyed by content.
/// One thread at a time may use it.
class Importer {
 public:
  /// An error names the file.
  Result<ShapePtr> import(const QString& path, const Job& job);

  /// Every file that the level's meshes name. Forgets all others.
  Imports importAll(const Level& level, const Job& job);

 private:
  /// The times and sizes of the files that a result came from.
  using Stamps = std::map<QString, std::pair<QDateTime, qint64>>;

  struct Entry {
    ShapePtr shape;
    Stamps stamps;
  };

  std::map<QString, Entry> known_;
};

}  // namespace throng
