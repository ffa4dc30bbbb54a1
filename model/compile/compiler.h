#pragma once

#include <set>

#include "model/analysis/forecast.h"
#include "model/bake/nav_baker.h"
#include "model/character_set/character_set.h"
#include "model/import/importer.h"
#include "model/validate/problem.h"
#include "simcore/nav/link_lanes.h"
#include "simcore/pack/pack.h"

namespace throng::inline model {

/// Everything that is built from one snapshot of a level.
struct Compilation {
  LevelPtr given;
  LevelPtr level;  ///< The level that was given, after anchored objects have followed their nodes.
  Imports imports;
  CharacterSetPtr characterSet = std::make_shared<CharacterSet>();
  std::shared_ptr<const NavMesh> navMesh;  ///< Null when the bake failed.
  std::set<Index> usedIslands;             ///< The navmesh islands that destinations stand on.
  std::vector<LinkLane> linkLanes;
  std::size_t tilesBaked = 0;
  QStringList sources;  ///< The models, textures and libraries that it uses, or looks for.
  Problems problems;
  Bytes packBytes;  ///< The pack, without meshes. Empty when the level has errors.
  PackPtr pack;     ///< Loaded from `packBytes`, as a game would.
  Forecast forecast;
  PlaceUsers placeUsers;
};

/// Takes a level through import, bake, validation and packing. The command line, the preview and
/// the export all use it. It reuses whatever has not changed since the last compilation.
class Compiler {
 public:
  Compiler() = default;
  explicit Compiler(const TileStore& store) : navBaker_(store) {}

  /// If the job is cancelled, the result is meaningless.
  Compilation compile(const LevelPtr& given, const Job& job);

  Importer& importer() { return importer_; }

 private:
  Importer importer_;
  NavBaker navBaker_;
  NavBaker zeroRadiusBaker_;  ///< Bakes with an agent radius of 0.
  CharacterSetBuilder characterSetBuilder_;
  std::shared_ptr<const Rigs> loadedRigs_;  ///< Those of the last pack, for reuse.
};

}  // namespace throng::inline model
