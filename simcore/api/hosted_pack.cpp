#include "simcore/api/hosted_pack.h"

#include <glm/gtc/type_precision.hpp>

#include "simcore/base/text.h"

namespace throng::api {
namespace {

ThrongVertex vertexOf(const SkinVertex& own, const Axes& axes) {
  const glm::u16vec4 bones(own.bones);
  return {toHost(axes.modelPoint(own.position)),
          toHost(axes.model * own.normal),
          {own.color.r, own.color.g, own.color.b},
          {own.uv.x, own.uv.y},
          {own.weights.x, own.weights.y, own.weights.z, own.weights.w},
          {bones.x, bones.y, bones.z, bones.w},
          static_cast<std::uint16_t>(own.tint),
          static_cast<std::uint16_t>(own.feature)};
}

HostedPack::Part partOf(const PackedMesh::Part& own, const Axes& axes) {
  HostedPack::Part part{.indices = own.indices};
  axes.wind(std::span(part.indices));
  part.vertices.reserve(own.vertices.size());
  for (const SkinVertex& vertex : own.vertices) {
    part.vertices.push_back(vertexOf(vertex, axes));
  }
  return part;
}

}  // namespace

HostedPack::HostedPack(PackPtr loaded, const Axes& hostAxes)
    : pack(std::move(loaded)), axes(hostAxes), numbers(pack) {
  for (const PackedMesh& mesh : pack->meshes) {
    std::vector<Part>& parts = meshes.emplace_back();
    for (const PackedMesh::Part& part : mesh.parts) {
      parts.push_back(partOf(part, axes));
    }
  }
}

HandleTable<const HostedPack>& packs() {
  static HandleTable<const HostedPack> table('P', "pack");
  return table;
}

}  // namespace throng::api
