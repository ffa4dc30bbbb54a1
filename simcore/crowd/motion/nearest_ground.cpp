#include <map>
#include <numeric>

#include "simcore/crowd/motion/internal.h"
#include "simcore/movement/free_space.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Lists the polygons that an agent could be put on: those from which some destination can be
/// reached, which leaves out roofs and table tops. If there are none, it lists them all.
std::vector<Index> usefulPolygons(const Simulation& sim) {
  const NavGraph& graph = sim.commonGraph();
  const auto destinations = std::span(sim.layout.routeGoals).first(sim.pack.destinations.size());
  std::map<Index, bool> isIslandUseful;
  std::vector<Index> polygons;
  for (Index index = 0; index < std::ssize(graph.polygons); ++index) {
    const NavPolygon& polygon = graph.polygons[index];
    if (polygon.isClosed) {
      continue;
    }
    if (!isIslandUseful.contains(polygon.island)) {
      isIslandUseful[polygon.island] = std::ranges::any_of(destinations, [&](const NavPoint& goal) {
        return sim.navigation.common().reachability().connects({polygon.centre, index}, goal);
      });
    }
    if (isIslandUseful[polygon.island]) {
      polygons.push_back(index);
    }
  }
  if (polygons.empty()) {
    polygons.resize(graph.polygons.size());
    std::iota(polygons.begin(), polygons.end(), 0);
  }
  return polygons;
}

/// Finds the nearest point of some polygons, at any distance.
class GroundFinder {
 public:
  GroundFinder(const Simulation& sim, const std::vector<Index>& polygons) : sim_(sim) {
    for (const Index polygon : polygons) {
      const Vec2 centre = flat(sim.commonGraph().polygons[polygon].centre);
      float radius = 0;
      for (const NavEdge& edge : sim.commonGraph().outlineOf(polygon)) {
        radius = std::max(radius, glm::distance(centre, edge.start));
      }
      discs_.push_back({polygon, centre, radius});
    }
  }

  NavPoint nearestTo(Vec3 position) const {
    NavPoint nearest;
    float least = std::numeric_limits<float>::infinity();
    for (const auto& [polygon, centre, radius] : discs_) {
      if (lengthSquared(centre - flat(position)) > square(least + radius)) {
        continue;
      }
      const Vec2 inside = sim_.commonGraph().clampInto(polygon, flat(position));
      const NavPoint point =
          sim_.navMesh.onGround(polygon, nudgeInside(sim_.commonGraph(), polygon, inside));
      if (const float distance = glm::distance(point.position, position); distance < least) {
        least = distance;
        nearest = point;
      }
    }
    return nearest;
  }

 private:
  /// Holds a polygon, seen from above.
  struct Disc {
    Index polygon;
    Vec2 centre;
    float radius;
  };

  const Simulation& sim_;
  std::vector<Disc> discs_;
};

/// Tries ever wider, because a whole crowd may have the same nearest point.
NavPoint findFreeSpot(Simulation& sim, AgentIndex agent, const NavPoint& start,
                      const FreeSpace& space) {
  constexpr int attempts = 200;
  NavPoint spot = start;
  for (int attempt = 1;
       attempt <= attempts && !space.isFree(spot.position, bodyOf(sim, agent).radius); ++attempt) {
    const Vec2 offset = sim.randomOf(agent).inDisc(0.5F + 0.15F * static_cast<float>(attempt));
    if (const NavPoint nearby = walkFrom(sim, sim.graphOf(agent), start, offset);
        nearby.isValid()) {
      spot = nearby;
    }
  }
  return spot;
}

}  // namespace

void moveToNearestGround(Simulation& sim, std::span<const AgentIndex> agents) {
  if (agents.empty()) {
    return;
  }
  MotionState& own = ownMotion(sim);
  std::vector<AgentIndex> settled;
  std::ranges::copy_if(sim.agents.living(), std::back_inserter(settled),
                       [&](AgentIndex agent) { return own.bodies[agent].point.isValid(); });
  sim.grid.rebuild(own.bodies, settled, {});
  FreeSpace space(sim.grid, sim.scratch);

  const GroundFinder finder(sim, usefulPolygons(sim));
  for (const AgentIndex agent : agents) {
    Body& body = own.bodies[agent];
    body.point = findFreeSpot(sim, agent, finder.nearestTo(body.point.position), space);
    body.velocity = {0, 0};
    space.occupy(body.point.position, body.radius);
    own.stances[agent].lift = 0;
    traceGround(sim, agent);
  }
}

}  // namespace throng
