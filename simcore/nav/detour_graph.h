#pragma once

#include <cstdint>
#include <vector>

#include "simcore/nav/nav_graph.h"

namespace throng {

namespace detour {
class dtNavMesh;
}

/// Converts between Detour's polygon references and a graph's dense indices.
class PolygonNumbering {
 public:
  explicit PolygonNumbering(const detour::dtNavMesh& mesh);

  Index indexOf(std::uint32_t reference) const;
  const std::vector<std::uint32_t>& references() const { return references_; }

 private:
  const detour::dtNavMesh* mesh_;
  std::vector<Index> firstOfTile_;
  std::vector<std::uint32_t> references_;
};

/// Returns a graph with only the polygons' outlines. The caller must call `NavGraph::finish`.
NavGraph flattenToGraph(const detour::dtNavMesh& mesh, const PolygonNumbering& numbering);

/// Returns three corners for each of a polygon's detail triangles, which follow the ground.
std::vector<Vec3> surfaceTriangles(const detour::dtNavMesh& mesh, std::uint32_t reference);

}  // namespace throng
