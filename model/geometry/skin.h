#pragma once

#include <QByteArray>
#include <array>
#include <memory>
#include <vector>

#include "simcore/anim/skin_vertex.h"
#include "simcore/base/bounds.h"

namespace throng {

/// Triangles that share a texture.
struct Patch {
  std::vector<SkinVertex> vertices;
  std::vector<std::uint32_t> indices;
  QByteArray image;  ///< The content of an image file, or nothing.
};

/// A mesh that bones move, at each level of detail from the finest.
struct Skin {
  static constexpr std::size_t levelCount = 3;

  std::array<std::vector<Patch>, levelCount> levels;
};

using SkinPtr = std::shared_ptr<const Skin>;

inline Bounds boundsOf(const std::vector<Patch>& patches) {
  Bounds bounds;
  for (const Patch& patch : patches) {
    for (const SkinVertex& vertex : patch.vertices) {
      bounds.include(vertex.position);
    }
  }
  return bounds;
}

inline std::size_t trianglesIn(const std::vector<Patch>& patches) {
  std::size_t corners = 0;
  for (const Patch& patch : patches) {
    corners += patch.indices.size();
  }
  return corners / 3;
}

}  // namespace throng
