#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/stimuli/internal.h"
#include "simcore/crowd/tables/restore.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

/// Beyond this many, the oldest is dropped.
constexpr std::size_t mostRaisings = 256;
/// The most seconds that anyone takes to see that a stimulus is over.
constexpr float longestLag = 2;

bool isSameSource(const Focus& one, const Focus& other) {
  return one.agent == other.agent && one.player == other.player &&
         (one.agent.isSet() || one.player != noIndex || glm::distance(one.point, other.point) < 1);
}

bool hasSeenItEnd(const Simulation& sim, AgentIndex agent, const Raising& raising) {
  return hasBeenOverFor(sim, raising,
                        longestLag * (0.1F + 0.9F * sim.whimOf(agent, raising.number)));
}

/// `timidity` is from 0 for the first to come back to 1 for the last.
bool isStillFrightening(const Simulation& sim, const Raising& raising, float timidity) {
  const float seconds = stimulusOf(sim, raising).avoidFor;
  return seconds > 0 && !hasBeenOverFor(sim, raising, seconds * (0.5F + 0.5F * timidity));
}

bool isInAvoidedGround(const Simulation& sim, const Raising& raising, Vec3 point) {
  return glm::distance(point, raising.source.point) < stimulusOf(sim, raising).avoidedRadius();
}

void cutShort(const Simulation& sim, Raising& raising) {
  if (sim.tick < raising.until) {
    raising.until = sim.tick;
    raising.isCutShort = true;
  }
}

void describeRaising(RowLayout& row, const Raising& raising) {
  row.bits("number", raising.number);
  row.object("stimulus", raising.stimulus, IdList::Stimuli);
  row.nested("source", raising.source, describeFocus);
  row.time("since", raising.since);
  row.deadline("until", raising.until);
  row.flag("isCutShort", raising.isCutShort);
  row.object("node", raising.node, IdList::Nodes);
}

}  // namespace

const Raising* findRaising(const Simulation& sim, std::uint32_t number) {
  const auto raisings = raisingsOf(sim);
  const auto found =
      number != 0 ? std::ranges::find(raisings, number, &Raising::number) : raisings.end();
  return found != raisings.end() ? &*found : nullptr;
}

bool isLasting(const Simulation& sim, std::uint32_t number, float grace) {
  const Raising* raising = findRaising(sim, number);
  return raising != nullptr && !hasBeenOverFor(sim, *raising, grace);
}

bool hasPassedFor(const Simulation& sim, AgentIndex agent, std::uint32_t number) {
  constexpr float margin = 3;
  const Raising* raising = findRaising(sim, number);
  if (raising == nullptr || hasSeenItEnd(sim, agent, *raising)) {
    return number != 0;
  }
  const auto bands = bandsFor(sim.pack, raising->stimulus, sim.identityOf(agent).archetype);
  const bool canMoveOff = raising->source.agent.isSet() || raising->source.player != noIndex;
  return bands.empty() ||
         (canMoveOff && glm::distance(positionOf(sim, agent), raising->source.point) >
                            bands.back().distance + margin);
}

bool isCalledOff(const Simulation& sim, AgentIndex agent, std::uint32_t number) {
  const Raising* raising = findRaising(sim, number);
  return raising != nullptr && raising->isCutShort && hasSeenItEnd(sim, agent, *raising);
}

bool keepsAwayFrom(const Simulation& sim, AgentIndex agent, const Raising& raising) {
  return isStillFrightening(sim, raising, sim.whimOf(agent, raising.number)) &&
         !hasDuty(sim, agent) && !isPanicked(sim, agent) &&
         raising.source.agent != sim.agents.handleOf(agent) &&
         !bandsFor(sim.pack, raising.stimulus, sim.identityOf(agent).archetype).empty();
}

const Raising* frightAt(const Simulation& sim, AgentIndex agent, Vec3 point) {
  for (const Raising& raising : raisingsOf(sim)) {
    if (isInAvoidedGround(sim, raising, point) && keepsAwayFrom(sim, agent, raising)) {
      return &raising;
    }
  }
  return nullptr;
}

