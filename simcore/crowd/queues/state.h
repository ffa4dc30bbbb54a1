#pragma once

#include "simcore/crowd/agents.h"

namespace throng {

/// An agent's standing in the queue for its destination.
struct Ticket {
  Index place = noIndex;     ///< Among the queue's places, from the front.
  Tick movesUpAt = never;    ///< Set once it has noticed that there is room ahead.
  Tick givesUpAt = never;    ///< When its patience runs out.
  Tick atTailSince = never;  ///< When it came to the tail, if it has yet to find a place free.
};

struct QueueState {
  struct Key;

  std::vector<Ticket> tickets;
  /// Who is in each destination's queue, from the front. It follows from the tickets.
  std::vector<std::vector<AgentIndex>> members;
};

}  // namespace throng
