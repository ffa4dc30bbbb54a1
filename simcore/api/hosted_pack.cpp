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
    : pack(std::move(loaded)), axes(hostAxes) {
  const auto number = [this](Numbering& numbering, const auto& objects) {
    for (const auto& object : objects) {
      numbering.objects.push_back(objectOf(object.id));
    }
  };
  number(archetypes, pack->archetypes);
  number(destinations, pack->destinations);
  number(links, pack->links);
  number(masks, pack->masks);
  number(overlays, pack->overlays);
  number(persons, pack->persons);
  number(vehicles, pack->vehicles);
  number(nodes, pack->nodes);
  for (const Behavior* behavior : pack->behaviors) {
    behaviors.objects.push_back(objectOf(behavior->id));
  }
  for (const CustomBehavior& behavior : pack->all<CustomBehavior>()) {
    Parameters& lists = parameters.emplace_back();
    for (const Parameter& parameter : behavior.parameters) {
      lists.names.push_back(parameter.name.c_str());
      lists.values.push_back(parameter.value.c_str());
    }
  }
  for (const PackedMesh& mesh : pack->meshes) {
    std::vector<Part>& parts = meshes.emplace_back();
    for (const PackedMesh::Part& part : mesh.parts) {
      parts.push_back(partOf(part, axes));
    }
  }
}

const ObjectHeader& HostedPack::objectAt(ThrongObject object) const {
  require(object >= 1 && object <= pack->objects.size(), "the pack has no object of that number");
  return pack->objects[object - 1];
}

Index HostedPack::indexIn(const Numbering& numbering, ThrongObject object,
                          std::string_view role) const {
  const auto found = std::ranges::find(numbering.objects, object);
  if (found == numbering.objects.end()) {
    throw Failure{THRONG_BAD_ARGUMENT,
                  inQuotes(objectAt(object).id) + " is no " + std::string(role)};
  }
  return static_cast<Index>(found - numbering.objects.begin());
}

HandleTable<const HostedPack>& packs() {
  static HandleTable<const HostedPack> table('P', "pack");
  return table;
}

}  // namespace throng::api
