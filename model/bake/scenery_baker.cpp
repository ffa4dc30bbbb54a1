#include "model/bake/scenery_baker.h"

#include <sections_generated.h>

namespace throng {
namespace {

SectionPtr encodeScenerySection(std::span<const Piece> pieces) {
  fb::ScenerySectionT scenery;
  for (const Piece& piece : pieces) {
    for (std::size_t part = 0; part < piece.shape->surfaces.size(); ++part) {
      if (piece.roleOf(part) == PartRole::SeeThrough || piece.roleOf(part) == PartRole::Ignore) {
        continue;
      }
      const Surface& surface = piece.shape->surfaces[part];
      const auto first = static_cast<std::uint32_t>(scenery.vertices.size() / 3);
      for (const Vec3 vertex : surface.vertices) {
        const Vec3 placed = transformPoint(piece.transform, vertex);
        scenery.vertices.insert(scenery.vertices.end(), {placed.x, placed.y, placed.z});
      }
      for (const std::uint32_t index : surface.indices) {
        scenery.triangles.push_back(first + index);
      }
    }
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::ScenerySection::Pack(builder, &scenery));
  const std::uint8_t* bytes = builder.GetBufferPointer();
  return std::make_shared<Section>(SectionKind::Scenery, Bytes(bytes, bytes + builder.GetSize()));
}

}  // namespace

SectionPtr SceneryBaker::bake(std::span<const Piece> pieces) {
  Hasher key;
  for (const Piece& piece : pieces) {
    key.add(piece.shape->hash).add(piece.transform).add(piece.roles);
  }
  if (!last_ || key.value() != lastKey_) {
    last_ = encodeScenerySection(pieces);
    lastKey_ = key.value();
  }
  return last_;
}

}  // namespace throng
