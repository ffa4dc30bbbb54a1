#pragma once

#include <QByteArray>
#include <QStringList>
#include <map>
#include <optional>

#include "model/geometry/shape.h"
#include "model/import/puppet.h"

namespace throng {

/// A file is read either as level geometry or as a `Puppet`.
enum class ImportAs { Geometry, Puppet };

/// What the import helper hands back, and the cache keeps.
struct ImportedModel {
  /// Part of the cache's keys. Raise it when the helper's results or their encoding change.
  static constexpr std::uint32_t revision = 4;

  std::vector<Surface> surfaces;  ///< In metres, on the file's own axes.
  Textures textures;
  bool isZUp = false;
  Puppet puppet;
  /// The other files and folders that were looked for, from the model's folder, with
  /// `fingerprintOf` each.
  std::map<QString, std::uint64_t> companions;

  QByteArray encode() const;
  /// Nothing when the bytes are damaged.
  static std::optional<ImportedModel> decode(const QByteArray& bytes);
};

/// The names of the image files in a folder.
QStringList imagesIn(const QString& folder);

/// A hash of a file's content or of `imagesIn` a folder, or 0 when it cannot be read.
std::uint64_t fingerprintOf(const QString& path);

}  // namespace throng
