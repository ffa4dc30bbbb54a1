#pragma once

#include <memory>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"
#include "simcore/nav/atlas.h"
#include "simcore/nav/detour_graph.h"

namespace throng {

namespace detour {
class dtNavMeshQuery;
}

/// Where people can walk. It never changes once loaded, and any thread may query it.
class NavMesh {
 public:
  /// Metres. How far a marker may be from the navmesh and still count as on it.
  static constexpr float snapDistance = 2;

  /// Reads a pack's navmesh section.
  static Result<std::shared_ptr<const NavMesh>> load(ByteView section);

  /// The hash of the section that this was read from.
  std::uint64_t contentHash() const { return contentHash_; }
  const NavGraph& graph() const { return graph_; }
  /// With every gate open, and no costs.
  const AtlasPtr& atlas() const { return atlas_; }

  /// The nearest point within `snapDistance`, or an invalid one.
  NavPoint snap(Vec3 position) const;

  /// `point`, which lies in `polygon`, at the height of the ground.
  NavPoint onGround(Index polygon, Vec2 point) const {
    const NavPolygon& owner = graph_.polygons[polygon];
    return {atHeight(point, owner.isLevel ? owner.centre.y : heightOnSlope(polygon, point)),
            polygon};
  }

  /// Three corners for each triangle of the polygon's surface, for drawing.
  std::vector<Vec3> trianglesOf(Index polygon) const;

 private:
  NavMesh(std::shared_ptr<const detour::dtNavMesh> detour, ByteView section);
  float heightOnSlope(Index polygon, Vec2 point) const;

  std::shared_ptr<const detour::dtNavMesh> detour_;
  std::shared_ptr<detour::dtNavMeshQuery> query_;  ///< Only for the calls that use no search nodes.
  PolygonNumbering numbering_;
  NavGraph graph_;
  AtlasPtr atlas_;
  std::uint64_t contentHash_;
};

}  // namespace throng
