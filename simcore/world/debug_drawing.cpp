#include "simcore/world/debug_drawing.h"

#include "simcore/base/axes.h"
#include "simcore/world/explanation.h"

namespace throng {
namespace {

constexpr std::uint32_t groundColor = 0x3C96C840;
constexpr std::uint32_t edgeColor = 0x5AB4E6FF;
constexpr std::uint32_t closedColor = 0xE6503C80;
constexpr std::uint32_t pathColor = 0xFAC83CC0;
constexpr std::uint32_t placeColor = 0x5ADC8CFF;
constexpr std::uint32_t volumeColor = 0xC878F0FF;
constexpr std::uint32_t disabledColor = 0x8C8C8CFF;
constexpr std::uint32_t obstacleColor = 0xFA8C3CFF;
constexpr std::uint32_t plainColor = 0xF0F0F0FF;

class DebugPainter {
 public:
  DebugPainter(const World& world, const DebugRequest& request)
      : world_(world), pack_(world.pack()), request_(request) {}

  /// Starts a layer, and returns whether it is wanted.
  bool start(DebugLayer layer) {
    layer_ = layer;
    return wants(layer);
  }

  void drawNavMesh() const {
    const NavGraph& graph = world_.navGraph();
    for (const Index polygon :
         pack_.navMesh->polygonsNear(request_.centre, Vec2(request_.radius))) {
      const std::vector<Vec3> corners = pack_.navMesh->trianglesOf(polygon);
      for (std::size_t first = 0; first < corners.size(); first += 3) {
        request_.draw({DebugShape::Kind::Triangle,
                       layer_,
                       {corners[first], corners[first + 1], corners[first + 2]},
                       graph.polygons[polygon].isClosed ? closedColor : groundColor});
      }
      for (const NavEdge& edge : graph.outlineOf(polygon)) {
        if (edge.isWall()) {
          line(atHeight(edge.start, edge.startHeight), atHeight(edge.end, edge.endHeight),
               edgeColor);
        }
      }
    }
  }

  void drawPlaces() const {
    for (Index index = 0; index < std::ssize(pack_.destinations); ++index) {
      drawDestination(index);
    }
    for (Index index = 0; index < std::ssize(pack_.queuePoints); ++index) {
      circle(pack_.queuePoints[index].position, 0.25F,
             world_.switches().queuePoints[index] ? placeColor : disabledColor);
    }
    for (Index index = 0; index < std::ssize(pack_.links); ++index) {
      const Link& link = pack_.links[index];
      line(link.position, link.end, world_.switches().links[index] ? placeColor : disabledColor);
      label(link.position, titleOf(link), placeColor);
    }
  }

  void drawVolumes() const {
    for (Index index = 0; index < std::ssize(pack_.volumes); ++index) {
      const Volume& volume = pack_.volumes[index];
      const std::uint32_t color = world_.switches().volumes[index] ? volumeColor : disabledColor;
      prism(volume.position, rotationOf(volume.rotation),
            volume.points.size() >= 3 ? volume.points : boxOf(flat(volume.size) / 2.0F),
            {-volume.size.y / 2, volume.size.y / 2}, color);
      label(volume.position, titleOf(volume), color);
    }
  }

  void drawObstacle(const Obstacle& obstacle) const {
    prism(obstacle.position, rotationOf({0, yawOfDirection(obstacle.heading), 0}),
          obstacle.isBox() ? boxOf(obstacle.half) : circleOf(obstacle.radius),
          {0, std::max(obstacle.height, headHeight)}, obstacleColor);
  }

  void drawPath(const AgentPlace& agent) const {
    const std::vector<Vec3> corners = world_.routeOf(agent.handle);
    for (std::size_t end = 1; end < corners.size(); ++end) {
      request_.draw({DebugShape::Kind::Line, layer_, {corners[end - 1], corners[end]}, pathColor});
    }
  }

  void drawAgent(const AgentPlace& place) const {
    const AgentView agent = *world_.viewAgent(place.handle);
    circle(agent.position, pack_.archetypes[agent.archetype].avoidOtherRadius, plainColor);
    line(agent.position, agent.position + atHeight(agent.velocity * 0.5F, 0), plainColor);
    label(agent.position + Vec3(0, headHeight * agent.scale.y + 0.3F, 0),
          std::to_string(agent.number) + " " + std::string(agent.state()), plainColor);
  }

