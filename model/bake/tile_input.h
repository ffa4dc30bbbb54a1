#pragma once

#include <array>
#include <span>

#include "model/bake/zones.h"
#include "model/geometry/pieces.h"
#include "simcore/types/settings.h"

namespace throng {

/// The navmesh is cut into square tiles on a grid that starts at the world's origin, so that new
/// geometry never shifts the tiles that are already there.
struct TileGrid {
  static constexpr int tileCells = 128;

  explicit TileGrid(const Settings& levelSettings) : settings(levelSettings) {}

  float tileWidth() const { return settings.cellSize * tileCells; }
  int radiusCells() const;
  /// Cells of the neighbouring tiles that a bake looks at, so that the two agree at their seam.
  int borderCells() const { return radiusCells() + 3; }

  Settings settings;
};

struct Triangle {
  std::array<Vec3, 3> corners;
  std::uint16_t isWalkable;
  std::uint16_t isObstacle;  ///< Not even to be stepped on, however low it is.
};

/// All that one tile's navmesh depends on, beside the settings.
struct TileInput {
  int x = 0;
  int z = 0;
  std::vector<Triangle> triangles;
  std::vector<const Piece*> solids;  ///< Blocks, whose insides are not floors.
  std::vector<Zone> zones;
  std::vector<Box> bounds;

  /// Equal for inputs that bake to equal tiles.
  std::uint64_t key(const TileGrid& grid) const;
};

/// The tiles that hold something walkable, in order. They point into `pieces`. With a `crop`, only
/// the tiles inside it.
Result<std::vector<TileInput>> splitIntoTiles(std::span<const Piece> pieces,
                                              const BakeVolumes& volumes, const TileGrid& grid,
                                              const Bounds& crop = {});

}  // namespace throng
