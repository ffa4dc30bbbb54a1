#include "model/document/resolve.h"
#include "model/geometry/raycast.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

void checkNodeRules(ValidationContext& context, const Mesh& mesh, const Shape& shape) {
  for (const NodeRule& rule : mesh.nodeRules) {
    const auto matches = [&](const Surface& part) { return matchesPart(rule.pattern, part); };
    if (std::ranges::none_of(shape.surfaces, matches)) {
      context.warn("missing-part", mesh.id, "has no part like " + inQuotes(rule.pattern));
    }
  }
}

void checkAnchors(ValidationContext& context, const Mesh& mesh, const Shape& shape) {
  for (const NodeAnchor& anchor : mesh.anchors) {
    if (context.level.object(anchor.object.id) &&
        std::ranges::count(shape.emptyNodes, anchor.node, &EmptyNode::name) == 0) {
      context.warn("missing-node", anchor.object.id,
                   "follows the node " + inQuotes(anchor.node) + ", which " +
                       context.quote(mesh.id) + " no longer has");
    }
  }
}

void checkImportNotes(ValidationContext& context, const Id& id, const ImportNotes& notes) {
  const std::vector<std::string>& missing = notes.missingTextures;
  if (!missing.empty()) {
    const std::string others =
        missing.size() > 1 ? " and " + std::to_string(missing.size() - 1) + " more" : "";
    context.warn("missing-texture", id,
                 "is drawn without the texture " + inQuotes(missing.front()) + others +
                     ", which cannot be found");
  }
  for (const auto& [code, text] : notes.warnings) {
    context.warn(code.c_str(), id, ": " + text);
  }
}

/// Returns a point on the largest of a surface's triangles that face down.
Vec3 pointOnUnderside(const GeometryInstance& instance, const Surface& surface) {
  Vec3 point(0);
  float least = 0;
  for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
    const auto corners = surface.triangleAt(first);
    if (const float upward = (glm::mat3(instance.transform) * vectorAreaOf(corners)).y;
        upward < least) {
      least = upward;
      point = (corners[0] + corners[1] + corners[2]) / 3.0F;
    }
  }
  return transformPoint(instance.transform, point);
}

/// Returns a large part that faces down with no floor above or below it, which a ceiling or the
/// underside of a slab would have.
std::optional<std::size_t> findLoneUnderside(const GeometryInstance& instance,
                                             std::span<const GeometryInstance> all) {
  constexpr float leastArea = 10;
  constexpr std::size_t mostRays = 20;
  const glm::mat3 turn(instance.transform);
  std::vector<std::pair<float, std::size_t>> undersides;
  for (std::size_t part = 0; part < instance.shape->surfaces.size(); ++part) {
    const float upward = (turn * instance.shape->vectorAreas[part]).y * glm::length(turn[0]);
    if (upward < -leastArea && instance.roleOf(part) == PartRole::Walkable &&
        !instance.hasTwoSides(instance.shape->surfaces[part])) {
      undersides.emplace_back(upward, part);
    }
  }
  std::ranges::sort(undersides);
  undersides.resize(std::min(undersides.size(), mostRays));
  for (const auto& [upward, part] : undersides) {
    if (!castRay(all,
                 {pointOnUnderside(instance, instance.shape->surfaces[part]) + Vec3(0, 1000, 0)},
                 Parts::Solid)) {
      return part;
    }
  }
  return {};
}

/// Returns, for each mesh, a part whose back is under a marker that is off the navmesh.
std::map<Id, std::size_t> findBacksUnderMarkers(const ValidationContext& context,
                                                std::span<const GeometryInstance> all) {
  constexpr float reach = 0.5F;
  constexpr int mostRays = 50;
  std::map<Id, std::size_t> parts;
  int rays = 0;
  for (const Problem& problem : context.problems) {
    if (problem.code == "off-navmesh" && context.level.hasRole(problem.object, role::placed) &&
        ++rays <= mostRays) {
      const Ray ray{positionOf(context.level, problem.object) + Vec3(0, reach, 0)};
      const auto hit = castRay(all, ray, Parts::SolidFromEitherSide);
      const auto front = castRay(all, ray, Parts::Solid);
      // The bottom of a crate that stands on a floor faces down too.
      if (hit && hit->isBackFace && hit->distance < 2 * reach && hit->normal.y > 0.7F &&
          (!front || front->distance > hit->distance + 0.05F)) {
        parts.try_emplace(hit->id, hit->surface);
      }
    }
  }
  return parts;
}

}  // namespace

void checkMeshes(ValidationContext& context) {
  for (const Id& id : context.level.ofType(Mesh::typeName)) {
    const auto mesh = resolve<Mesh>(context.level, id);
    if (const ShapePtr shape = shapeOf(context.level, mesh, context.imports)) {
      checkNodeRules(context, mesh, *shape);
      checkAnchors(context, mesh, *shape);
      checkImportNotes(context, id, shape->notes);
    }
  }
}

void checkFloorsFaceUp(ValidationContext& context) {
  if (context.imports.empty()) {
    return;
  }
  const std::vector<GeometryInstance> all = collectGeometry(context.level, context.imports);
  const std::map<Id, std::size_t> underMarkers = findBacksUnderMarkers(context, all);
  for (const GeometryInstance& instance : all) {
    if (instance.block) {
      continue;
    }
    if (const auto part = underMarkers.contains(instance.id) ? underMarkers.at(instance.id)
                                                             : findLoneUnderside(instance, all)) {
      context.warn("floor-faces-down", instance.id,
                   ": its part " + inQuotes(instance.shape->surfaces[*part].names.front()) +
                       " faces down, so nobody can walk on it",
                   settingFix("Make it double-sided", instance.id, "isDoubleSided", true));
    }
  }
}

}  // namespace throng::inline model
