#pragma once

#include <set>

#include "model/analysis/forecast.h"
#include "model/bake/nav_baker.h"
#include "model/bake/scenery_baker.h"
#include "model/cast/cast.h"
#include "model/import/importer.h"
#include "model/validate/problem.h"
#include "simcore/links/transit.h"
#include "simcore/pack/pack.h"

namespace throng {

/// All that is made from one snapshot of a level.
struct Compilation {
  LevelPtr level;
  Imports imports;
  CastPtr cast = std::make_shared<Cast>();
  std::shared_ptr<const NavMesh> navMesh;  ///< Null when the bake failed.
  std::set<Index> usedIslands;             ///< Those of the navmesh that destinations stand on.
  std::vector<Transit> transits;
  std::size_t tilesBaked = 0;
  QStringList sources;  ///< The models and libraries that it was made from, or tried to be.
  Problems problems;
  Bytes packBytes;  ///< With no meshes. Empty when the level has errors.
  PackPtr pack;     ///< Loaded from those very bytes, as a game would.
  Forecast forecast;
};

/// Takes a level through import, bake, validation and packing. The command line, the preview and
/// the export all go this one way. It reuses what has not changed since its last level.
class Compiler {
 public:
  Compiler() = default;
  explicit Compiler(const TileStore& store) : navBaker_(store) {}

  /// The result of a job that was cancelled means nothing.
  Compilation compile(const LevelPtr& level, const Job& job);

  Importer& importer() { return importer_; }

 private:
  Importer importer_;
  NavBaker navBaker_;
  NavBaker thinBaker_;  ///< With no agent radius.
  SceneryBaker sceneryBaker_;
  CastBaker castBaker_;
  Baked loaded_;  ///< Of the last pack.
};

}  // namespace throng