 private:
  bool wants(DebugLayer layer) const {
    return (request_.layers & static_cast<std::uint32_t>(layer)) != 0;
  }

  static Outline boxOf(Vec2 half) { return {half, {half.x, -half.y}, -half, {-half.x, half.y}}; }

  static Outline circleOf(float radius) {
    Outline corners;
    for (int degrees = 0; degrees < 360; degrees += 20) {
      corners.push_back(directionOfYaw(static_cast<float>(degrees)) * radius);
    }
    return corners;
  }

  void drawDestination(Index index) const {
    const Destination& destination = pack_.destinations[index];
    const std::uint32_t color = world_.switches().destinations[index] ? placeColor : disabledColor;
    const bool hasOutline = destination.isArea && destination.points.size() >= 3;
    prism(destination.position, rotationOf({0, destination.yaw(), 0}),
          hasOutline ? destination.points : circleOf(destination.radius), {0, 0}, color);
    for (const Seat& seat : destination.slots) {
      circle(destination.placeOf(seat), 0.2F, color);
    }
    const DestinationView view = world_.viewDestination(index);
    std::string text = titleOf(destination) + ": " + std::to_string(view.holders);
    text += destination.capacity > 0 ? " of " + std::to_string(destination.capacity) : "";
    text += view.queue.empty() ? "" : ", " + std::to_string(view.queue.size()) + " queueing";
    label(destination.position, text, color);
  }

  void line(Vec3 from, Vec3 to, std::uint32_t color) const {
    if (distanceToSegment(flat(request_.centre), flat(from), flat(to)) <= request_.radius) {
      request_.draw({DebugShape::Kind::Line, layer_, {from, to}, color});
    }
  }

  void label(Vec3 point, const std::string& text, std::uint32_t color) const {
    if (wants(DebugLayer::Labels) &&
        glm::distance(flat(point), flat(request_.centre)) <= request_.radius) {
      request_.draw({DebugShape::Kind::Label, layer_, {point}, color, text.c_str()});
    }
  }

  void circle(Vec3 centre, float radius, std::uint32_t color) const {
    prism(centre, {1, 0, 0, 0}, circleOf(radius), {0, 0}, color);
  }

  /// `heights` are its bottom and its top. Where they are the same, it is only an outline.
  void prism(Vec3 origin, glm::quat turn, const Outline& outline, Vec2 heights,
             std::uint32_t color) const {
    const auto at = [&](std::size_t corner, float height) {
      return origin + turn * atHeight(outline[corner % outline.size()], height);
    };
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      line(at(corner, heights.x), at(corner + 1, heights.x), color);
      if (heights.y > heights.x) {
        line(at(corner, heights.y), at(corner + 1, heights.y), color);
        line(at(corner, heights.x), at(corner, heights.y), color);
      }
    }
  }

  const World& world_;
  const Pack& pack_;
  const DebugRequest& request_;
  DebugLayer layer_ = DebugLayer::NavMesh;
};

}  // namespace

void drawDebug(const World& world, std::span<const Obstacle> obstacles,
               const DebugRequest& request) {
  DebugPainter painter(world, request);
  if (painter.start(DebugLayer::NavMesh)) {
    painter.drawNavMesh();
  }
  if (painter.start(DebugLayer::Places)) {
    painter.drawPlaces();
  }
  if (painter.start(DebugLayer::Volumes)) {
    painter.drawVolumes();
  }
  if (painter.start(DebugLayer::Obstacles)) {
    std::ranges::for_each(obstacles,
                          [&](const Obstacle& obstacle) { painter.drawObstacle(obstacle); });
  }
  if (painter.start(DebugLayer::Paths)) {
    world.forEachNear(flat(request.centre), request.radius,
                      [&](const AgentPlace& agent) { painter.drawPath(agent); });
  }
  if (painter.start(DebugLayer::Agents)) {
    world.forEachNear(flat(request.centre), request.radius,
                      [&](const AgentPlace& agent) { painter.drawAgent(agent); });
  }
}

}  // namespace throng
