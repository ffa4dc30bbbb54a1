#pragma once

#include <memory>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"
#include "simcore/nav/cluster_graph.h"
#include "simcore/nav/collision_mesh.h"
#include "simcore/nav/detour_graph.h"

namespace throng {

namespace detour {
class dtNavMeshQuery;
}

/// The walkable surface. It never changes once loaded, and any thread may query it.
class NavMesh {
 public:
  /// How many metres a marker may be from the navmesh and still count as on it.
  static constexpr float snapDistance = 2;

  /// Reads a pack's navmesh section. `collisionMesh` is the geometry that it was baked from.
  static Result<std::shared_ptr<const NavMesh>> load(
      ByteView section, std::shared_ptr<const CollisionMesh> collisionMesh);

  /// Returns the hash of the section that the navmesh was read from.
  std::uint64_t contentHash() const { return contentHash_; }
  const std::shared_ptr<const CollisionMesh>& collisionMesh() const { return collisionMesh_; }
  const NavGraph& graph() const { return graph_; }
  /// Returns the cluster graph with every gate open and no costs.
  const ClusterGraphPtr& clusterGraph() const { return clusterGraph_; }

  /// Returns the nearest navmesh point within `snapDistance`, or an invalid one.
  NavPoint snap(Vec3 position) const;
  /// The same, for a place that a designer or a game has given. It never snaps through a wall.
  NavPoint snapMarker(Vec3 position) const;

  /// Returns the nearest navmesh point within any distance, or an invalid one. With `gated`, it
  /// leaves out that graph's closed polygons.
  NavPoint nearest(Vec3 position, float distance, const NavGraph* gated = nullptr) const;
  /// Lists, in order, the polygons whose bounds come within `reach` of a point along X and Z.
  std::vector<Index> polygonsNear(Vec3 position, Vec2 reach) const;

  /// Returns `point`, which must lie in `polygon`, at the height of the ground.
  NavPoint onGround(Index polygon, Vec2 point) const {
    const NavPolygon& owner = graph_.polygons[polygon];
    return {atHeight(point, owner.isLevel ? owner.centre.y : heightOnSlope(polygon, point)),
            polygon};
  }

  /// Returns three corners for each triangle of the polygon's surface, for drawing.
  std::vector<Vec3> trianglesOf(Index polygon) const;

 private:
  NavMesh(std::shared_ptr<const detour::dtNavMesh> detour, ByteView section,
          std::shared_ptr<const CollisionMesh> collisionMesh);
  NavPoint nearestInSight(Vec3 position) const;
  float heightOnSlope(Index polygon, Vec2 point) const;

  std::shared_ptr<const detour::dtNavMesh> detour_;
  std::shared_ptr<detour::dtNavMeshQuery> query_;  ///< Only for the calls that use no search nodes.
  std::shared_ptr<const CollisionMesh> collisionMesh_;
  PolygonNumbering numbering_;
  NavGraph graph_;
  ClusterGraphPtr clusterGraph_;
  std::uint64_t contentHash_;
};

}  // namespace throng
