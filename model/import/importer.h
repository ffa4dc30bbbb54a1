#pragma once

#include <QDateTime>
#include <chrono>

#include "model/geometry/pieces.h"
#include "model/import/imported_model.h"
#include "model/io/job.h"

namespace throng {

/// Reads model files, in a child process and through a cache on disk that is keyed by content.
/// One thread at a time may use it.
class Importer {
 public:
  /// `patience` is how long the importer may take over a small file. It gets more for a large one.
  explicit Importer(std::chrono::milliseconds patience = std::chrono::minutes(1))
      : patience_(patience) {}

  /// An error names the file.
  Result<ShapePtr> import(const QString& path, const Job& job);

  Result<PuppetPtr> importPuppet(const QString& path, const Job& job);

  /// Every file that the level's meshes name. Forgets all other geometry.
  Imports importAll(const Level& level, const Job& job);

  /// The files that it has read and not forgotten, and those that they name.
  QStringList sources() const;

 private:
  /// The times and sizes of the files that a result came from.
  using Stamps = std::map<QString, std::pair<QDateTime, qint64>>;

  struct Entry {
    ShapePtr shape;
    PuppetPtr puppet;
    Stamps stamps;
  };

  Result<Entry> find(const QString& path, ImportAs as, const Job& job);

  std::map<std::pair<QString, ImportAs>, Entry> known_;
  /// A file that the importer hung on is not tried again until it changes.
  std::map<std::pair<QString, ImportAs>, std::pair<Stamps, Error>> hangs_;
  std::chrono::milliseconds patience_;
};

}  // namespace throng
