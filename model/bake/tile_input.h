#pragma once

#include <array>
#include <span>

#include "model/bake/zones.h"
#include "model/geometry/geometry_instances.h"
#include "simcore/types/settings.h"

namespace throng::inline model {

/// The navmesh is cut into square tiles on a grid that starts at the world's origin, so that new
/// geometry never shifts the tiles that are already there.
struct TileGrid {
  static constexpr int tileCells = 128;

  explicit TileGrid(const Settings& levelSettings) : settings(levelSettings) {}

  float tileWidth() const { return settings.cellSize * tileCells; }
  int radiusCells() const;
  /// Returns how many cells a bake reads into neighbouring tiles, so that they agree at the seam.
  int borderCells() const { return radiusCells() + 3; }

  Settings settings;
};

struct Triangle {
  std::array<Vec3, 3> corners;
  std::uint16_t isWalkable;
  std::uint16_t isObstacle;  ///< An obstacle cannot be stepped on, however low it is.
};

/// Everything that one tile's navmesh depends on, besides the settings.
struct TileInput {
  int x = 0;
  int z = 0;
  std::vector<Triangle> triangles;
  std::vector<const GeometryInstance*> solids;  ///< Blocks, whose insides are not floors.
  std::vector<Zone> zones;
  std::vector<Prism> bounds;
  std::vector<Prism> unwalkable;

  /// Returns a cache key. Inputs with equal keys bake to equal tiles.
  std::uint64_t key(const TileGrid& grid) const;
};

/// Returns the tiles that hold something walkable, in order. They point into `geometryInstances`.
/// With a `crop`, only the tiles inside it are returned.
Result<std::vector<TileInput>> splitIntoTiles(std::span<const GeometryInstance> geometryInstances,
                                              const BakeVolumes& volumes, const TileGrid& grid,
                                              const Bounds& crop = {});

}  // namespace throng::inline model
