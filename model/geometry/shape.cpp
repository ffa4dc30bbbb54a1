#include "model/geometry/shape.h"

#include <map>

#include "simcore/base/hash.h"

namespace throng::inline model {

Shape::Shape(ShapeSource source) : ShapeSource(std::move(source)) {
  Hasher hasher;
  for (const Surface& surface : surfaces) {
    hasher.add(surface.isDoubleSided)
        .add(surface.isSolid)
        .add(surface.vertices)
        .add(surface.indices);
    Bounds& own = surfaceBounds.emplace_back();
    Vec3& area = vectorAreas.emplace_back(0);
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
      const auto corners = surface.triangleAt(first);
      for (const Vec3 corner : corners) {
        own.include(corner);
      }
      area += vectorAreaOf(corners);
    }
    bounds.include(own);
  }
  hash = hasher.value();
  std::map<const Texture*, std::uint64_t> hashes = {{nullptr, 0}};
  for (const Surface& surface : surfaces) {
    const Texture* texture = surface.texture.get();
    if (!hashes.contains(texture)) {
      hashes[texture] = Hasher()
                            .add(texture->sampling.alphaCutoff)
                            .add(texture->sampling.wrap)
                            .addBytes(texture->preview.constData(), texture->preview.size())
                            .value();
    }
    hasher.add(surface.color)
        .add(surface.colors)
        .add(surface.isDrawn)
        .add(hashes[texture])
        .add(surface.uvs);
  }
  hashWithLook = hasher.value();
}

std::size_t Shape::triangleCount() const {
  std::size_t corners = 0;
  for (const Surface& surface : surfaces) {
    corners += surface.indices.size();
  }
  return corners / 3;
}

}  // namespace throng::inline model
