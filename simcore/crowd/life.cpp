#include "simcore/crowd/life.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/errands.h"
#include "simcore/rides/rides.h"

namespace throng {
namespace {

void endLife(Simulation& sim, Slot slot) {
  leaveGroup(sim.agents, slot);
  vacateRide(sim, slot);
  --sim.sourceOf(slot).alive;
  sim.agents.interrupt(slot);
  sim.agents.reaction[slot] = {};
  sim.agents.target[slot] = {};
  sim.agents.body[slot].velocity = {0, 0};
  sim.agents.errand[slot].activity = Activity::Dead;
}

void kill(Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  stopAllActions(sim, slot);
  dropErrand(sim, slot);
  sim.report(EventKind::Died, slot);
  endLife(sim, slot);
  Vitals& vitals = sim.agents.vitals[slot];
  vitals.diedAt = sim.tick;
  sim.agents.footwork[slot].cadence = 0;
  sim.agents.footwork[slot].turnRate = 0;
  if (const std::vector<std::string>& clips = archetype.deathAnimNames; !clips.empty()) {
    vitals.deathClip =
        sim.repertoireOf(slot).rig->findClip(clips[sim.agents.random[slot].bits() % clips.size()]);
  }
}

}  // namespace

void damageAgent(Simulation& sim, Slot slot, float amount, const Focus& source) {
  float& health = sim.agents.vitals[slot].health;
  health = std::max(0.0F, health - amount);
  if (health <= 0) {
    kill(sim, slot);
  } else if (amount > 0 && hasUsableEntry(sim, slot, sim.archetypeOf(slot).takeDamageBehaviors,
                                          Trigger::Damage)) {
    alert(sim, slot, {.trigger = Trigger::Damage, .focus = source});
  }
}

void removeAgent(Simulation& sim, Slot slot, Removal cause) {
  const Index exit = cause == Removal::Reached ? sim.agents.errand[slot].destination : noIndex;
  if (sim.agents.isAlive(slot)) {
    stopAllActions(sim, slot);
    if (exit != noIndex) {
      release(sim, slot);
    } else {
      dropErrand(sim, slot);
    }
    endLife(sim, slot);
  }
  sim.report(EventKind::Removed, slot, exit).cause = cause;
  sim.agents.remove(slot);
}

void clearBodies(Simulation& sim) {
  for (const Slot slot : sim.agents.dead) {
    if (sim.agents.exists(slot) && sim.tick - sim.agents.vitals[slot].diedAt >=
                                       sim.ticksIn(sim.archetypeOf(slot).deadBodyDuration)) {
      removeAgent(sim, slot, Removal::Dead);
    }
  }
}

}  // namespace throng
