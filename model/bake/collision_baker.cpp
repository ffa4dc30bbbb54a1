#include "model/bake/collision_baker.h"

#include <sections_generated.h>

namespace throng::inline model {
namespace {

SectionPtr encodeCollisionSection(std::span<const GeometryInstance> geometryInstances) {
  fb::CollisionSectionT collisionMesh;
  for (const GeometryInstance& instance : geometryInstances) {
    for (std::size_t part = 0; part < instance.shape->surfaces.size(); ++part) {
      if (instance.roleOf(part) == PartRole::SeeThrough ||
          instance.roleOf(part) == PartRole::Ignore) {
        continue;
      }
      const Surface& surface = instance.shape->surfaces[part];
      const auto first = static_cast<std::uint32_t>(collisionMesh.vertices.size() / 3);
      for (const Vec3 vertex : surface.vertices) {
        const Vec3 placed = transformPoint(instance.transform, vertex);
        collisionMesh.vertices.insert(collisionMesh.vertices.end(), {placed.x, placed.y, placed.z});
      }
      for (const std::uint32_t index : surface.indices) {
        collisionMesh.triangles.push_back(first + index);
      }
    }
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::CollisionSection::Pack(builder, &collisionMesh));
  const std::uint8_t* bytes = builder.GetBufferPointer();
  return std::make_shared<Section>(SectionKind::CollisionMesh,
                                   Bytes(bytes, bytes + builder.GetSize()));
}

}  // namespace

SectionPtr CollisionBaker::bake(std::span<const GeometryInstance> geometryInstances) {
  Hasher key;
  for (const GeometryInstance& instance : geometryInstances) {
    key.add(instance.shape->hash).add(instance.transform).add(instance.roles);
  }
  if (!last_ || key.value() != lastKey_) {
    last_ = encodeCollisionSection(geometryInstances);
    lastKey_ = key.value();
  }
  return last_;
}

}  // namespace throng::inline model
