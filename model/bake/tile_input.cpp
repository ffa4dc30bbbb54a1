#include "model/bake/tile_input.h"

#include "model/io/limits.h"
#include "simcore/base/angles.h"
#include "simcore/base/hash.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

class TileSorter {
 public:
  TileSorter(const TileGrid& grid, const BakeVolumes& volumes, const Bounds& crop)
      : grid_(grid),
        volumes_(volumes),
        crop_(crop),
        leastUprightness_(directionOfYaw(grid.settings.maxSlope).y - 1e-4F) {
    for (const Prism& prism : volumes.bounds) {
      limits_.include(prism.bounds());
    }
  }

  bool hasTooManyTriangles() const { return entries_ > limit::trianglesInTiles; }

  /// Returns false if there would be too many tiles, or too many triangles in them.
  bool add(const GeometryInstance& instance) {
    for (std::size_t part = 0; part < instance.shape->surfaces.size(); ++part) {
      if (instance.roleOf(part) != PartRole::Ignore && !addPart(instance, part)) {
        return false;
      }
    }
    return !instance.block || forEachTile(instance.bounds(), [&](TileInput& tile) {
      tile.solids.push_back(&instance);
    });
  }

  std::vector<TileInput> takeTiles() {
    std::vector<TileInput> walkable;
    for (auto& [place, tile] : tiles_) {
      const Bounds column = columnOf(tile);
      const auto within = [&](const std::vector<Prism>& prisms) {
        std::vector<Prism> near;
        std::ranges::copy_if(prisms, std::back_inserter(near),
                             [&](const Prism& prism) { return prism.bounds().overlaps(column); });
        return near;
      };
      for (const Zone& zone : volumes_.zones) {
        if (std::vector<Prism> prisms = within(zone.prisms); !prisms.empty()) {
          tile.zones.push_back({zone.key, std::move(prisms)});
        }
      }
      tile.bounds = within(volumes_.bounds);
      tile.unwalkable = within(volumes_.unwalkable);
      const bool isInBounds = volumes_.bounds.empty() || !tile.bounds.empty();
      if (isInBounds && std::ranges::any_of(tile.triangles, &Triangle::isWalkable)) {
        walkable.push_back(std::move(tile));
      }
    }
    return walkable;
  }

