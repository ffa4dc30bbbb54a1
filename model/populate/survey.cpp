#include "model/populate/survey.h"

#include "model/document/resolve.h"
#include "model/populate/surveyor.h"
#include "simcore/nav/zones.h"
#include "simcore/types/objects/volume.h"

namespace throng::inline model {
namespace {

/// Returns the box that holds nearly all of a level's vertices, if that is a small part of the
/// level.
std::optional<Bounds> findBuiltUp(const Compilation& build) {
  constexpr float margin = 12;
  Bounds whole;
  std::vector<Vec3> vertices;
  for (const GeometryInstance& instance : collectGeometry(*build.level, build.imports)) {
    whole.include(instance.bounds());
    for (const Surface& surface : instance.shape->surfaces) {
      for (const Vec3 vertex : surface.vertices) {
        vertices.push_back(transformPoint(instance.transform, vertex));
      }
    }
  }
  const Vec2 span = flat(whole.high - whole.low);
  if (vertices.empty() || std::max(span.x, span.y) < 500 ||
      !collectBakeVolumes(*build.level).bounds.empty()) {
    return std::nullopt;
  }
  Bounds dense = whole.grown(3);
  for (const int axis : {0, 2}) {
    std::ranges::sort(vertices, {}, [axis](Vec3 vertex) { return vertex[axis]; });
    dense.low[axis] = std::floor(vertices[vertices.size() / 50][axis] - margin);
    dense.high[axis] =
        std::ceil(vertices[vertices.size() - 1 - vertices.size() / 50][axis] + margin);
  }
  const Vec2 denseSpan = flat(dense.high - dense.low);
  return 4 * denseSpan.x * denseSpan.y < span.x * span.y ? std::optional(dense) : std::nullopt;
}

/// Returns the navmesh's graph, with the gates closed that are so at the start.
NavGraph groundAtStart(const Compilation& build) {
  std::vector<ZoneRule> rules;
  for (const Id& id : build.level->withRole(role::volume)) {
    if (const auto volume = resolve<Volume>(*build.level, id);
        volume.effect == Volume::Effect::Blocker && volume.isEnabled) {
      rules.push_back({volume.zoneKey(), true});
    }
  }
  NavGraph graph = build.navMesh->graph();
  applyZoneRules(graph, build.navMesh->graph(), rules);
  return graph;
}

}  // namespace

Result<Survey> surveyGround(const Compilation& build, std::uint64_t seed) {
  constexpr float leastSquareMetres = 12;
  if (!build.navMesh) {
    return Error{"its navmesh could not be baked"};
  }
  Survey survey{.builtUp = findBuiltUp(build)};
  const Bounds everywhere{Vec3(-1e9F), Vec3(1e9F)};
  std::vector<Vec3> markers;
  for (const auto& [id, record] : build.level->objects) {
    if (record->hasRole(role::destination) || record->hasRole(role::player) ||
        record->hasRole(role::person)) {
      markers.push_back(positionOf(*build.level, id));
    }
  }
  const GroundGrid grid(*build.navMesh, groundAtStart(build),
                        survey.builtUp ? survey.builtUp->grown(-1) : everywhere, markers);
  survey.squareMetres = grid.squareMetres();
  if (survey.squareMetres < leastSquareMetres) {
    return Error{
        "it has too little ground to walk on. Add a floor, or check the scale of its meshes"};
  }
  divideGround(grid, seed, survey);
  return survey;
}

}  // namespace throng::inline model
