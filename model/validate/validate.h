#pragma once

#include "model/bake/nav_baker.h"
#include "model/character/cast.h"
#include "model/validate/problem.h"

namespace throng {

/// All that is wrong with a level, errors first.
Problems validate(const Level& level, const Imports& imports, const Cast& cast,
                  const Result<BakedNavMesh>& bake);

}  // namespace throng
