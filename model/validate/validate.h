#pragma once

#include "model/analysis/forecast.h"
#include "model/bake/nav_baker.h"
#include "model/cast/cast.h"
#include "model/validate/problem.h"

namespace throng {

using LazyBake = std::function<Result<BakedNavMesh>()>;

/// All that is wrong with a level, errors first. `bakeWithoutRadius` is called only to explain why
/// some place cannot be reached.
Problems validate(const Level& level, const Imports& imports, const Cast& cast,
                  const Result<BakedNavMesh>& bake, const LazyBake& bakeWithoutRadius);

/// What makes a level too large to build at all. It is quick, however large the level.
Problems findExcesses(const Level& level, const Imports& imports);

/// The destinations that people rely on, and that cannot keep up.
Problems findOverloads(const Level& level, const Forecast& forecast);

/// What a change of geometry did to a level: the markers whose ground moved, and the links that
/// can no longer be walked.
Problems compareNavMeshes(const Level& level, const NavMesh& before, const NavMesh& after);

}  // namespace throng
