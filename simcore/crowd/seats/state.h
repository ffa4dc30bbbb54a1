#pragma once

#include <array>

#include "simcore/crowd/agents.h"

namespace throng {

/// An agent's dealings with seats. The indices are into the layout's seats.
struct SeatUse {
  enum Clips : std::size_t { Enter, Loop, Exit };

  Index claimed = noIndex;   ///< The seat that goes with its claim on its destination.
  Index occupied = noIndex;  ///< The seat that its body is at.
  Tick seatedAt = 0;
  std::array<Index, 3> clips{noIndex, noIndex, noIndex};
};

/// Who has a seat. It follows from the living agents' uses.
struct SeatHolders {
  AgentIndex owner = noIndex;
  AgentIndex occupant = noIndex;
};

struct SeatState {
  struct Key;

  std::vector<SeatUse> uses;  ///< Empty in a level with no seats.
  std::vector<SeatHolders> holders;
};

}  // namespace throng
