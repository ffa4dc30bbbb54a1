#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/nav/trip_planner.h"
#include "simcore/pack/level_rules.h"
#include "simcore/world/world.h"

namespace throng {
namespace {

/// Returns the most metres that anyone has come since the grid was last made.
float longestStrideOf(const Simulation& sim) {
  float speed = 20;
  for (const Link& link : sim.pack.links) {
    speed = std::max(speed, 2 * link.speed);
  }
  return 2 * speed * sim.tickSeconds;
}

}  // namespace

void World::forEachNear(Vec2 centre, float radius,
                        const std::function<void(const AgentPlace&)>& visit) const {
  const Simulation& sim = *sim_;
  const auto offer = [&](AgentIndex agent) {
    if (sim.agents.isAlive(agent) &&
        lengthSquared(flat(positionOf(sim, agent)) - centre) <= square(radius)) {
      visit(placeOf(sim, agent));
    }
  };
  sim.grid.forEachOnAnyFloor(centre, radius + longestStrideOf(sim),
                             [&](const Neighbor& other) { offer(other.agent); });
  // Those who have spawned since come last among the living.
  std::ranges::for_each(sim.agents.living().subspan(sim.grid.all().size()), offer);
}

std::vector<AgentPlace> World::holdersOf(Index destination) const {
  std::vector<AgentPlace> holders;
  forEachAlive(*sim_, [&](AgentIndex agent) {
    if (const Goal& goal = goalOf(*sim_, agent);
        goal.destination == destination && goal.claim == Claim::Held) {
      holders.push_back(placeOf(*sim_, agent));
    }
  });
  return holders;
}

std::optional<Vec3> World::nearestGround(Vec3 position, float distance) const {
  const Ways& ways = sim_->navigation.common();
  NavPoint ground = sim_->navMesh.nearest(position, distance, &ways.graph());
  if (ground.isValid() && ways.detours() != nullptr) {
    ground = ways.detours()->uncovered(ground);
  }
  return ground.isValid() && glm::distance(ground.position, position) <= distance
             ? std::optional(ground.position)
             : std::nullopt;
}

std::vector<Vec3> World::findPath(Vec3 from, Vec3 to, Index archetype) const {
  const Simulation& sim = *sim_;
  const Ways& ways =
      archetype != noIndex ? sim.navigation.waysOf(archetype) : sim.navigation.common();
  const NavPoint start = sim.navMesh.snapMarker(from);
  const NavPoint end = sim.navMesh.snapMarker(to);
  if (!start.isValid() || !end.isValid() || !ways.connects(start, end)) {
    return {};
  }
  const Archetype& walker = archetype != noIndex ? pack_->archetypes[archetype] : Archetype();
  const float room = archetype != noIndex ? leastRoomFor(*pack_, walker) : 0;
  const float pace = std::max(walker.maxWalkingSpeed, 0.05F);
  const std::vector<LinkLane>& lanes = sim.layout.linkLanes;
  const auto goalBefore = [&](Index lane) {
    return lane != noIndex ? sim.layout.routeGoalOfLane(lane)
                           : ways.routes().goalOfPolygon(end.polygon);
  };
  const auto walk = [&](Index after, Index next) {
    return (after == noIndex ? ways.effortFrom(start, goalBefore(next), room)
                             : ways.effortAfter(after, goalBefore(next), room)) /
           pace;
  };
  const auto ride = [&](Index lane) {
    const Link& link = pack_->links[lanes[lane].link];
    return ways.reachability().isOpen(lane)
               ? travelTimeOf(link, pace) + expectedWaitAt(link, 0, pace)
               : noWay;
  };
  TripPlanner planner;
  if (planner.plan(static_cast<Index>(lanes.size()), walk, ride) == noWay &&
      (room > 0 || !ways.graph().connects(start, end))) {
    return {};
  }

  // The trip is traced from its last walk back.
  std::vector<Vec3> corners;
  for (Index next = noIndex, after = planner.last();;
       next = std::exchange(after, planner.before(after))) {
    const NavPoint& first = after != noIndex ? lanes[after].exit : start;
    const std::vector<Vec3> leg =
        ways.cornersOf({.from = first,
                        .target = next != noIndex ? lanes[next].entry : end,
                        .goal = goalBefore(next),
                        .limits = RouteLimits(room)});
    corners.insert(corners.begin(), leg.begin(), leg.end());
    corners.insert(corners.begin(), first.position);
    if (after == noIndex) {
      return corners;
    }
  }
}

std::optional<AgentHit> World::hitTestBodies(Vec3 from, Vec3 to) const {
  return firstBodyHit(*sim_, from, to);
}

std::size_t World::listDrawn(const DrawRequest& request, DrawList& list) const {
  return fillDrawList(*sim_, request, list);
}

std::span<const Obstacle> World::obstacles() const {
  return obstaclesOf(*sim_);
}

void World::drawDebug(const DebugRequest& request) const {
  throng::drawDebug(*this, obstacles(), request);
}

}  // namespace throng
