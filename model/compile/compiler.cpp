#include "model/compile/compiler.h"

#include "model/compile/pack_writer.h"
#include "model/document/protected_files.h"
#include "model/document/resolve.h"
#include "model/edit/node_anchors.h"
#include "model/geometry/preview_path.h"
#include "model/validate/validate.h"

namespace throng::inline model {

namespace {

std::set<Index> islandsUsedBy(const Level& level, const NavMesh& navMesh) {
  std::set<Index> islands;
  for (const Id& id : level.withRole(role::destination)) {
    if (const NavPoint point = navMesh.snapMarker(positionOf(level, id)); point.isValid()) {
      islands.insert(navMesh.graph().polygons[point.polygon].island);
    }
  }
  return islands;
}

LevelPtr withNodesFollowed(const LevelPtr& level, const Imports& imports) {
  const std::map<Id, RecordPtr> changed = followNodes(*level, imports);
  if (changed.empty()) {
    return level;
  }
  auto followed = std::make_shared<Level>(*level);
  for (const auto& [id, record] : changed) {
    followed->put(id, record);
  }
  return followed;
}

}  // namespace

Compilation Compiler::compile(const LevelPtr& given, const Job& job) {
  Compilation result{.given = given, .imports = importer_.importAll(*given, job)};
  const LevelPtr level = result.level = withNodesFollowed(given, result.imports);
  result.characterSet = characterSetBuilder_.bake(*level, importer_, job);
  result.sources = importer_.finishLevel();
  result.sources << filesNamedBy(*level);
  result.sources.removeDuplicates();
  if (job.isCancelled()) {
    return result;
  }
  result.problems = checkSizeLimits(*level, result.imports);
  if (!result.problems.empty()) {
    return result;
  }
  const std::vector<GeometryInstance> geometryInstances = collectGeometry(*level, result.imports);
  const BakeVolumes volumes = collectBakeVolumes(*level);
  auto settings = resolve<Settings>(*level, settingsId);
  const auto bake = navBaker_.bake(geometryInstances, volumes, settings, job);
  if (bake) {
    result.navMesh = bake->navMesh;
    result.usedIslands = islandsUsedBy(*level, *bake->navMesh);
    result.linkLanes = linkLanesOf(*bake->navMesh, *level);
    result.tilesBaked = bake->tilesBaked;
  }
  if (job.isCancelled()) {
    return result;
  }
  settings.agentRadius = 0;
  result.problems = validate(*level, result.imports, *result.characterSet, bake, [&] {
    return zeroRadiusBaker_.bake(geometryInstances, volumes, settings, job);
  });
  if (countOf(result.problems, Severity::Error) > 0) {
    return result;
  }

  Bytes bytes =
      writePack(*level, {bake->section, bake->collisionSection, result.characterSet->section},
                geometryInstances);
  if (const auto pack =
          loadPack(bytes, {result.navMesh, result.navMesh->collisionMesh(), loadedRigs_})) {
    loadedRigs_ = (*pack)->rigs;
    result.packBytes = std::move(bytes);
    result.pack = *pack;
    result.forecast = forecastOf(**pack, &result.placeUsers);
    std::ranges::move(findOverloads(*level, result.forecast), std::back_inserter(result.problems));
  } else {
    result.problems.insert(result.problems.begin(),
                           {Severity::Error, "pack-failed", settingsId,
                            "The runtime refuses this level: " + pack.error().message + "."});
  }
  return result;
}

}  // namespace throng::inline model
