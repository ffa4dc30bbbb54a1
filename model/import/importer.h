#pragma once

#include <chrono>

#include "model/geometry/geometry_instances.h"
#include "model/import/imported_model.h"
#include "model/io/file_stamp.h"
#include "model/io/job.h"

namespace throng::inline model {

/// Reads model files, in a child process and through a cache on disk that is keyed by content. Only
/// one thread at a time may use it.
class Importer {
 public:
  /// `patience` is the timeout for importing a small file. A large file gets longer.
  explicit Importer(std::chrono::milliseconds patience = std::chrono::minutes(1))
      : patience_(patience) {}

  /// An error names the file.
  Result<ShapePtr> import(const QString& path, const Job& job);

  Result<ImportedCharacterPtr> importCharacter(const QString& path, const Job& job);

  Result<TexturePtr> importImage(const QString& path, const Job& job);

  /// Imports every file that the level's meshes name.
  Imports importAll(const Level& level, const Job& job);

  /// Returns the files requested since the last call, read or not, and the files that they name. It
  /// forgets all others, and will retry a failed import unless the importer hung on it.
  QStringList finishLevel();

 private:
  struct Entry {
    FileStamps stamps;  ///< The stamps of its source files.
    ShapePtr shape;
    ImportedCharacterPtr imported;
    std::optional<Error> failure;
    bool hasHung = false;
    bool isWanted = true;
  };

  Entry find(const QString& path, ImportAs as, const Job& job);
  Entry read(const QString& path, ImportAs as, const Job& job) const;

  std::map<std::pair<QString, ImportAs>, Entry> known_;
  std::chrono::milliseconds patience_;
};

}  // namespace throng::inline model
