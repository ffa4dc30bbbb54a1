#include "simcore/movement/integration.h"

#include "simcore/base/prefetch.h"
#include "simcore/movement/speed_limits.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// Whether a body may be moving too fast for steering to stop it. That is a runner, or one whose
/// run or walk has just ended.
bool isRunner(const Body& body) {
  constexpr float runningSpeed = 2.2F;
  const float topSpeed = body.tuning.topSpeed;
  const float squaredSpeed = lengthSquared(body.velocity);
  const bool isFast = topSpeed > runningSpeed || squaredSpeed > square(1.1F * topSpeed);
  return squaredSpeed > square(0.5F) &&
         (body.intent.isStanding() || (isFast && body.tuning.careForOthers > 0));
}

bool hasNonAgentNear(const Body& body, const NonAgents& nonAgents) {
  const auto isNear = [&](const Neighbor& other, float margin) {
    return lengthSquared(other.position - flat(body.point.position)) <
           square(NeighborGrid::reach + margin);
  };
  return std::ranges::any_of(nonAgents.players,
                             [&](const PlayerBody& player) { return isNear(player.body, 0); }) ||
         std::ranges::any_of(nonAgents.obstacles, [&](const ObstacleBody& obstacle) {
           return isNear(obstacle.part, obstacle.core);
         });
}

bool steersNow(const Body& body, const NonAgents& nonAgents) {
  return body.tuning.seconds > 0 && (!body.intent.isStanding() || body.velocity != Vec2(0) ||
                                     hasNonAgentNear(body, nonAgents));
}

/// Steering changes speed too gently for a runner who rounds a corner into someone, so a runner
/// pulls up short of a collision.
void brakeForImpact(Body& body, AgentIndex agent, const NeighborGrid& grid, float seconds) {
  const float secondsToClose = std::max(0.15F, 2.5F * seconds);
  SpeedLimits limits;
  const float reach = 2 * body.radius + 2 * glm::length(body.velocity) * secondsToClose;
  grid.forEachWithin(body.point.position, reach, [&](const Neighbor& other) {
    const Vec2 offset = other.position - flat(body.point.position);
    if (other.agent != agent && glm::dot(offset, body.velocity) > 0) {
      const Vec2 toward = glm::normalize(offset);
      const float gap = glm::length(offset) - 0.85F * (body.radius + other.radius);
      limits.add(toward, gap / secondsToClose + 0.8F * glm::dot(other.velocity, toward));
    }
  });
  body.velocity = limits.nearestTo(body.velocity);
}

void steerEntries(std::size_t first, std::size_t end, std::span<Body> bodies,
                  const Surroundings& surroundings) {
  const NeighborGrid& grid = surroundings.grid;
  SteeringBatch batch{};
  batch.bakedRadius = surroundings.bakedRadius;
  for (int row = 0; row < 3; ++row) {
    batch.bookmarks[row] =
        grid.firstFrom(grid.places().cell[first] + (row - 1) * NeighborGrid::rowStep -
                       NeighborGrid::columnsInReach);
  }
  constexpr std::size_t lookAhead = 16;
  for (std::size_t at = first; at < end; ++at) {
    // Grid order differs from memory order, so prefetch the bodies that come next.
    prefetch(bodies[grid.all()[std::min(at + lookAhead, end - 1)].agent]);
    const Body& soon = bodies[grid.all()[std::min(at + lookAhead / 2, end - 1)].agent];
    if (soon.nearWalls[0] != noIndex) {
      prefetch(surroundings.graph.edges[soon.nearWalls[0]].start);
      prefetch(surroundings.graph.edges[std::max(soon.nearWalls[1], 0)].start);
    }
    if (const AgentIndex agent = grid.all()[at].agent;
        steersNow(bodies[agent], surroundings.nonAgents)) {
      batch.add(bodies[agent], at, agent, surroundings.graph);
    }
    if (batch.size == SteeringBatch::capacity || at + 1 == end) {
      steerBatch(batch, grid, surroundings.nonAgents);
      const std::size_t count = batch.size;
      batch.writeBack(bodies);
      for (const AgentIndex agent : std::span(batch.agent).first(count)) {
        if (Body& body = bodies[agent]; isRunner(body)) {
          brakeForImpact(body, agent, grid, body.tuning.seconds);
        }
      }
    }
  }
}

/// Moves an agent that is not confined to the navmesh. It takes the nearest navmesh point's height.
NavPoint drift(const NavMesh& navMesh, const NavGraph& graph, const NavPoint& from, Vec2 to,
               MovementMode movementMode) {
  const Vec2 start = graph.clampInto(from.polygon, flat(from.position));
  const WalkEnd end = walkSliding(graph, from.polygon, nudgeInside(graph, from.polygon, start), to);
  NavPoint nearest = navMesh.onGround(end.polygon, end.point);
  if (end.point != to) {
    const NavPoint beyond = navMesh.snap(atHeight(to, from.position.y));
    const bool mayTake =
        movementMode == MovementMode::Anywhere ? beyond.isValid() : graph.connects(from, beyond);
    nearest = mayTake ? beyond : nearest;
  }
  return {atHeight(to, nearest.position.y), nearest.polygon};
}

}  // namespace

void steerBodies(std::span<Body> bodies, const Surroundings& surroundings,
                 const ParallelFor& parallelFor) {
  forEachBatch(
      parallelFor, surroundings.grid.all().size(),
      [&](std::size_t first, std::size_t end) { steerEntries(first, end, bodies, surroundings); });
}

void moveBody(Body& body, Vec2& remainder, const NavMesh& navMesh, const NavGraph& graph,
              float seconds) {
  if (body.velocity == Vec2(0)) {
    return;
  }
  NavPoint& point = body.point;
  const Vec2 step = body.velocity * seconds + remainder;
  const Vec2 to = flat(point.position) + step;
  remainder = step - (to - flat(point.position));
  // Subtract an upper bound on the step's length, plus the rounding error far from the origin.
  const Vec2 reach(std::abs(step.x), std::abs(step.y));
  body.leeway -= std::max(reach.x, reach.y) + 0.42F * std::min(reach.x, reach.y) +
                 2e-7F * (std::abs(to.x) + std::abs(to.y));
  if (body.leeway > 0) {
    point.position = atHeight(to, point.position.y);
  } else if (const float depth = graph.depthIn(point.polygon, to); depth > 0) {
    point = navMesh.onGround(point.polygon, to);
    body.leeway = graph.polygons[point.polygon].isLevel ? depth : 0;
  } else if (body.movementMode != MovementMode::NavMesh) {
    point = drift(navMesh, graph, point, to, body.movementMode);
  } else {
    const WalkEnd end = walkSliding(graph, point.polygon, flat(point.position), to);
    point = navMesh.onGround(end.polygon, end.point);
  }
}

}  // namespace throng
