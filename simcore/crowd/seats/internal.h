#pragma once

#include "simcore/crowd/seats/seats.h"

namespace throng {

struct SeatState::Key {};

inline SeatState& ownSeats(Simulation& sim) {
  return sim.seats.edit({});
}

}  // namespace throng
