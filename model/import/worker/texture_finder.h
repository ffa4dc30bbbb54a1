#pragma once

#include <QFileInfo>
#include <map>
#include <set>

#include <assimp/scene.h>

#include "model/geometry/shape.h"

namespace throng::inline model {

/// Reads the colour textures of one model. Files often name a texture by its path on the artist's
/// disk, in the wrong case or in its source format, so it looks in the usual places nearby too.
class TextureFinder {
 public:
  /// Adds the files and folders that it looks at to `asked`.
  TextureFinder(const aiScene& scene, const QString& model, std::set<QString>& asked)
      : scene_(scene), model_(model), asked_(asked) {}

  /// Returns the index of a mesh's texture in `textures().images`, or -1.
  int imageOf(const aiMesh& mesh);
  const Textures& textures() const { return textures_; }

 private:
  QByteArray read(const QString& written);
  QString findNearby(const QFileInfo& wanted);

  const aiScene& scene_;
  QFileInfo model_;
  std::set<QString>& asked_;
  Textures textures_;
  std::map<QString, int> known_;  ///< Image indices, by the name that the model uses.
  qsizetype bytes_ = 0;
};

}  // namespace throng::inline model
