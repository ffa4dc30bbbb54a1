#include "simcore/movement/integration.h"

#include <memory_resource>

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

bool hasPlayerNear(const Body& body, std::span<const PlayerBody> players) {
  return std::ranges::any_of(players, [&](const PlayerBody& player) {
    return lengthSquared(player.body.position - flat(body.point.position)) <
           square(NeighborGrid::reach);
  });
}

/// The obstacles that are near any agent of a batch.
class NearObstacles {
 public:
  explicit NearObstacles(const ObstacleGrid& grid) : grid_(grid) {}

  /// Returns whether there is any.
  bool addThoseNear(const Body& body) {
    bool isAnyNear = false;
    grid_.forEachNear(flat(body.point.position), [&](Index index) {
      isAnyNear = true;
      if (const auto place = std::ranges::lower_bound(indices_, index);
          place == indices_.end() || *place != index) {
        indices_.insert(place, index);
      }
    });
    return isAnyNear;
  }

  /// Returns them in order, and starts afresh. They are valid until the next call.
  std::span<const ObstacleBody> take() {
    bodies_.clear();
    for (const Index index : indices_) {
      bodies_.emplace_back(grid_.all()[index]);
    }
    indices_.clear();
    return bodies_;
  }

 private:
  const ObstacleGrid& grid_;
  alignas(ObstacleBody) std::array<std::byte, 16384> buffer_;
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::pmr::vector<Index> indices_{&memory_};
  std::pmr::vector<ObstacleBody> bodies_{&memory_};
};

/// Whether a body steers in this tick. If it does, the obstacles that it must mind are noted.
bool joinsBatch(const Body& body, std::span<const PlayerBody> players, NearObstacles& obstacles) {
  return body.tuning.seconds > 0 && (obstacles.addThoseNear(body) || !body.intent.isStanding() ||
                                     body.velocity != Vec2(0) || hasPlayerNear(body, players));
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

/// Steering alone lets a crowd press people into an obstacle, which must be as firm as a wall.
void stopAtObstacles(Body& body, const ObstacleGrid& grid) {
  const Vec2 here = flat(body.point.position);
  SpeedLimits limits;
  grid.forEachNear(here, [&](Index index) {
    const Obstacle& obstacle = grid.all()[index];
    if (const float gap = obstacle.gapTo(here) - body.radius;
        gap < 1 && obstacle.core().isOnFloorOf(body.point.position.y)) {
      const Vec2 toward = -obstacle.core().outwardAt(here);
      limits.add(toward, std::max(gap, 0.0F) / body.tuning.seconds +
                             std::max(glm::dot(obstacle.velocity, toward), 0.0F));
    }
  });
  body.velocity = limits.nearestTo(body.velocity);
}

void steerEntries(std::size_t first, std::size_t end, std::span<Body> bodies,
                  const Surroundings& surroundings) {
  const NeighborGrid& grid = surroundings.grid;
  NearObstacles obstacles(surroundings.obstacles);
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
        joinsBatch(bodies[agent], surroundings.players, obstacles)) {
      batch.add(bodies[agent], at, agent, surroundings.graph);
    }
    if (batch.size == SteeringBatch::capacity || at + 1 == end) {
      const std::span<const ObstacleBody> nearby = obstacles.take();
      steerBatch(batch, grid, {surroundings.players, nearby});
      const std::size_t count = batch.size;
      batch.writeBack(bodies);
      for (const AgentIndex agent : std::span(batch.agent).first(count)) {
        if (Body& body = bodies[agent]; isRunner(body)) {
          brakeForImpact(body, agent, grid, body.tuning.seconds);
        }
        if (!nearby.empty()) {
          stopAtObstacles(bodies[agent], surroundings.obstacles);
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
