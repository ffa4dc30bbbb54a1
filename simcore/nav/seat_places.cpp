#include "simcore/nav/seat_places.h"

#include "simcore/nav/walk.h"

namespace throng {
namespace {

std::vector<Index> groundNear(const NavGraph& graph, const NavPoint& centre, float reach) {
  const Vec2 middle = flat(centre.position);
  return graph.flood(centre.polygon, [&](const NavEdge& portal) {
    return glm::distance(flat(portal.nearestTo(middle)), middle) < reach;
  });
}

NavPoint approachTo(const NavMesh& navMesh, std::span<const Index> ground, const SeatPlace& place) {
  const NavGraph& graph = navMesh.graph();
  const Vec3 front =
      place.position + atHeight(place.facing, 0) * (place.seat->height > 0 ? 0.5F : 0);
  const auto nearestIn = [&](Index polygon) {
    return navMesh.onGround(polygon,
                            nudgeInside(graph, polygon, graph.clampInto(polygon, flat(front))));
  };
  return nearestIn(std::ranges::min(ground, {}, [&](Index polygon) {
    return glm::distance(nearestIn(polygon).position, front);
  }));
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
    reach = std::max(reach, glm::distance(seats.back().position, centre.position));
  }
  const std::vector<Index> ground = groundNear(navMesh.graph(), centre, reach + 5);
  const std::span own = std::span(seats).subspan(first);
  for (SeatPlace& place : own) {
    place.approach = approachTo(navMesh, ground, place);
  }
  findNeighbors(own, first);
}

}  // namespace throng
