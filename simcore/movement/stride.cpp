#include "simcore/movement/stride.h"

#include "simcore/base/prefetch.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

bool hasOutsiderNear(const Body& body, const Outsiders& outsiders) {
  const auto isNear = [&](const Neighbor& other, float margin) {
    return lengthSquared(other.position - flat(body.point.position)) <
           square(NeighborGrid::reach + margin);
  };
  return std::ranges::any_of(outsiders.players,
                             [&](const PlayerBody& player) { return isNear(player.body, 0); }) ||
         std::ranges::any_of(outsiders.obstacles, [&](const ObstacleBody& obstacle) {
           return isNear(obstacle.part, obstacle.core);
         });
}

bool steersNow(const Body& body, const Outsiders& outsiders) {
  return body.manner.seconds > 0 && (!body.intent.isStanding() || body.velocity != Vec2(0) ||
                                     hasOutsiderNear(body, outsiders));
}

void steerEntries(std::size_t first, std::size_t end, std::span<Body> bodies,
                  const Surroundings& surroundings) {
  const NeighborGrid& grid = surroundings.grid;
  Squad squad{};
  for (int row = 0; row < 3; ++row) {
    squad.bookmarks[row] =
        grid.firstFrom(grid.places().cell[first] + (row - 1) * NeighborGrid::rowStep -
                       NeighborGrid::columnsInReach);
  }
  constexpr std::size_t lookAhead = 16;
  for (std::size_t at = first; at < end; ++at) {
    // The grid's order is not that of memory.
    prefetch(bodies[grid.all()[std::min(at + lookAhead, end - 1)].slot]);
    const Body& soon = bodies[grid.all()[std::min(at + lookAhead / 2, end - 1)].slot];
    if (soon.nearWalls[0] != noIndex) {
      prefetch(surroundings.graph.edges[soon.nearWalls[0]].start);
      prefetch(surroundings.graph.edges[std::max(soon.nearWalls[1], 0)].start);
    }
    if (const Slot slot = grid.all()[at].slot; steersNow(bodies[slot], surroundings.outsiders)) {
      squad.enlist(bodies[slot], at, slot, surroundings.graph);
    }
    if (squad.size == Squad::capacity || at + 1 == end) {
      steerSquad(squad, grid, surroundings.outsiders);
      squad.dismiss(bodies);
    }
  }
}

/// For someone who is not kept to the navmesh. The height is that of its nearest part.
NavPoint drift(const Surroundings& surroundings, const NavPoint& from, Vec2 to, Freedom freedom) {
  const NavGraph& graph = surroundings.graph;
  const Vec2 start = graph.clampInto(from.polygon, flat(from.position));
  const WalkEnd end = walkSliding(graph, from.polygon, nudgeInside(graph, from.polygon, start), to);
  NavPoint nearest = surroundings.navMesh.onGround(end.polygon, end.point);
  if (end.point != to) {
    const NavPoint beyond = surroundings.navMesh.snap(atHeight(to, from.position.y));
    const bool mayTake =
        freedom == Freedom::Anywhere ? beyond.isValid() : graph.connects(from, beyond);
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

void moveBody(Body& body, const Surroundings& surroundings, float seconds) {
  if (body.velocity == Vec2(0)) {
    return;
  }
  NavPoint& point = body.point;
  const Vec2 step = body.velocity * seconds;
  const Vec2 to = flat(point.position) + step;
  // No less than the step's length, and the rounding of a position that is far from the origin.
  const Vec2 reach(std::abs(step.x), std::abs(step.y));
  body.leeway -= std::max(reach.x, reach.y) + 0.42F * std::min(reach.x, reach.y) +
                 2e-7F * (std::abs(to.x) + std::abs(to.y));
  if (body.leeway > 0) {
    point.position = atHeight(to, point.position.y);
  } else if (const float depth = surroundings.graph.depthIn(point.polygon, to); depth > 0) {
    point = surroundings.navMesh.onGround(point.polygon, to);
    body.leeway = surroundings.graph.polygons[point.polygon].isLevel ? depth : 0;
  } else if (body.freedom != Freedom::NavMesh) {
    point = drift(surroundings, point, to, body.freedom);
  } else {
    const WalkEnd end = walkSliding(surroundings.graph, point.polygon, flat(point.position), to);
    point = surroundings.navMesh.onGround(end.polygon, end.point);
  }
}

}  // namespace throng
