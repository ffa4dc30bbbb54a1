#include "simcore/behavior/outbreaks.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/players/sight.h"

namespace throng {
namespace {

bool hasCaught(const Simulation& sim, Slot slot, std::uint32_t outbreak) {
  return remembers(sim.agents.memories[slot], Memory::Kind::Outbreak, outbreak, sim.tick);
}

void infect(Simulation& sim, Slot slot, const Reaction& reaction) {
  remember(sim.agents.memories[slot], Memory::Kind::Outbreak, reaction.outbreak);
  alert(sim, slot, reaction);
}

bool canPanic(const Simulation& sim, Slot slot, std::uint32_t outbreak) {
  return !sim.archetypeOf(slot).panicBehaviors.empty() && !hasCaught(sim, slot, outbreak);
}

/// A group takes fright together.
void frighten(Simulation& sim, Slot slot, const Focus& source, std::uint32_t outbreak) {
  for (const Slot member : sim.partyOf(slot)) {
    if (canPanic(sim, member, outbreak)) {
      infect(sim, member, {.trigger = Trigger::Panic, .focus = source, .outbreak = outbreak});
    }
  }
}

bool canCatch(const Simulation& sim, Slot slot, const Action& action) {
  const Trigger pending = sim.agents.reaction[slot].trigger;
  if (action.rank == Rank::Panic) {
    return pending != Trigger::Panic && !sim.agents.isPanicked(slot) &&
           canPanic(sim, slot, action.outbreak);
  }
  return pending == Trigger::None && givesWayTo(sim, slot, Rank::Casual) &&
         !hasCaught(sim, slot, action.outbreak);
}

void calm(Simulation& sim, std::uint32_t outbreak) {
  for (const Slot slot : sim.agents.living) {
    stopActions(sim, slot, [&](const Action& action) { return action.outbreak == outbreak; });
    if (sim.agents.reaction[slot].outbreak == outbreak) {
      sim.agents.reaction[slot] = {};
    }
  }
}

}  // namespace

void raiseAlarm(Simulation& sim, Vec3 position, float radius, Tick until, Index node) {
  sim.script.alarms.push_back(
      {position, radius, std::max(until, sim.tick + 1), ++sim.outbreaks, node});
}

void callOffAlarm(Simulation& sim, Index node) {
  for (const Alarm& alarm : sim.script.alarms) {
    if (alarm.node == node) {
      calm(sim, alarm.outbreak);
    }
  }
  std::erase_if(sim.script.alarms, [&](const Alarm& alarm) { return alarm.node == node; });
}

void soundAlarms(Simulation& sim) {
  for (const Alarm& alarm : sim.script.alarms) {
    if (sim.tick >= alarm.until) {
      continue;
    }
    sim.forEachAlive([&](Slot slot) {
      if (glm::distance(sim.agents.position(slot), alarm.position) <= alarm.radius) {
        frighten(sim, slot, focusOnPoint(alarm.position), alarm.outbreak);
      }
    });
  }
}

void spreadBehavior(Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (!action.isActive() || action.isTurning ||
      !sim.pack.behaviors[action.behavior].isViralBehavior) {
    return;
  }
  const Vec3 here = sim.agents.position(slot);
  sim.grid.forEachWithin(here, sim.archetypeOf(slot).awareRadius, [&](const Neighbor& other) {
    if (!canCatch(sim, other.slot, action) ||
        isWallBetween(sim, here, sim.agents.position(other.slot))) {
      return;
    }
    if (action.rank == Rank::Panic) {
      frighten(sim, other.slot, action.focus, action.outbreak);
    } else {
      infect(sim, other.slot,
             {.trigger = Trigger::Contagion,
              .focus = focusOnAgent(sim, slot),
              .outbreak = action.outbreak,
              .behavior = action.behavior});
    }
  });
}

void forgetOldNews(Simulation& sim) {
  Agents& agents = sim.agents;
  std::set<std::uint32_t> ongoing;
  for (const Slot slot : agents.living) {
    ongoing.insert({agents.action[slot].outbreak, agents.suspended[slot].outbreak,
                    agents.reaction[slot].outbreak});
  }
  // An alarm that has fallen silent is kept for as long as there is anyone to calm.
  std::erase_if(sim.script.alarms, [&](const Alarm& alarm) {
    return sim.tick >= alarm.until && !ongoing.contains(alarm.outbreak);
  });
  for (const Alarm& alarm : sim.script.alarms) {
    ongoing.insert(alarm.outbreak);
  }
  for (const Slot slot : agents.living) {
    std::erase_if(agents.memories[slot], [&](const Memory& memory) {
      return sim.tick >= memory.until ||
             (memory.kind == Memory::Kind::Outbreak && !ongoing.contains(memory.key));
    });
  }
}

}  // namespace throng
