#pragma once

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/objects/destination.h"

namespace throng {

/// A destination's seat, placed in world space.
struct SeatPlace {
  const Seat* seat = nullptr;
  Vec3 position{0};
  Vec2 facing{0, 1};
  NavPoint approach;  ///< The nearest point that can be reached on foot from the destination.
  bool isWalledOff = false;  ///< A wall stands between it and all such points.
  std::vector<Index> neighbors;
};

/// Appends a destination's seats. `centre` is the destination's point on the navmesh.
void layOutSeats(const NavMesh& navMesh, const Destination& destination, const NavPoint& centre,
                 std::vector<SeatPlace>& seats);

}  // namespace throng
