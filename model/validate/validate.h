#pragma once

#include "model/analysis/forecast.h"
#include "model/bake/nav_baker.h"
#include "model/character_set/character_set.h"
#include "model/validate/problem.h"

namespace throng::inline model {

using LazyBake = std::function<Result<BakedNavMesh>()>;

/// Returns all of a level's problems, errors first. `bakeWithoutRadius` is called only to explain
/// why some place cannot be reached.
Problems validate(const Level& level, const Imports& imports, const CharacterSet& characterSet,
                  const Result<BakedNavMesh>& bake, const LazyBake& bakeWithoutRadius);

/// Returns the problems that make a level too large to build. It is quick, however large the level.
Problems checkSizeLimits(const Level& level, const Imports& imports);

/// Returns a warning for each destination that agents rely on and that cannot keep up.
Problems findOverloads(const Level& level, const Forecast& forecast);

/// Returns the effects of a change of geometry: the markers whose ground moved, and the connections
/// that can no longer be walked.
Problems compareNavMeshes(const Level& level, const NavMesh& before, const NavMesh& after);

}  // namespace throng::inline model
