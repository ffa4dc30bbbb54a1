#pragma once

#include "simcore/pack/pack.h"

namespace throng {

/// A destination's slot, in the level.
struct SeatPlace {
  const Seat* seat = nullptr;
  Vec3 position{0};
  Vec2 facing{0, 1};
  NavPoint approach;  ///< The nearest point that can be walked to from its destination.
  std::vector<Index> neighbors;
};

/// Appends a destination's seats. `centre` is its spot on the navmesh.
void layOutSeats(const NavMesh& navMesh, const Destination& destination, const NavPoint& centre,
                 std::vector<SeatPlace>& seats);

}  // namespace throng
