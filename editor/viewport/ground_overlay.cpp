#include "editor/viewport/ground_overlay.h"

#include <QPainter>
#include <numeric>

#include "editor/style/theme.h"

namespace throng::inline editor {
namespace {

/// Returns a colour for each island. Those in use come first, and then the larger, so that the main
/// ground keeps its colour through an edit.
std::vector<Vec3> colorIslands(const NavGraph& graph, const std::set<Index>& usedIslands) {
  std::vector<int> sizes;
  for (const NavPolygon& polygon : graph.polygons) {
    sizes.resize(std::max<std::size_t>(sizes.size(), polygon.island + 1));
    ++sizes[polygon.island];
  }
  std::vector<Index> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](Index island) {
    return std::pair(usedIslands.contains(island), sizes[island]);
  });
  constexpr float goldenTurn = 0.381966F;
  std::vector<Vec3> colors(sizes.size());
  float hue = 0.52F;
  for (const Index island : order) {
    colors[island] = toRgba(QColor::fromHsvF(hue, 0.8F, 0.95F));
    hue = std::fmod(hue + goldenTurn, 1.0F);
  }
  return colors;
}

}  // namespace

Overlay drawNavMesh(const NavMesh& navMesh, const std::set<Index>& usedIslands) {
  const NavGraph& graph = navMesh.graph();
  const std::vector<Vec3> colors = colorIslands(graph, usedIslands);
  Overlay overlay;
  std::vector<OverlayLine> edges;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    const Index island = graph.polygons[polygon].island;
    const bool isUsed = usedIslands.empty() || usedIslands.contains(island);
    for (const Vec3 corner : navMesh.trianglesOf(polygon)) {
      overlay.triangles.push_back({corner, Rgba(colors[island], isUsed ? 0.16F : 0.09F)});
    }
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      if (edge.isWall()) {
        const Vec3 start = navMesh.onGround(polygon, edge.start).position;
        const Vec3 end = navMesh.onGround(polygon, edge.end).position;
        // A light line on a dark one shows on any ground.
        if (isUsed) {
          overlay.addLine(start, end, {Rgba(colors[island] * 0.15F, 0.6F), 3.4F});
        }
        edges.push_back(
            {start, end, {Rgba(colors[island], isUsed ? 1 : 0.55F), isUsed ? 1.6F : 1}});
      }
    }
  }
  overlay.lines.insert(overlay.lines.end(), edges.begin(), edges.end());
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

void paintElevationGrid(QPainter& painter, const Camera& camera) {
  constexpr double leastPixels = 36;
  const double scale = camera.metresPerPixel(camera.pivot);
  const double decade = std::pow(10, std::floor(std::log10(leastPixels * scale)));
  const double least = leastPixels * scale / decade;
  const double step = decade * (least <= 2 ? 2 : least <= 5 ? 5 : 10);
  const auto eachLine = [&](double middle, int pixels, const auto& draw) {
    const double first = middle - pixels * scale / 2;
    for (auto line = std::llround(std::ceil(first / step));
         static_cast<double>(line) * step < first + pixels * scale; ++line) {
      const double metres = static_cast<double>(line) * step;
      draw(qRound((metres - first) / scale), metres,
           QColor(215, 222, 232, line % 5 == 0 ? 130 : 60));
    }
  };
  const int width = camera.size.width();
  const int height = camera.size.height();
  eachLine(
      glm::dot(camera.pivot, camera.right()), width,
      [&](int x, double /*metres*/, QColor color) { painter.fillRect(x, 0, 1, height, color); });
  painter.setPen(theme::text);
  eachLine(camera.pivot.y, height, [&](int y, double metres, QColor color) {
    painter.fillRect(0, height - y, width, 1, color);
    painter.drawText(QRect(0, height - y - 16, width - 6, 15), Qt::AlignRight,
                     QString("%1 m").arg(metres));
  });
}

}  // namespace throng::inline editor
