#include "simcore/crowd/lifecycle/lifecycle.h"

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/spawning.h"

namespace throng {

struct LifecycleState::Key {};

namespace {

std::vector<Vitals>& ownVitals(Simulation& sim) {
  return sim.lifecycle.edit({}).vitals;
}

void describeVitals(RowLayout& row, const Vitals& vitals) {
  row.number("health", vitals.health, 0, 1e10);
  row.deadline("diedAt", vitals.diedAt);
}

void endLife(Simulation& sim, AgentIndex agent) {
  leaveGroup(sim, agent);
  vacateSeat(sim, agent);
  uncountAgent(sim, agent);
  cancelReaction(sim, agent);
  haltBody(sim, agent);
  sim.agents.markDead(agent);
}

void killAgent(Simulation& sim, AgentIndex agent) {
  stopAllActions(sim, agent);
  dropGoal(sim, agent);
  sim.report(EventKind::Died, agent);
  failOrders(sim, agent, Mishap::Dead);
  endLife(sim, agent);
  ownVitals(sim)[agent].diedAt = sim.tick;
  playDeath(sim, agent);
}

}  // namespace

void startLife(Simulation& sim, AgentIndex agent, float health) {
  ownVitals(sim)[agent].health = health > 0 ? health : sim.archetypeOf(agent).health;
}

void damageAgent(Simulation& sim, AgentIndex agent, float amount, std::optional<Vec3> source) {
  float& health = ownVitals(sim)[agent].health;
  health = std::max(0.0F, health - amount);
  if (health <= 0) {
    killAgent(sim, agent);
  } else if (amount > 0 && hasUsableEntry(sim, agent, sim.archetypeOf(agent).takeDamageBehaviors,
                                          Trigger::Damage)) {
    alert(sim, agent,
          {.trigger = Trigger::Damage, .focus = source ? focusOnPoint(*source) : Focus()});
  }
}

void removeAgent(Simulation& sim, AgentIndex agent, Removal cause) {
  const Index exit = cause == Removal::Reached ? goalOf(sim, agent).destination : noIndex;
  if (sim.agents.isAlive(agent)) {
    stopAllActions(sim, agent);
    if (exit != noIndex) {
      releaseClaim(sim, agent);
    } else {
      dropGoal(sim, agent);
    }
    failOrders(sim, agent, Mishap::Removed);
    endLife(sim, agent);
  }
  sim.report(EventKind::Removed, agent, exit).cause = cause;
  sim.agents.remove(agent);
}

void clearBodies(Simulation& sim) {
  for (const AgentIndex agent : sim.agents.dead()) {
    const Tick lain = sim.tick - vitalsOf(sim, agent).diedAt;
    if (sim.agents.exists(agent) && !isTaken(sim, agent) &&
        lain >= sim.ticksIn(sim.archetypeOf(agent).deadBodyDuration)) {
      removeAgent(sim, agent, Removal::Dead);
    }
  }
}

void declareLifecycle(Simulation& sim) {
  sim.tables.beginSystem("lifecycle", 1);
  sim.tables.perAgent("vitals", ownVitals(sim), describeVitals);
}

void mendLifecycle(Simulation& sim, RestoreContext& /*restore*/) {
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    Tick& diedAt = ownVitals(sim)[agent].diedAt;
    diedAt = sim.agents.isAlive(agent) ? never : std::min(diedAt, sim.tick);
  });
}

}  // namespace throng
