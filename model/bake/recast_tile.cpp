#include "model/bake/recast_tile.h"

#include <string_view>

#include <Recast.h>

#include "model/bake/detail_floors.h"
#include "model/bake/tile_areas.h"
#include "model/bake/tile_output.h"
#include "simcore/base/text.h"
#include "simcore/nav/tile_layout.h"

namespace throng::inline model {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Captures Recast's errors. Past some limits, Recast only logs one and returns a partial result.
class RecastLog : public rcContext {
 public:
  RecastLog() { enableTimer(false); }

  bool mentions(std::string_view words) const { return errors_.find(words) != std::string::npos; }

 private:
  void doLog(rcLogCategory category, const char* text, int length) override {
    if (category == RC_LOG_ERROR) {
      errors_.append(text, length);
    }
  }

  std::string errors_;
};

/// Runs Recast's steps for one tile. Coordinates are relative to `origin_`, the tile's corner at
/// the base of its geometry, so that a level far from the world's origin loses no precision.
class TileBake {
 public:
  TileBake(const TileInput& input, const TileGrid& grid)
      : input_(input),
        grid_(grid),
        cell_(grid.settings.cellSize, grid.settings.cellHeight, grid.settings.cellSize),
        headroom_(
            std::max(3, static_cast<int>(std::ceil(grid.settings.agentHeight / cell_.y - 1e-3F)))),
        climb_(static_cast<int>(std::floor(grid.settings.maxClimb / cell_.y + 1e-3F))) {
    Bounds bounds;
    for (const Triangle& triangle : input.triangles) {
      for (const Vec3 corner : triangle.corners) {
        bounds.include(corner);
      }
    }
    // The odd fraction keeps floors at round heights off the boundaries between cells.
    const float base = (std::floor(bounds.low.y / cell_.y) - 1.37F) * cell_.y;
    origin_ = atHeight(Vec2(input.x, input.z) * grid.tileWidth(), base);
    height_ = bounds.high.y - base + cell_.y;
  }

  Result<fb::NavTileT> run() {
    if (height_ / cell_.y >= RC_SPAN_MAX_HEIGHT) {
      return Error{"its geometry is " + formatNumber(std::ceil(height_)) +
                   " m tall, and at this cellHeight the limit is " +
                   formatNumber(std::floor(RC_SPAN_MAX_HEIGHT * cell_.y)) + " m"};
    }
    const Error failure{"Recast could not make polygons of it; a larger cellSize may help"};
    if (!voxelize() || !findFloors()) {
      return failure;
    }
    if (context_.mentions("too many layers")) {
      return Error{"it has more than " + std::to_string(RC_NOT_CONNECTED) +
                   " floors above one another"};
    }
    const auto areas = markZones(input_, origin_, *floors_);
    if (!areas) {
      return areas.error();
    }
    if (!makePolygons() || context_.mentions("too many") || context_.mentions("Shrinking")) {
      return failure;
    }
    keepDetailOnItsFloor(*floors_, *polygons_, *detailMesh_);
    fb::NavTileT tile = packTile(input_, grid_, origin_, *polygons_, *detailMesh_);
    for (int polygon = 0; polygon < polygons_->npolys; ++polygon) {
      for (const std::uint64_t zone : areas->at(polygons_->areas[polygon])) {
        tile.zonedPolygons.push_back(static_cast<std::uint16_t>(polygon));
        tile.zones.push_back(zone);
      }
    }
    return tile;
  }

 private:
  bool voxelize() {
    const int width = TileGrid::tileCells + 2 * grid_.borderCells();
    const Vec3 low = Vec3(-grid_.borderCells(), 0, -grid_.borderCells()) * cell_;
    const Vec3 high = low + Vec3(static_cast<float>(width) * cell_.x, height_,
                                 static_cast<float>(width) * cell_.z);
    const auto create = [&](rcHeightfield& field) {
      return rcCreateHeightfield(&context_, field, width, width, &low.x, &high.x, cell_.x, cell_.y);
    };
    return create(*voxels_) && create(*obstacles_) &&
           std::ranges::all_of(input_.triangles, [&](const Triangle& triangle) {
             return add(triangle, *voxels_) &&
                    (triangle.isObstacle == 0 || add(triangle, *obstacles_));
           });
  }

