#pragma once

#include <chrono>

#include "model/geometry/pieces.h"
#include "model/import/imported_model.h"
#include "model/io/file_stamp.h"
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

  /// Every file that the level's meshes name.
  Imports importAll(const Level& level, const Job& job);

  /// Gives the files that it was asked for since the last call, read or not, and those that they
  /// name. It forgets all others, and will try a failed one again unless the importer hung on it.
  QStringList finishLevel();

 private:
  struct Entry {
    FileStamps stamps;  ///< Of the files that it came from.
    ShapePtr shape;
    PuppetPtr puppet;
    std::optional<Error> failure;
    bool hasHung = false;
    bool isWanted = true;
  };

  Entry find(const QString& path, ImportAs as, const Job& job);
  Entry read(const QString& path, ImportAs as, const Job& job) const;

  std::map<std::pair<QString, ImportAs>, Entry> known_;
  std::chrono::milliseconds patience_;
};

}  // namespace throng
