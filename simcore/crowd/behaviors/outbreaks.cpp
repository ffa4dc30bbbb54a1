#include <set>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {
namespace {

bool hasCaught(const Simulation& sim, AgentIndex agent, std::uint32_t outbreak) {
  return sim.behaviors->caught.holds(agent, static_cast<Index>(outbreak), sim.tick);
}

void infect(Simulation& sim, AgentIndex agent, const Reaction& reaction) {
  ownBehaviors(sim).caught.add(agent, {static_cast<Index>(reaction.outbreak)});
  alert(sim, agent, reaction);
}

bool canPanic(const Simulation& sim, AgentIndex agent, std::uint32_t outbreak) {
  return !sim.archetypeOf(agent).panicBehaviors.empty() && !hasCaught(sim, agent, outbreak);
}

/// A group takes fright together.
void frighten(Simulation& sim, AgentIndex agent, const Focus& source, std::uint32_t outbreak,
              std::uint32_t raising = 0) {
  for (const AgentIndex member : partyOf(sim, agent)) {
    if (canPanic(sim, member, outbreak)) {
      infect(
          sim, member,
          {.trigger = Trigger::Panic, .focus = source, .outbreak = outbreak, .raising = raising});
    }
  }
}

bool canCatch(const Simulation& sim, AgentIndex agent, const Action& action) {
  const Trigger pending = reactionOf(sim, agent).trigger;
  if (action.rank == Rank::Panic) {
    return pending != Trigger::Panic && !isPanicked(sim, agent) &&
           canPanic(sim, agent, action.outbreak);
  }
  return pending == Trigger::None && givesWayTo(sim, agent, Rank::Casual) &&
         !hasCaught(sim, agent, action.outbreak);
}

/// Visits those who would catch the agent's action in this tick.
template <class Visit>
void forEachCatcher(const Simulation& sim, AgentIndex agent, Visit visit) {
  const Action& action = actionOf(sim, agent);
  if (!action.isActive() || action.isTurning || !behaviorOf(sim, action).isViralBehavior ||
      !sim.isTurnOf(agent, sim.archetypeOf(agent).awareUpdateInterval)) {
    return;
  }
  // Newcomers would keep a panic going for ever, long after its cause.
  if (action.raising != 0 && !isLasting(sim, action.raising, 3)) {
    return;
  }
  const Vec3 here = positionOf(sim, agent);
  sim.grid.forEachWithin(here, sim.archetypeOf(agent).awareRadius, [&](const Neighbor& other) {
    if (canCatch(sim, other.agent, action) &&
        !isWallBetween(sim, here, positionOf(sim, other.agent))) {
      visit(other.agent);
    }
  });
}

void passOn(Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Action& action = actionOf(sim, agent);
  if (action.rank == Rank::Panic) {
    frighten(sim, other, action.focus, action.outbreak, action.raising);
  } else {
    infect(sim, other,
           {.trigger = Trigger::Contagion,
            .focus = focusOnAgent(sim, agent),
            .outbreak = action.outbreak,
            .behavior = action.behavior,
            .raising = action.raising});
  }
}

void calm(Simulation& sim, std::uint32_t outbreak) {
  forEachAlive(sim, [&](AgentIndex agent) {
    stopActions(sim, agent, [&](const Action& action) { return action.outbreak == outbreak; });
    if (reactionOf(sim, agent).outbreak == outbreak) {
      cancelReaction(sim, agent);
    }
  });
}

void soundAlarm(Simulation& sim, const Alarm& alarm) {
  const auto canTakeFright = [&](AgentIndex mate) { return canPanic(sim, mate, alarm.outbreak); };
  forEachAliveWho(
      sim,
      [&](AgentIndex agent) {
        return glm::distance(positionOf(sim, agent), alarm.position) <= alarm.radius &&
               std::ranges::any_of(partyOf(sim, agent), canTakeFright);
      },
      [&](AgentIndex agent) {
        frighten(sim, agent, focusOnPoint(alarm.position), alarm.outbreak);
      });
}

}  // namespace

const Action* panicOf(const Simulation& sim, const Party& party) {
  for (const AgentIndex member : party) {
    if (const Action* panic = panicOf(sim, member)) {
      return panic;
    }
  }
  return nullptr;
}

bool takeFlight(Simulation& sim, AgentIndex agent) {
  Action& panic = changeAction(sim, agent);
  const bool isFirst = std::ranges::none_of(partyOf(sim, agent), [&](AgentIndex mate) {
    const Action* other = panicOf(sim, mate);
    return other != nullptr && other->hasTakenFlight && other->outbreak == panic.outbreak;
  });
  panic.hasTakenFlight = true;
  return isFirst;
}

std::uint32_t newOutbreak(Simulation& sim) {
  return ++ownBehaviors(sim).outbreakCount;
}

void raiseAlarm(Simulation& sim, Vec3 position, float radius, Tick until, Index node) {
  ownBehaviors(sim).alarms.push_back(
      {position, radius, std::max(until, sim.tick + 1), newOutbreak(sim), node});
}

bool isAlarmSounding(const Simulation& sim, Index node) {
  return std::ranges::any_of(sim.behaviors->alarms, [&](const Alarm& alarm) {
    return alarm.node == node && sim.tick < alarm.until;
  });
}

void callOffAlarm(Simulation& sim, Index node) {
  for (const Alarm& alarm : sim.behaviors->alarms) {
    if (alarm.node == node) {
      calm(sim, alarm.outbreak);
    }
  }
  std::erase_if(ownBehaviors(sim).alarms, [&](const Alarm& alarm) { return alarm.node == node; });
}

void soundAlarms(Simulation& sim) {
  for (const Alarm& alarm : sim.behaviors->alarms) {
    if (sim.tick < alarm.until) {
      soundAlarm(sim, alarm);
    }
  }
}

void spreadBehaviors(Simulation& sim) {
  if (std::ranges::none_of(sim.pack.behaviors, &Behavior::isViralBehavior)) {
    return;
  }
  forEachAliveWho(
      sim,
      [&](AgentIndex agent) {
        bool isCaught = false;
        forEachCatcher(sim, agent, [&](AgentIndex /*other*/) { isCaught = true; });
        return isCaught;
      },
      [&](AgentIndex agent) {
        forEachCatcher(sim, agent, [&](AgentIndex other) { passOn(sim, agent, other); });
      });
}

void forgetOldOutbreaks(Simulation& sim) {
  BehaviorState& own = ownBehaviors(sim);
  std::pmr::set<std::uint32_t> ongoing(sim.scratch.memory());
  forEachAlive(sim, [&](AgentIndex agent) {
    ongoing.insert({own.actions[agent].outbreak, own.suspended[agent].outbreak,
                    own.reactions[agent].outbreak});
  });
  // An alarm that has fallen silent is kept for as long as there is anyone to calm.
  std::erase_if(own.alarms, [&](const Alarm& alarm) {
    return sim.tick >= alarm.until && !ongoing.contains(alarm.outbreak);
  });
  for (const Alarm& alarm : own.alarms) {
    ongoing.insert(alarm.outbreak);
  }
  forEachAlive(sim, [&](AgentIndex agent) {
    own.caught.forgetIf(agent, [&](const AgentMemories::Memory& memory) {
      return !ongoing.contains(static_cast<std::uint32_t>(memory.key));
    });
  });
  own.met.forgetExpired(sim.tick);
}

}  // namespace throng
