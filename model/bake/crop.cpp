#include "model/bake/crop.h"

#include <algorithm>

namespace throng::inline model {
namespace {

/// Returns the median vertex. A vast ground plane has few vertices, so it hardly affects this.
Vec3 medianVertexOf(std::span<const GeometryInstance> geometryInstances) {
  std::vector<Vec3> vertices;
  for (const GeometryInstance& instance : geometryInstances) {
    for (const Surface& surface : instance.shape->surfaces) {
      for (const Vec3 vertex : surface.vertices) {
        vertices.push_back(transformPoint(instance.transform, vertex));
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

Bounds cropOf(std::span<const GeometryInstance> geometryInstances, const Bounds& markers,
              const TileGrid& grid) {
  constexpr float margin = 100;
  Bounds used = markers;
  if (used.isEmpty()) {
    used.include(medianVertexOf(geometryInstances));
  }
  used = used.grown(margin);
  const float width = grid.tileWidth();
  return {glm::floor(used.low / width) * width, glm::ceil(used.high / width) * width};
}

}  // namespace throng::inline model
