#include "tests/support/ground_scenes.h"

#include "simcore/base/footprint.h"

namespace throng::test {
namespace {

const std::string rectangle =
    R"({"type": "Route", "points": [[-18, 0, -10], [18, 0, -10], [18, 0, 10], [-18, 0, 10]]})";

}  // namespace

TestLevel pavement() {
  return TestLevel::plaza(R"(
      "west": {"type": "Destination", "position": [-25, 0, 0], "killWhenReached": true, "nextDestinations": ["east"]},
      "east": {"type": "Destination", "position": [25, 0, 0], "killWhenReached": true, "nextDestinations": ["west"]},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["west", "east"], "spawnRate": 1, "spawnNum": 100},
      "lane": {"type": "Lane", "points": [[-24, 0, 6], [24, 0, 6]], "width": 3})");
}

TestLevel patrol() {
  return TestLevel::plaza(R"("beat": )" + rectangle + R"(,
      "soldier": {"type": "Archetype", "agentClass": "staff.soldier", "speedVariation": 0},
      "guard": {"type": "Person", "archetype": "soldier", "route": "beat", "position": [-18, 0, -10]})");
}

TestLevel cartRound() {
  return TestLevel::plaza(R"("road": )" + rectangle +
                          R"(, "cart": {"type": "Vehicle", "route": "road"})");
}

TestLevel withSquareOf(TestLevel level, double density) {
  return level.add(
      R"("square": {"type": "Area", "agentList": "people", "points": [[-25, -16], [25, -16], [25, 16], [-25, 16]], "population": )" +
      std::to_string(std::lround(50 * 32 * density)) + "}");
}

float distanceToRoute(const DrawnRoute& route, Vec3 point) {
  Outline outline(route.points.size());
  std::ranges::transform(route.points, outline.begin(), flat);
  return distanceToSides(outline, flat(point));
}

float leastGapToVehicles(const World& world) {
  float least = 100;
  const std::vector<AgentPlace> agents = world.livingAgents();
  for (const VehicleView& view : world.vehicles()) {
    const Vec3 size = world.pack().vehicles[view.vehicle].size;
    const Footprint footprint{view.position, directionOfYaw(view.yaw), flat(size) / 2.0F, size.y};
    for (const AgentPlace& agent : agents) {
      least = footprint.isOnFloorOf(agent.position.y)
                  ? std::min(least, footprint.gapTo(flat(agent.position)))
                  : least;
    }
  }
  return least;
}

}  // namespace throng::test
