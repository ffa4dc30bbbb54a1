#include "editor/viewport/ground_overlay.h"

#include "editor/style/theme.h"

namespace throng::inline editor {

Overlay drawNavMesh(const NavMesh& navMesh, const std::set<Index>& usedIslands) {
  const NavGraph& graph = navMesh.graph();
  Overlay overlay;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    const bool isUsed = usedIslands.empty() || usedIslands.contains(graph.polygons[polygon].island);
    const Vec3 color(0.16F, 0.66F, 0.72F);
    for (const Vec3 corner : navMesh.trianglesOf(polygon)) {
      overlay.triangles.push_back({corner, Rgba(color, isUsed ? 0.1F : 0.03F)});
    }
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall() && isUsed) {
        overlay.addLine(navMesh.onGround(polygon, edge.start).position,
                        navMesh.onGround(polygon, edge.end).position,
                        {Rgba(color * 0.8F, 0.6F), 1});
      }
    }
  }
  return overlay;
}

Overlay drawGroundGrid() {
  constexpr int reach = 30;
  Overlay overlay;
  for (int metre = -reach; metre <= reach; ++metre) {
    const Pen pen{toRgba(theme::muted, metre % 10 == 0 ? 0.35F : 0.12F), 1};
    overlay.addLine({metre, 0, -reach}, {metre, 0, reach}, pen);
    overlay.addLine({-reach, 0, metre}, {reach, 0, metre}, pen);
  }
  return overlay;
}

}  // namespace throng::inline editor
