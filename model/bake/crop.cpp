#include "model/bake/crop.h"

#include <algorithm>

namespace throng {
namespace {

/// A vast ground plane has few vertices, so it hardly moves this.
Vec3 medianVertexOf(std::span<const Piece> pieces) {
  std::vector<Vec3> vertices;
  for (const Piece& piece : pieces) {
    for (const Surface& surface : piece.shape->surfaces) {
      for (const Vec3 vertex : surface.vertices) {
        vertices.push_back(transformPoint(piece.transform, vertex));
      }
    }
  }
  Vec3 median(0);
  for (int axis = 0; axis < 3 && !vertices.empty(); ++axis) {
    const auto middle = vertices.begin() + std::ssize(vertices) / 2;
    std::ranges::nth_element(vertices, middle, {}, [axis](Vec3 vertex) { return vertex[axis]; });
    median[axis] = (*middle)[axis];
  }
  return median;
}

}  // namespace

Bounds cropOf(std::span<const Piece> pieces, const Bounds& markers, const TileGrid& grid) {
  constexpr float margin = 100;
  Bounds used = markers;
  if (used.isEmpty()) {
    used.include(medianVertexOf(pieces));
  }
  used = used.grown(margin);
  const float width = grid.tileWidth();
  return {glm::floor(used.low / width) * width, glm::ceil(used.high / width) * width};
}

}  // namespace throng
