#pragma once

#include <QByteArray>
#include <QStringList>
#include <map>
#include <optional>

#include "model/geometry/shape.h"
#include "model/import/imported_character.h"

namespace throng::inline model {

/// A file is read either as level geometry or as an `ImportedCharacter`.
enum class ImportAs { Geometry, ImportedCharacter };

/// The import helper's result, which the cache also stores.
struct ImportedModel {
  /// Part of the cache's keys. Increase it when the helper's results or their encoding change.
  static constexpr std::uint32_t revision = 4;

  std::vector<Surface> surfaces;  ///< In metres, on the file's own axes.
  Textures textures;
  bool isZUp = false;
  ImportedCharacter imported;
  /// The `fingerprintOf` each other file and folder that the import looked for, by its path
  /// relative to the model's folder.
  std::map<QString, std::uint64_t> companions;

  QByteArray encode() const;
  /// Returns nothing when the bytes are damaged.
  static std::optional<ImportedModel> decode(const QByteArray& bytes);
};

/// Returns the names of the image files in a folder.
QStringList imagesIn(const QString& folder);

/// Returns a hash of a file's content or of a folder's `imagesIn`, or 0 if it cannot be read.
std::uint64_t fingerprintOf(const QString& path);

}  // namespace throng::inline model
