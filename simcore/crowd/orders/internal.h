#pragma once

#include "simcore/crowd/orders/orders.h"

namespace throng {

struct OrderState::Key {};

inline OrderState& ownOrders(Simulation& sim) {
  return sim.orders.edit({});
}

/// Tells the game that a command is done or, with a mishap, that it has failed.
inline void reportCommand(Simulation& sim, AgentIndex agent, Command command,
                          Mishap mishap = Mishap::None) {
  Event& event =
      sim.report(mishap == Mishap::None ? EventKind::CommandDone : EventKind::CommandFailed, agent);
  event.command = command;
  event.mishap = mishap;
}

/// Does so if the game is still owed that.
inline void settleCommand(Simulation& sim, AgentIndex agent, Bool& isOwed, Command command,
                          Mishap mishap = Mishap::None) {
  if (std::exchange(isOwed, false)) {
    reportCommand(sim, agent, command, mishap);
  }
}

}  // namespace throng
