#include "model/geometry/shape.h"

#include "simcore/base/hash.h"

namespace throng {

Shape::Shape(std::vector<Surface> parts, bool zIsUp) : surfaces(std::move(parts)), isZUp(zIsUp) {
  Hasher hasher;
  for (const Surface& surface : surfaces) {
    hasher.add(surface.color).add(surface.isDoubleSided).add(surface.vertices).add(surface.indices);
    Bounds& own = surfaceBounds.emplace_back();
    for (const std::uint32_t index : surface.indices) {
      own.include(surface.vertices[index]);
    }
    bounds.include(own);
  }
  hash = hasher.value();
}

}  // namespace throng
