#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// The game's commands for one agent. Someone who has an order leaves its group and its destination,
// and takes no notice of anything else, until it is released. Each command that takes time ends in
// exactly one event, which says that it is done or why it failed.

inline const Order& orderOf(const Simulation& sim, AgentIndex agent) {
  return sim.orders->orders[agent];
}
inline std::uint64_t userDataOf(const Simulation& sim, AgentIndex agent) {
  return sim.orders->userData[agent];
}
/// Returns the speed that replaces the agent's own, or 0.
inline float orderedPaceOf(const Simulation& sim, AgentIndex agent) {
  if (!sim.orders->isInUse) {
    return 0;
  }
  const OrderedPace& pace = sim.orders->paces[agent];
  return pace.given > 0 ? pace.given : pace.toKeepUp;
}

// These take the living and the dead.

void orderGoTo(Simulation& sim, AgentIndex agent, const NavPoint& spot);
void orderStop(Simulation& sim, AgentIndex agent);
void orderFace(Simulation& sim, AgentIndex agent, Vec3 point);
/// Follows `leader` or, if that is not set, a player.
void orderFollow(Simulation& sim, AgentIndex agent, AgentHandle leader, Index player,
                 float distance);
void orderBehavior(Simulation& sim, AgentIndex agent, Index behavior, std::optional<Vec3> focus);
/// `facing` may be zero, for the way that it faces already.
void teleport(Simulation& sim, AgentIndex agent, const NavPoint& spot, Vec2 facing);
void takeAgent(Simulation& sim, AgentIndex agent);
void moveTakenAgent(Simulation& sim, AgentIndex agent, Vec3 feet, Vec2 facing);
/// Ends all of its orders, and gives it back its own pace.
void releaseAgent(Simulation& sim, AgentIndex agent);
/// A speed of 0 is the agent's own.
void setPace(Simulation& sim, AgentIndex agent, float speed);
void setUserData(Simulation& sim, AgentIndex agent, std::uint64_t value);

/// Call before an agent starts to panic. It needs its own goal back, to flee.
void endOrderForPanic(Simulation& sim, AgentIndex agent);
/// Call when a behaviour that the game asked for has played to its end.
void noteBehaviorDone(Simulation& sim, AgentIndex agent);
/// Fails the unfinished commands of an agent whose life is ending.
void failOrders(Simulation& sim, AgentIndex agent, Mishap mishap);

/// Takes everyone who has an order through one tick of it.
void runOrders(Simulation& sim);

void declareOrders(Simulation& sim);
/// Makes orders, goals and bodies agree on who is directed. The claims must be mended.
void mendOrders(Simulation& sim, RestoreContext& restore);

}  // namespace throng
