#pragma once

#include <vector>

#include "model/document/level.h"
#include "simcore/types/settings.h"
#include "simcore/types/volume.h"

namespace throng {

/// A gate or a cost volume. The navmesh is cut along its outline, whether it is enabled or not, so
/// that the runtime can switch it.
struct Zone {
  std::uint64_t key;
  Box box;
};

/// What a level's volumes and markers ask of the bake.
struct BakeVolumes {
  std::vector<Zone> zones;
  std::vector<Box> bounds;  ///< When there are any, only what is inside them is baked.
  Bounds markers;           ///< Of a level too large to bake whole, the part near these is baked.
};

BakeVolumes collectBakeVolumes(const Level& level);

}  // namespace throng
