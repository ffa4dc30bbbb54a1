#pragma once

#include <vector>

#include "model/document/level.h"
#include "simcore/types/objects/volume.h"
#include "simcore/types/settings.h"

namespace throng::inline model {

/// A gate, a cost volume or a one-way lane. The navmesh is cut along its outline, whether it is
/// enabled or not, so that the runtime can switch it.
struct Zone {
  std::uint64_t key;
  std::vector<Prism> prisms;
};

/// The volumes and markers of a level that affect the bake.
struct BakeVolumes {
  std::vector<Zone> zones;
  std::vector<Prism> bounds;  ///< When there are any, only what is inside them is baked.
  std::vector<Prism> unwalkable;
  /// The bounds of the markers. A level too large to bake whole is cropped round them.
  Bounds markers;
};

BakeVolumes collectBakeVolumes(const Level& level);

}  // namespace throng::inline model
