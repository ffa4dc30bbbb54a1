#include "simcore/movement/stride.h"

#include <hwy/cache_control.h>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

bool steersNow(const Body& body, std::span<const PlayerBody> players) {
  const auto isNear = [&](const PlayerBody& player) {
    return lengthSquared(player.body.position - flat(body.point.position)) <
           square(NeighborGrid::reach);
  };
  return body.manner.seconds > 0 && (!body.intent.isStanding() || body.velocity != Vec2(0) ||
                                     std::ranges::any_of(players, isNear));
}

/// The grid's order is not that of memory, so the processor cannot tell which body comes next.
void prefetch(const Body& body) {
  hwy::Prefetch(&body.point);
  hwy::Prefetch(&body.manner);
  hwy::Prefetch(&body.freedom);
}

/// Steers the first entries of a batch, as far as the end of their row, and gives their number.
std::size_t steerRow(Squad& squad, std::span<Body> bodies, std::span<const Neighbor> batch,
                     const Surroundings& surroundings) {
  const Cell first = batch.front().cell;
  for (int row = 0; row < 3; ++row) {
    squad.rows[row] =
        surroundings.grid.rowFrom(first.row + row - 1, first.column - NeighborGrid::columnsInReach);
  }
  const auto steer = [&] {
    steerSquad(squad, surroundings.players);
    squad.dismiss(bodies);
  };
  constexpr std::size_t lookAhead = 8;
  std::size_t at = 0;
  for (; at < batch.size() && batch[at].cell.row == first.row; ++at) {
    prefetch(bodies[batch[std::min(at + lookAhead, batch.size() - 1)].slot]);
    if (const Body& body = bodies[batch[at].slot]; steersNow(body, surroundings.players)) {
      squad.enlist(body, batch[at], surroundings.graph);
    }
    if (squad.size == Squad::capacity) {
      steer();
    }
  }
  steer();
  return at;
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
  const std::span<const Neighbor> all = surroundings.grid.all();
  forEachBatch(parallelFor, all.size(), [&](std::size_t first, std::size_t end) {
    Squad squad{};
    while (first < end) {
      first += steerRow(squad, bodies, all.subspan(first, end - first), surroundings);
    }
  });
}

void moveBody(Body& body, const Surroundings& surroundings, float seconds) {
  if (body.velocity == Vec2(0)) {
    return;
  }
  NavPoint& point = body.point;
  const Vec2 step = body.velocity * seconds;
  const Vec2 to = flat(point.position) + step;
  // The margin covers the rounding of a position that is far from the origin.
  body.leeway -= 1.5F * (std::abs(step.x) + std::abs(step.y));
  if (body.leeway <= 0) {
    body.leeway = surroundings.graph.depthIn(point.polygon, to);
  }
  if (body.leeway > 0) {
    point = surroundings.navMesh.onGround(point.polygon, to);
  } else if (body.freedom != Freedom::NavMesh) {
    point = drift(surroundings, point, to, body.freedom);
  } else {
    const WalkEnd end = walkSliding(surroundings.graph, point.polygon, flat(point.position), to);
    point = surroundings.navMesh.onGround(end.polygon, end.point);
  }
}

}  // namespace throng
