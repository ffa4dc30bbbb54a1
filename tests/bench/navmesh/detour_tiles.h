#pragma once

#include "model/compile/compiler.h"

namespace throng::bench {

/// A navmesh as bytes, which can pass from the runtime's private Detour to another.
struct DetourTiles {
  Bytes params;  ///< A `dtNavMeshParams`.
  std::vector<Bytes> tiles;
};

DetourTiles detourTilesOf(const Compilation& level);

}  // namespace throng::bench
