#include "model/geometry/shape.h"

#include "simcore/base/hash.h"

namespace throng {

void Bounds::include(const Bounds& other) {
  low = glm::min(low, other.low);
  high = glm::max(high, other.high);
}

Bounds Bounds::transformed(const glm::mat4& transform) const {
  Bounds result;
  for (unsigned index = 0; index < 8 && !isEmpty(); ++index) {
    result.include(transformPoint(transform, corner(index)));
  }
  return result;
}

Shape::Shape(std::vector<Surface> parts, bool zIsUp) : surfaces(std::move(parts)), isZUp(zIsUp) {
  Hasher hasher;
  for (const Surface& surface : surfaces) {
    hasher.add(surface.color).add(surface.isDoubleSided).add(surface.vertices).add(surface.indices);
    for (const std::uint32_t index : surface.indices) {
      bounds.include(surface.vertices[index]);
    }
  }
  hash = hasher.value();
}

}  // namespace throng
