#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "model/geometry/texture.h"
#include "simcore/anim/skin_vertex.h"
#include "simcore/base/bounds.h"

namespace throng::inline model {

/// Triangles that share a material.
struct Submesh {
  std::vector<SkinVertex> vertices;
  std::vector<std::uint32_t> indices;
  TexturePtr texture;
  bool isDoubleSided = false;
  std::string
      material;  ///< This and the next are the names in its file, until it is made a `Skin`.
  std::string mesh;
};

/// A skinned mesh at each LOD, the finest first.
struct Skin {
  static constexpr std::size_t lodCount = 3;

  std::array<std::vector<Submesh>, lodCount> levels;
};

using SkinPtr = std::shared_ptr<const Skin>;

inline Bounds boundsOf(const std::vector<Submesh>& submeshes) {
  Bounds bounds;
  for (const Submesh& submesh : submeshes) {
    for (const SkinVertex& vertex : submesh.vertices) {
      bounds.include(vertex.position);
    }
  }
  return bounds;
}

inline std::size_t trianglesIn(const std::vector<Submesh>& submeshes) {
  std::size_t corners = 0;
  for (const Submesh& submesh : submeshes) {
    corners += submesh.indices.size();
  }
  return corners / 3;
}

}  // namespace throng::inline model
