#pragma once

#include <QByteArray>
#include <QStringList>
#include <optional>

#include "model/geometry/shape.h"
#include "model/import/imported_character.h"

namespace throng::inline model {

/// What a file is read as. An image becomes the texture of an imported character's one submesh.
enum class ImportAs { Geometry, ImportedCharacter, Image };

/// The words for these on the import helper's command line.
constexpr auto importModes = std::to_array<const char*>({"geometry", "character", "image"});

/// The import helper's result, which the cache also stores.
struct ImportedModel {
  /// Part of the cache's keys. Increase it when the helper's results or their encoding change.
  static constexpr std::uint32_t revision = 6;

  /// Another file or a folder that the import looked for.
  struct Companion {
    QString path;  ///< Relative to the model's folder.
    std::uint64_t fingerprint = 0;
  };

  ShapeSource shape;  ///< In metres, on the file's own axes.
  ImportedCharacter imported;
  std::vector<Companion> companions;

  QByteArray encode();
  /// Returns nothing when the bytes are damaged.
  static std::optional<ImportedModel> decode(const QByteArray& bytes);
};

/// Returns the names of the image files in a folder.
QStringList imagesIn(const QString& folder);

/// Returns a hash of a file's content or of a folder's `imagesIn`, or 0 if it cannot be read.
std::uint64_t fingerprintOf(const QString& path);

}  // namespace throng::inline model
