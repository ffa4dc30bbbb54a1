#include "simcore/nav/seat_places.h"

#include <algorithm>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// The metres of walking that one brush with furniture is as bad as, and one wall.
constexpr float furnitureCost = 2;
constexpr float wallCost = 1000;

std::vector<Index> groundNear(const NavGraph& graph, const NavPoint& centre, float reach) {
  const Vec2 middle = flat(centre.position);
  return graph.flood(centre.polygon, [&](const NavEdge& portal) {
    return glm::distance(flat(portal.nearestTo(middle)), middle) < reach;
  });
}

/// Scores what stands in a straight line from the ground to a seat. Anything that is no higher than
/// the seat does not count, since that is the seat itself, its row or a step.
float obstructionOf(const CollisionMesh& mesh, Vec3 ground, const SeatPlace& place) {
  const Vec3 end =
      place.position + atHeight(place.facing, 0) * (place.seat->height > 0 ? 0.15F : 0);
  const Vec3 low(0, std::max(place.seat->height, 0.3F) + 0.15F, 0);
  const Vec3 high(0, std::max(low.y, 1.5F), 0);
  float cost = mesh.blocks(ground + high, end + high) ? wallCost : 0;
  cost += mesh.blocks(ground + low, end + low) ? furnitureCost : 0;
  // A table's top is too thin for a level line to find.
  const int probes = std::min(static_cast<int>(glm::distance(ground, end) / 0.2F), 50);
  for (int probe = 1; probe <= probes; ++probe) {
    const Vec3 floor =
        glm::mix(ground, end, static_cast<float>(probe) / static_cast<float>(probes + 1));
    cost += mesh.blocks(floor + high, floor + low) ? furnitureCost : 0;
  }
  return cost;
}

/// Sets the ground from which a seat is entered: the nearest to its front, unless going round to a
/// side avoids furniture or a wall.
void findApproach(const NavMesh& navMesh, std::span<const Index> ground, SeatPlace& place) {
  const NavGraph& graph = navMesh.graph();
  const auto nearestIn = [&](Index polygon, Vec2 point) {
    return navMesh.onGround(polygon, nudgeInside(graph, polygon, graph.clampInto(polygon, point)));
  };
  const Vec3 front =
      place.position + atHeight(place.facing, 0) * (place.seat->height > 0 ? 0.5F : 0);
  const auto distanceTo = [&](Index polygon) {
    return glm::distance(nearestIn(polygon, flat(front)).position, front);
  };
  place.approach = nearestIn(std::ranges::min(ground, {}, distanceTo), flat(front));
  const float shortest = glm::distance(place.approach.position, front);
  float least = shortest + obstructionOf(*navMesh.collisionMesh(), place.approach.position, place);
  for (const Index polygon : least > shortest ? ground : std::span<const Index>()) {
    if (distanceTo(polygon) >= std::min(least, shortest + 4)) {
      continue;
    }
    for (const float aside : {0.0F, -0.7F, 0.7F, -1.5F, 1.5F, -3.0F, 3.0F}) {
      const NavPoint point =
          nearestIn(polygon, flat(place.position) + perpendicular(place.facing) * aside);
      const float cost = glm::distance(point.position, front) +
                         obstructionOf(*navMesh.collisionMesh(), point.position, place);
      if (cost < least) {
        least = cost;
        place.approach = point;
      }
    }
  }
  place.isWalledOff = least >= wallCost;
}

/// Puts a slot's back to the nearest wall, if it has one within reach.
void snapToWall(const CollisionMesh& mesh, SeatPlace& place) {
  constexpr int rays = 16;
  constexpr float backToHips = 0.2F;
  const Vec3 back = place.position + Vec3(0, 1.2F, 0);
  float nearest = 1.5F;
  std::optional<CollisionMesh::Face> wall;
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 direction = directionOfYaw(360.0F * static_cast<float>(ray) / rays);
    const auto face = mesh.firstFace(back, back + atHeight(direction * nearest, 0));
    if (face && std::abs(face->normal.y) < 0.5F * glm::length(face->normal)) {
      nearest = glm::distance(back, face->point);
      wall = face;
    }
  }
  if (wall) {
    place.facing = unitOr(flat(wall->normal), place.facing);
    const float depth = glm::dot(flat(back - wall->point), place.facing);
    place.position += atHeight(place.facing * (backToHips - depth), 0);
  }
}

/// Gives each seat its neighbours: those nearly as close as the closest, within talking distance.
void findNeighbors(std::span<SeatPlace> seats, Index first) {
  constexpr float farthest = 2;
  for (SeatPlace& place : seats) {
    const auto gapTo = [&](const SeatPlace& other) {
      return &other == &place ? farthest : glm::distance(other.position, place.position);
    };
    const float reach =
        std::min(farthest, 1.45F * gapTo(*std::ranges::min_element(seats, {}, gapTo)));
    for (Index other = 0; other < std::ssize(seats); ++other) {
      if (gapTo(seats[other]) < reach) {
        place.neighbors.push_back(first + other);
      }
    }
  }
}

}  // namespace

void layOutSeats(const NavMesh& navMesh, const Destination& destination, const NavPoint& centre,
                 std::vector<SeatPlace>& seats) {
  if (destination.slots.empty() || !centre.isValid()) {
    return;
  }
  const auto first = static_cast<Index>(seats.size());
  float reach = 0;
  for (const Seat& seat : destination.slots) {
    seats.push_back(
        {&seat, destination.placeOf(seat), directionOfYaw(destination.yaw() + seat.yaw)});
    if (seat.snapsToWall) {
      snapToWall(*navMesh.collisionMesh(), seats.back());
    }
    reach = std::max(reach, glm::distance(seats.back().position, centre.position));
  }
  const std::vector<Index> ground = groundNear(navMesh.graph(), centre, reach + 5);
  const std::span own = std::span(seats).subspan(first);
  for (SeatPlace& place : own) {
    findApproach(navMesh, ground, place);
  }
  // The way round to a seat behind a wall may be long, so the search widens for those.
  if (std::ranges::any_of(own, &SeatPlace::isWalledOff)) {
    const std::vector<Index> wider = groundNear(navMesh.graph(), centre, reach + 100);
    for (SeatPlace& place : own | std::views::filter(&SeatPlace::isWalledOff)) {
      findApproach(navMesh, wider, place);
    }
  }
  findNeighbors(own, first);
}

}  // namespace throng
