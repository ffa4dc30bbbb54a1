#pragma once

#include <map>

#include "model/bake/tile_input.h"

struct rcCompactHeightfield;

namespace throng {

/// The keys of the zones that hold each of a tile's areas, by Recast's number for it.
using AreaZones = std::map<int, std::vector<std::uint64_t>>;

// In these, `origin` is what Recast's coordinates are measured from.

/// Recast sees only surfaces, so it would leave a sealed room inside every tall block.
void removeFloorsInsideSolids(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);
void removeFloorsOutOfBounds(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);

/// Gives each combination of zones an area of its own, so that no polygon straddles an outline.
Result<AreaZones> markZones(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);

}  // namespace throng