bool isTooFrighteningToSpawn(const Simulation& sim, Vec3 point) {
  return std::ranges::any_of(raisingsOf(sim), [&](const Raising& raising) {
    const Vec2 patch = glm::floor(flat(point) / 4.0F);
    return isInAvoidedGround(sim, raising, point) &&
           isStillFrightening(sim, raising, Random(Hasher().add(patch).value()).between(0.5F, 1));
  });
}

void raiseStimulus(Simulation& sim, Index stimulus, const Focus& source, Index node) {
  std::vector<Raising>& raisings = ownStimuli(sim).raisings;
  const float duration = sim.pack.stimuli[stimulus].duration;
  const Tick until = duration > 0 ? std::max(sim.after(duration), sim.tick + 1) : never;
  for (Raising& raising : raisings) {
    if (raising.stimulus == stimulus && sim.tick < raising.until &&
        isSameSource(raising.source, source)) {
      // A second shot startles those who had got over the first.
      raising.since =
          until != never && sim.secondsSince(raising.since) > 3 ? sim.tick : raising.since;
      raising.source = source;
      raising.until = until;
      raising.node = node != noIndex ? node : raising.node;
      return;
    }
  }
  if (raisings.size() >= mostRaisings) {
    raisings.erase(std::ranges::min_element(raisings, {}, &Raising::until));
  }
  raisings.push_back({newOutbreak(sim), stimulus, source, sim.tick, until, false, node});
}

void stopStimuli(Simulation& sim, const std::function<bool(const Raising&)>& isToStop) {
  for (Raising& raising : ownStimuli(sim).raisings) {
    if (isToStop(raising)) {
      cutShort(sim, raising);
    }
  }
}

void raiseFromBehavior(Simulation& sim, AgentIndex agent, Index stimulus) {
  if (stimulus == noIndex) {
    return;
  }
  const Focus source = focusOnAgent(sim, agent);
  // A performer who goes straight into the next act keeps the audience.
  for (Raising& raising : ownStimuli(sim).raisings) {
    if (raising.stimulus == stimulus && raising.source.agent == source.agent &&
        raising.isCutShort && !hasBeenOverFor(sim, raising, 0.1F * longestLag)) {
      raising.until = never;
      raising.isCutShort = false;
    }
  }
  raiseStimulus(sim, stimulus, source);
}

void stopFromBehavior(Simulation& sim, AgentIndex agent, Index stimulus) {
  for (Raising& raising : ownStimuli(sim).raisings) {
    if (raising.stimulus == stimulus && raising.until == never &&
        raising.source.agent == sim.agents.handleOf(agent)) {
      cutShort(sim, raising);
    }
  }
}

void followSources(Simulation& sim) {
  std::vector<Raising>& raisings = ownStimuli(sim).raisings;
  for (Raising& raising : raisings) {
    Focus& source = raising.source;
    const bool hasGone = source.agent.isSet() ? sim.agents.find(source.agent) == noIndex
                                              : source.player >= std::ssize(playersOf(sim));
    if (hasGone && raising.until == never) {
      cutShort(sim, raising);
    } else if (sim.tick < raising.until) {
      followFocus(sim, source);
    }
  }
  std::erase_if(raisings, [&](const Raising& raising) {
    const Stimulus& stimulus = stimulusOf(sim, raising);
    return hasBeenOverFor(sim, raising,
                          std::max(stimulus.avoidFor, stimulus.delay.high + 2 * longestLag));
  });
}

void declareStimuli(Simulation& sim) {
  if (!sim.pack.stimuli.empty()) {
    sim.tables.beginSystem("stimuli", 1);
    sim.tables.list("raisings", ownStimuli(sim).raisings, describeRaising);
    sim.tables.memories("noticed", ownStimuli(sim).noticed);
  }
}

void mendStimuli(Simulation& sim, RestoreContext& restore) {
  std::vector<Raising>& raisings = ownStimuli(sim).raisings;
  for (Raising& raising : raisings) {
    // Nothing could stop the raising of a node that has gone.
    if (restore.isLost(raising.node)) {
      cutShort(sim, raising);
    } else if (!restore.isSamePack && raising.stimulus != noIndex && raising.until == never &&
               stimulusOf(sim, raising).duration > 0) {
      raising.until = sim.after(stimulusOf(sim, raising).duration);
    }
  }
  std::erase_if(raisings, [](const Raising& raising) { return raising.stimulus == noIndex; });
}

}  // namespace throng
