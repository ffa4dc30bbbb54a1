#pragma once

#include <map>

#include "model/bake/tile_input.h"

struct rcCompactHeightfield;

namespace throng::inline model {

/// The keys of the zones that contain each of a tile's areas, by Recast's area id.
using AreaZones = std::map<int, std::vector<std::uint64_t>>;

// In these functions, `origin` is the origin of Recast's coordinates.

/// Recast sees only surfaces, so it would leave a sealed room inside every tall block.
void removeFloorsInsideSolids(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);
void removeFloorsOutOfBounds(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);

/// Gives each combination of zones its own area id, so that no polygon straddles a zone's outline.
Result<AreaZones> markZones(const TileInput& input, Vec3 origin, rcCompactHeightfield& floors);

}  // namespace throng::inline model
