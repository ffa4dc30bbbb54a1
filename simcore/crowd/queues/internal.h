#pragma once

#include "simcore/crowd/queues/queues.h"

namespace throng {

struct QueueState::Key {};

inline QueueState& ownQueues(Simulation& sim) {
  return sim.queues.edit({});
}

/// Gives a queueing agent a place, and sends it there.
void takeQueuePlace(Simulation& sim, AgentIndex agent, Index place);

}  // namespace throng