  bool add(const Triangle& triangle, rcHeightfield& field) {
    const Vec3 a = triangle.corners[0] - origin_;
    const Vec3 b = triangle.corners[1] - origin_;
    const Vec3 c = triangle.corners[2] - origin_;
    const unsigned char area = triangle.isWalkable != 0 ? RC_WALKABLE_AREA : RC_NULL_AREA;
    return rcRasterizeTriangle(&context_, &a.x, &b.x, &c.x, area, field, climb_);
  }

  /// Makes the tops of obstacles unwalkable, since Recast steps over anything low. An obstacle
  /// counts only where it is the top surface, so a floor laid on one is still walkable.
  void removeTopsOfObstacles() {
    for (int column = 0; column < voxels_->width * voxels_->height; ++column) {
      for (const rcSpan* top = obstacles_->spans[column]; top != nullptr; top = top->next) {
        for (rcSpan* span = voxels_->spans[column]; span != nullptr; span = span->next) {
          span->area = span->smax == top->smax ? RC_NULL_AREA : span->area;
        }
      }
    }
  }

  bool findFloors() {
    rcFilterLowHangingWalkableObstacles(&context_, climb_, *voxels_);
    rcFilterLedgeSpans(&context_, headroom_, climb_, *voxels_);
    rcFilterWalkableLowHeightSpans(&context_, headroom_, *voxels_);
    removeTopsOfObstacles();
    if (!rcBuildCompactHeightfield(&context_, headroom_, climb_, *voxels_, *floors_)) {
      return false;
    }
    removeFloorsInsideSolids(input_, origin_, *floors_);
    removeFloorsOutOfBounds(input_, origin_, *floors_);
    return rcErodeWalkableArea(&context_, grid_.radiusCells(), *floors_);
  }

  bool makeRegions() {
    const auto cellsIn = [&](float squareMetres) {
      return static_cast<int>(squareMetres / square(cell_.x));
    };
    const int smallestIsland = cellsIn(1);
    const int smallestRegion = cellsIn(6);
    const int border = grid_.borderCells();
    if (!rcBuildDistanceField(&context_, *floors_) ||
        !rcBuildRegions(&context_, *floors_, border, smallestIsland, smallestRegion)) {
      return false;
    }
    // A region that overlaps itself, as on a spiral, has no outline. Monotone regions never do.
    return !context_.mentions("overlapping regions") ||
           rcBuildRegionsMonotone(&context_, *floors_, border, smallestIsland, smallestRegion);
  }

  bool makePolygons() {
    constexpr float outlineErrorInCells = 1.1F;
    const float sampleDistance = std::max(0.4F, 2 * cell_.x);
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    return makeRegions() &&
           rcBuildContours(&context_, *floors_, outlineErrorInCells, 0, *outlines) &&
           (outlines->nconts == 0 ||
            (rcBuildPolyMesh(&context_, *outlines, tile::maxCorners, *polygons_) &&
             rcBuildPolyMeshDetail(&context_, *polygons_, *floors_, sampleDistance, cell_.y / 2,
                                   *detailMesh_)));
  }

  const TileInput& input_;
  const TileGrid& grid_;
  Vec3 cell_;
  int headroom_;  ///< In cells, as is `climb_`.
  int climb_;
  Vec3 origin_{0};
  float height_ = 0;
  RecastLog context_;
  Owned<rcHeightfield> voxels_{rcAllocHeightfield(), rcFreeHeightField};
  Owned<rcHeightfield> obstacles_{rcAllocHeightfield(), rcFreeHeightField};
  Owned<rcCompactHeightfield> floors_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
  Owned<rcPolyMesh> polygons_{rcAllocPolyMesh(), rcFreePolyMesh};
  Owned<rcPolyMeshDetail> detailMesh_{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

}  // namespace

Result<fb::NavTileT> bakeTile(const TileInput& input, const TileGrid& grid) {
  auto tile = TileBake(input, grid).run();
  if (!tile) {
    const Vec2 centre = glm::round((Vec2(input.x, input.z) + 0.5F) * grid.tileWidth());
    return Error{"the level cannot be baked near x = " + formatNumber(centre.x) +
                 ", z = " + formatNumber(centre.y) + ": " + tile.error().message};
  }
  return tile;
}

}  // namespace throng::inline model
