#pragma once

#include "simcore/state/simulation.h"

namespace throng {

/// What goes into a script node.
struct Message {
  Index node = noIndex;
  std::string_view input;
  AgentHandle agent;
};

/// Does what the node does for that input. True when its `done` output fires at once.
bool deliver(Simulation& sim, const Message& message);

}  // namespace throng
