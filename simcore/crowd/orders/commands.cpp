#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/orders/internal.h"

namespace throng {
namespace {

Order& changeOrder(Simulation& sim, AgentIndex agent) {
  ownOrders(sim).isInUse = true;
  return ownOrders(sim).orders[agent];
}

/// Returns whether the agent can walk or turn as it is told. If not, the command fails.
bool canObey(Simulation& sim, AgentIndex agent, Command command) {
  const bool isAlive = sim.agents.isAlive(agent);
  if (!isAlive || isTaken(sim, agent)) {
    reportCommand(sim, agent, command, isAlive ? Mishap::Taken : Mishap::Dead);
  }
  return isAlive && !isTaken(sim, agent);
}

void takeCharge(Simulation& sim, AgentIndex agent) {
  if (!sim.agents.isAlive(agent) || isDirected(sim, agent)) {
    return;
  }
  const Goal& goal = goalOf(sim, agent);
  changeOrder(sim, agent).destination = goal.isPresent ? noIndex : goal.destination;
  stopActions(sim, agent,
              [](const Action& action) { return !action.isOrdered || action.rank == Rank::Panic; });
  cancelReaction(sim, agent);
  leaveGroup(sim, agent);
  suspendGoal(sim, agent);
}

/// Ends the agent's order, and starts a blank one of another kind.
Order& replaceOrder(Simulation& sim, AgentIndex agent, Command kind,
                    Mishap mishap = Mishap::Replaced) {
  Order& order = changeOrder(sim, agent);
  settleCommand(sim, agent, order.owesKind, order.kind, mishap);
  settleCommand(sim, agent, order.owesFace, Command::Face, mishap);
  ownOrders(sim).paces[agent].toKeepUp = 0;
  return order = {.kind = kind,
                  .owesBehavior = order.owesBehavior,
                  .since = sim.tick,
                  .destination = order.destination};
}

/// A walk cuts short a behaviour that would keep the agent from it.
Order& startWalk(Simulation& sim, AgentIndex agent, Command kind) {
  takeCharge(sim, agent);
  if (isPaused(sim, agent)) {
    settleCommand(sim, agent, changeOrder(sim, agent).owesBehavior, Command::Behavior,
                  Mishap::Replaced);
    stopAllActions(sim, agent);
  }
  Order& order = replaceOrder(sim, agent, kind);
  order.owesKind = true;
  setTarget(sim, agent, {});
  return order;
}

void handBack(Simulation& sim, AgentIndex agent, Mishap mishap) {
  const Index destination =
      std::exchange(replaceOrder(sim, agent, Command::None, mishap).destination, noIndex);
  if (sim.agents.isAlive(agent) && isDirected(sim, agent)) {
    rejoinGroup(sim, agent);
    resumeGoal(sim, agent, destination);
  }
}

}  // namespace

void orderGoTo(Simulation& sim, AgentIndex agent, const NavPoint& spot) {
  if (!canObey(sim, agent, Command::GoTo)) {
    return;
  }
  // A game may give the same order in every frame.
  Order& order = changeOrder(sim, agent);
  if (order.kind == Command::GoTo && order.spot.position == spot.position) {
    reportCommand(sim, agent, Command::GoTo, Mishap::Replaced);
  } else {
    startWalk(sim, agent, Command::GoTo).spot = spot;
  }
}

void orderStop(Simulation& sim, AgentIndex agent) {
  if (canObey(sim, agent, Command::Stop)) {
    takeCharge(sim, agent);
    replaceOrder(sim, agent, Command::Stop).owesKind = true;
    setTarget(sim, agent, {});
  }
}

void orderFace(Simulation& sim, AgentIndex agent, Vec3 point) {
  if (!canObey(sim, agent, Command::Face)) {
    return;
  }
  if (!isDirected(sim, agent)) {
    takeCharge(sim, agent);
    replaceOrder(sim, agent, Command::Stop);
  }
  Order& order = changeOrder(sim, agent);
  settleCommand(sim, agent, order.owesFace, Command::Face, Mishap::Replaced);
  order.owesFace = order.hasFocus = true;
  order.focus = point;
  order.since = sim.tick;
}

void orderFollow(Simulation& sim, AgentIndex agent, AgentHandle leader, Index player,
                 float distance) {
  if (canObey(sim, agent, Command::Follow)) {
    Order& order = startWalk(sim, agent, Command::Follow);
    order.leader = leader;
    order.player = player;
    order.distance = distance;
  }
}

void orderBehavior(Simulation& sim, AgentIndex agent, Index behavior, std::optional<Vec3> focus) {
  const bool isPanic = sim.pack.behaviors[behavior]->isPanic();
  const bool isOnTheSpot = !isPanic && sim.pack.behaviors[behavior]->playlist() != nullptr;
  if (!(isOnTheSpot && sim.agents.isAlive(agent)) && !canObey(sim, agent, Command::Behavior)) {
    return;
  }
  settleCommand(sim, agent, changeOrder(sim, agent).owesBehavior, Command::Behavior,
                Mishap::Replaced);
  stopActions(sim, agent, [](const Action& action) { return action.isOrdered; });
  changeOrder(sim, agent).owesBehavior = true;
  startAction(sim, agent,
              {.behavior = behavior,
               .rank = isPanic ? Rank::Panic : Rank::Script,
               .focus = focus ? focusOnPoint(*focus) : focusOnNearestPlayer(sim, agent),
               .isOrdered = true});
}

void teleport(Simulation& sim, AgentIndex agent, const NavPoint& spot, Vec2 facing) {
  if (isTaken(sim, agent)) {
    reportCommand(sim, agent, Command::Teleport, Mishap::Taken);
    return;
  }
  const bool wasFree = sim.agents.isAlive(agent) && !isDirected(sim, agent);
  takeCharge(sim, agent);
  if (facing != Vec2(0)) {
    setFacing(sim, agent, facing);
  }
  putDown(sim, agent, clearOfObstacles(sim, agent, spot));
  if (Order& order = changeOrder(sim, agent); wasFree) {
    handBack(sim, agent, Mishap::Replaced);
  } else if (order.kind == Command::Stop) {
    order.spot = {};
  }
  reportCommand(sim, agent, Command::Teleport);
}

void takeAgent(Simulation& sim, AgentIndex agent) {
  if (isTaken(sim, agent)) {
    return;
  }
  takeCharge(sim, agent);
  Order& order = replaceOrder(sim, agent, Command::Take, Mishap::Taken);
  settleCommand(sim, agent, order.owesBehavior, Command::Behavior, Mishap::Taken);
  if (sim.agents.isAlive(agent)) {
    stopAllActions(sim, agent);
  }
  order.spot.position = feetOf(sim, agent);
  pickUp(sim, agent);
}

void moveTakenAgent(Simulation& sim, AgentIndex agent, Vec3 feet, Vec2 facing) {
  if (!isTaken(sim, agent)) {
    reportCommand(sim, agent, Command::Move, Mishap::NotTaken);
    return;
  }
  Order& order = changeOrder(sim, agent);
  order.spot.position = feet;
  order.wasMoved = true;
  order.hasFocus = facing != Vec2(0);
  order.focus = atHeight(facing, 0);
}

void releaseAgent(Simulation& sim, AgentIndex agent) {
  Order& order = changeOrder(sim, agent);
  if (isTaken(sim, agent)) {
    if (order.hasFocus) {
      setFacing(sim, agent, flat(order.focus));
    }
    const NavPoint near = sim.navMesh.snapMarker(order.spot.position);
    putDown(
        sim, agent,
        clearOfObstacles(sim, agent,
                         near.isValid() ? near : sim.navMesh.nearest(order.spot.position, 1e9F)));
  }
  settleCommand(sim, agent, order.owesBehavior, Command::Behavior, Mishap::Released);
  if (sim.agents.isAlive(agent)) {
    stopActions(sim, agent, [](const Action& action) { return action.isOrdered; });
  }
  handBack(sim, agent, Mishap::Released);
  setPace(sim, agent, 0);
}

void setPace(Simulation& sim, AgentIndex agent, float speed) {
  ownOrders(sim).isInUse = true;
  ownOrders(sim).paces[agent].given = speed;
  sim.agents.skipTicks(agent, 0);
}

void setUserData(Simulation& sim, AgentIndex agent, std::uint64_t value) {
  ownOrders(sim).userData[agent] = value;
}

void endOrderForPanic(Simulation& sim, AgentIndex agent) {
  if (isDirected(sim, agent)) {
    handBack(sim, agent, Mishap::Replaced);
  }
}

void noteBehaviorDone(Simulation& sim, AgentIndex agent) {
  settleCommand(sim, agent, ownOrders(sim).orders[agent].owesBehavior, Command::Behavior);
}

void failOrders(Simulation& sim, AgentIndex agent, Mishap mishap) {
  Order& order = ownOrders(sim).orders[agent];
  settleCommand(sim, agent, order.owesBehavior, Command::Behavior, mishap);
  if (order.kind != Command::None && order.kind != Command::Take) {
    replaceOrder(sim, agent, Command::None, mishap);
  }
}

}  // namespace throng
