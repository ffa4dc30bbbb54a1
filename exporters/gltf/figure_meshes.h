#pragma once

#include "exporters/gltf/gltf_file.h"
#include "model/geometry/skin.h"
#include "simcore/anim/outfit.h"

namespace throng::inline exporters {

/// Adds the meshes of people and props to a file. People who differ share their vertices.
class FigureMeshes {
 public:
  explicit FigureMeshes(GltfFile& file) : file_(file) {}

  /// Returns a mesh that shows an outfit, or -1 if that has no triangles. Each colour is a
  /// material. The submeshes must outlive this object.
  int dressed(const std::vector<Submesh>& submeshes, const Outfit& outfit, bool isSkinned);

  /// Returns a skinned mesh with every feature and no tint, for a shader to dress. The U of
  /// `TEXCOORD_1` is a vertex's tint plus 8 times its features.
  int undressed(const std::vector<Submesh>& submeshes);

 private:
  GltfFile& file_;
  /// A primitive for each tint, by the submesh and the outfit's features.
  std::map<std::pair<const Submesh*, float>, std::map<Tint, tinygltf::Primitive>> pieces_;
};

}  // namespace throng::inline exporters
