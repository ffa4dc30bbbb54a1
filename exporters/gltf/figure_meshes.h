#pragma once

#include "exporters/gltf/gltf_file.h"
#include "model/character/pieces.h"

namespace throng::inline exporters {

/// Adds the meshes of people and props to a file. People who differ share their vertices.
class FigureMeshes {
 public:
  explicit FigureMeshes(GltfFile& file) : file_(file) {}

  /// Returns a mesh that shows one LOD of some skins, or -1 if that has no triangles. Each colour
  /// is a material. The skins must outlive this object.
  int dressed(std::span<const WornSkin> skins, int lod, bool isSkinned);

  /// Returns a skinned mesh with every feature and no tint, for a shader to dress. The U of
  /// `TEXCOORD_1` is a vertex's tint plus 8 times its features.
  int undressed(const std::vector<Submesh>& submeshes);

 private:
  void addPrimitives(std::vector<tinygltf::Primitive>& primitives,
                     const std::vector<Submesh>& submeshes, const Outfit& outfit, bool isSkinned);

  GltfFile& file_;
  /// A primitive for each tint, by the submesh and the outfit's features.
  std::map<std::pair<const Submesh*, unsigned>, std::map<Tint, tinygltf::Primitive>> pieces_;
};

}  // namespace throng::inline exporters
