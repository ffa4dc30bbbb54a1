#include "editor/viewport/path_overlay.h"

#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

/// Returns points from one end of a segment to the other, on the ground between them.
std::vector<Vec3> draped(Vec3 from, Vec3 to, const NavMesh* navMesh) {
  const int pieces = std::clamp(static_cast<int>(glm::distance(from, to) / 1.5F), 1, 60);
  std::vector<Vec3> points = {from};
  for (int piece = 1; piece < pieces; ++piece) {
    const Vec3 point = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
    const NavPoint ground =
        navMesh != nullptr ? navMesh->snap(atHeight(flat(point), points.back().y)) : NavPoint();
    points.push_back(ground.isValid() ? atHeight(flat(point), ground.position.y) : point);
  }
  points.push_back(to);
  return points;
}

void drawFacing(Overlay& overlay, Vec3 point, float yaw, float radius, Pen pen) {
  const Vec3 ahead = atHeight(directionOfYaw(yaw), 0);
  overlay.addRing(point, radius, pen);
  overlay.addArrow(point + ahead * radius, point + ahead * (radius + 0.8F), pen);
}

}  // namespace

std::vector<Vec3> lineOf(const DrawnRoute& route) {
  std::vector<Vec3> line = route.points;
  if (route.mode == DrawnRoute::Mode::Loop && line.size() > 2) {
    line.push_back(line.front());
  }
  return line;
}

void drawLane(Overlay& overlay, const Lane& lane, const NavMesh* navMesh, Pen pen) {
  std::vector<Vec3> middle;
  for (std::size_t end = 1; end < lane.points.size(); ++end) {
    const std::vector<Vec3> stretch = draped(lane.points[end - 1], lane.points[end], navMesh);
    middle.insert(middle.end(), stretch.begin() + (end > 1 ? 1 : 0), stretch.end());
  }
  // The edges meet in a mitre at each bend.
  const auto sideAt = [&](std::size_t at) {
    const Vec2 before = unitOr(flat(middle[at] - middle[at > 0 ? at - 1 : 0]), {0, 0});
    const Vec2 after =
        unitOr(flat(middle[std::min(at + 1, middle.size() - 1)] - middle[at]), before);
    const Vec2 along = unitOr(before + after, after);
    return atHeight(
        perpendicular(along) * (lane.width / 2 / std::max(glm::dot(along, after), 0.6F)), 0);
  };
  for (std::size_t at = 1; at < middle.size(); ++at) {
    const Vec3 from = middle[at - 1];
    const Vec3 to = middle[at];
    const Vec3 near = sideAt(at - 1);
    const Vec3 far = sideAt(at);
    overlay.addLine(from + near, to + far, pen);
    overlay.addLine(from - near, to - far, pen);
    for (const Vec3 corner :
         {from - near, from + near, to + far, from - near, to + far, to - far}) {
      overlay.triangles.push_back({corner, Rgba(Vec3(pen.color), 0.2F)});
    }
    if (lane.oneWay && at % 3 == 1) {
      overlay.addArrow(from, to, pen);
    } else if (!lane.oneWay) {
      overlay.addLine(from, (from + to) / 2.0F, {pen.color, 1});
    }
  }
}

void drawRoute(Overlay& overlay, const DrawnRoute& route, const NavMesh* navMesh, Pen pen) {
  const std::vector<Vec3> line = lineOf(route);
  for (std::size_t end = 1; end < line.size(); ++end) {
    std::vector<Vec3> leg = draped(line[end - 1], line[end], navMesh);
    overlay.addArrow(leg, {pen.color, pen.width + 0.7F});
    if (route.mode == DrawnRoute::Mode::PingPong) {
      std::ranges::reverse(leg);
      overlay.addArrow(leg, {pen.color, pen.width + 0.7F});
    }
  }
  for (Index point = 0; point < std::ssize(route.points); ++point) {
    if (const RouteStop* stop = route.stopAt(point)) {
      overlay.addDisc(route.points[point], 0.5F, Rgba(Vec3(pen.color), 0.35F));
      drawFacing(overlay, route.points[point], stop->facing, 0.5F, pen);
    } else {
      overlay.addRing(route.points[point], 0.15F, pen);
    }
  }
}

void drawPerson(Overlay& overlay, const Person& person, Pen pen) {
  drawFacing(overlay, person.position, person.yaw(), 0.35F, pen);
}

}  // namespace throng::inline editor
