#include "model/geometry/shape.h"

#include "simcore/base/hash.h"

namespace throng::inline model {

Shape::Shape(std::vector<Surface> parts, bool zIsUp, Textures pictures)
    : surfaces(std::move(parts)), textures(std::move(pictures)), isZUp(zIsUp) {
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
  for (const Surface& surface : surfaces) {
    hasher.add(surface.image).add(surface.uvs);
  }
  for (const QByteArray& image : textures.images) {
    hasher.addBytes(image.constData(), image.size());
  }
  hashWithTextures = hasher.value();
}

std::size_t Shape::triangleCount() const {
  std::size_t corners = 0;
  for (const Surface& surface : surfaces) {
    corners += surface.indices.size();
  }
  return corners / 3;
}

}  // namespace throng::inline model