 private:
  bool addPart(const GeometryInstance& instance, std::size_t part) {
    const Surface& surface = instance.shape->surfaces[part];
    const bool isObstacle = instance.roleOf(part) == PartRole::Obstacle;
    for (std::size_t index = 0; index < surface.indices.size(); index += 3) {
      Triangle triangle{};
      Bounds bounds;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 vertex = surface.vertices[surface.indices[index + corner]];
        triangle.corners[corner] = transformPoint(instance.transform, vertex);
        bounds.include(triangle.corners[corner]);
      }
      triangle.isWalkable =
          !isObstacle && isWalkable(triangle, instance.hasTwoSides(surface)) ? 1 : 0;
      triangle.isObstacle = isObstacle ? 1 : 0;
      if (!forEachTile(bounds, [&](TileInput& tile) { tile.triangles.push_back(triangle); })) {
        return false;
      }
    }
    return true;
  }

  /// A double-sided face is a floor whichever way it winds.
  bool isWalkable(const Triangle& triangle, bool isDoubleSided) const {
    const auto& [a, b, c] = triangle.corners;
    const Vec3 normal = glm::cross(b - a, c - a);
    return (isDoubleSided ? std::abs(normal.y) : normal.y) >
           leastUprightness_ * glm::length(normal);
  }

  float border() const { return static_cast<float>(grid_.borderCells()) * grid_.settings.cellSize; }

  Bounds columnOf(const TileInput& tile) const {
    const Vec2 low = Vec2(tile.x, tile.z) * grid_.tileWidth();
    return Bounds{atHeight(low, -1e9F), atHeight(low + grid_.tileWidth(), 1e9F)}.grown(border());
  }

  template <class Visit>
  bool forEachTile(Bounds bounds, Visit visit) {
    if (!limits_.isEmpty()) {
      const Bounds limits = limits_.grown(border() + grid_.settings.agentHeight);
      if (!bounds.overlaps(limits)) {
        return true;
      }
      bounds = {glm::max(bounds.low, limits.low), glm::min(bounds.high, limits.high)};
    }
    Vec2 first = glm::floor((flat(bounds.low) - border()) / grid_.tileWidth());
    Vec2 last = glm::floor((flat(bounds.high) + border()) / grid_.tileWidth());
    if (!crop_.isEmpty()) {
      first = glm::max(first, glm::round(flat(crop_.low) / grid_.tileWidth()));
      last = glm::min(last, glm::round(flat(crop_.high) / grid_.tileWidth()) - 1.0F);
      if (first.x > last.x || first.y > last.y) {
        return true;
      }
    }
    constexpr float farthestTile = 90000;
    if (!(glm::length(first) < farthestTile && glm::length(last) < farthestTile)) {
      return false;
    }
    for (auto z = static_cast<int>(first.y); z <= static_cast<int>(last.y); ++z) {
      for (auto x = static_cast<int>(first.x); x <= static_cast<int>(last.x); ++x) {
        visit(tiles_.try_emplace({z, x}, TileInput{x, z}).first->second);
        if (tiles_.size() > limit::tiles || ++entries_ > limit::trianglesInTiles) {
          return false;
        }
      }
    }
    return true;
  }

  const TileGrid& grid_;
  const BakeVolumes& volumes_;
  Bounds crop_;
  std::size_t entries_ = 0;  ///< The number of triangles and blocks in all tiles.
  Bounds limits_;            ///< Encloses all the bounds volumes.
  float leastUprightness_;
  std::map<std::pair<int, int>, TileInput> tiles_;
};

Error tooLarge(const TileSorter& sorter, const TileGrid& grid) {
  const std::string side = formatNumber(std::floor(std::sqrt(limit::tiles) * grid.tileWidth()));
  const std::string cause =
      sorter.hasTooManyTriangles()
          ? "its tiles would hold over " + std::to_string(limit::trianglesInTiles) +
                " triangles in all"
          : "at this cellSize it can cover about " + side + " m by " + side + " m";
  return {"the level is too large to bake: " + cause +
          ". Check the scale of its meshes, add a bounds volume, or raise cellSize"};
}

}  // namespace

int TileGrid::radiusCells() const {
  return static_cast<int>(std::ceil(settings.agentRadius / settings.cellSize - 1e-3F));
}

std::uint64_t TileInput::key(const TileGrid& grid) const {
  const Settings& settings = grid.settings;
  Hasher hasher;
  hasher.add(settings.cellSize).add(settings.cellHeight).add(settings.agentRadius);
  hasher.add(settings.agentHeight).add(settings.maxClimb).add(x).add(z).add(triangles);
  for (const Prism& prism : bounds) {
    hasher.add(prism.hash());
  }
  for (const Zone& zone : zones) {
    for (const Prism& prism : zone.prisms) {
      hasher.add(zone.key).add(prism.hash());
    }
  }
  for (const Prism& prism : unwalkable) {
    hasher.add(~prism.hash());
  }
  for (const GeometryInstance* solid : solids) {
    hasher.add(solid->transform).add(solid->block->shape).add(solid->block->size);
  }
  return hasher.value();
}

Result<std::vector<TileInput>> splitIntoTiles(std::span<const GeometryInstance> geometryInstances,
                                              const BakeVolumes& volumes, const TileGrid& grid,
                                              const Bounds& crop) {
  TileSorter sorter(grid, volumes, crop);
  for (const GeometryInstance& instance : geometryInstances) {
    if (!sorter.add(instance)) {
      return tooLarge(sorter, grid);
    }
  }
  return sorter.takeTiles();
}

}  // namespace throng::inline model
