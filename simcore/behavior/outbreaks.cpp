#include "simcore/behavior/outbreaks.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/players/sight.h"

namespace throng {
namespace {

bool hasCaught(const Simulation& sim, Slot slot, std::uint32_t outbreak) {
  return sim.agents.memories.holds(slot, Memory::Kind::Outbreak, outbreak, sim.tick);
}

void infect(Simulation& sim, Slot slot, const Reaction& reaction) {
  sim.agents.memories.add(slot, {Memory::Kind::Outbreak, reaction.outbreak});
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

template <class Visit>
void forEachCatcher(const Simulation& sim, Slot slot, Visit visit) {
  const Action& action = sim.agents.action[slot];
  if (!action.isActive() || action.isTurning ||
      !sim.pack.behaviors[action.behavior].isViralBehavior ||
      !sim.isTurnOf(slot, sim.archetypeOf(slot).awareUpdateInterval)) {
    return;
  }
  const Vec3 here = sim.agents.position(slot);
  sim.grid.forEachWithin(here, sim.archetypeOf(slot).awareRadius, [&](const Neighbor& other) {
    if (canCatch(sim, other.slot, action) &&
        !isWallBetween(sim, here, sim.agents.position(other.slot))) {
      visit(other.slot);
    }
  });
}

void passOn(Simulation& sim, Slot slot, Slot other) {
  const Action& action = sim.agents.action[slot];
  if (action.rank == Rank::Panic) {
    frighten(sim, other, action.focus, action.outbreak);
  } else {
    infect(sim, other,
           {.trigger = Trigger::Contagion,
            .focus = focusOnAgent(sim, slot),
            .outbreak = action.outbreak,
            .behavior = action.behavior});
  }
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
    sim.forEachAliveWho(
        [&](Slot slot) {
          return glm::distance(sim.agents.position(slot), alarm.position) <= alarm.radius &&
                 std::ranges::any_of(sim.partyOf(slot), [&](Slot mate) {
                   return canPanic(sim, mate, alarm.outbreak);
                 });
        },
        [&](Slot slot) { frighten(sim, slot, focusOnPoint(alarm.position), alarm.outbreak); });
  }
}

void spreadBehaviors(Simulation& sim) {
  if (std::ranges::none_of(sim.pack.behaviors, &Behavior::isViralBehavior)) {
    return;
  }
  sim.forEachAliveWho(
      [&](Slot slot) {
        bool isCaught = false;
        forEachCatcher(sim, slot, [&](Slot /*other*/) { isCaught = true; });
        return isCaught;
      },
      [&](Slot slot) { forEachCatcher(sim, slot, [&](Slot other) { passOn(sim, slot, other); }); });
}

void forgetOldNews(Simulation& sim) {
  Agents& agents = sim.agents;
  std::pmr::set<std::uint32_t> ongoing(sim.scratch.memory());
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
    agents.memories.forgetIf(slot, [&](const Memory& memory) {
      return sim.tick >= memory.until ||
             (memory.kind == Memory::Kind::Outbreak && !ongoing.contains(memory.key));
    });
  }
}

}  // namespace throng
