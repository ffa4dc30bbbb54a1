#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/stimuli/internal.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

/// The seconds between one look round a raising and the next.
constexpr float lookPeriod = 0.2F;

Index keyOfBand(const Raising& raising, Index band) {
  return static_cast<Index>(Hasher().add(raising.number).add(raising.since).add(band).value() >>
                            33U);
}

void remember(Simulation& sim, AgentIndex agent, const Raising& raising, Index band) {
  ownStimuli(sim).noticed.add(agent, {keyOfBand(raising, band), sim.after(10)});
}

/// Returns the nearest band that the agent has had its turn at, or `noIndex`.
Index nearestBandKnown(const Simulation& sim, AgentIndex agent, const Raising& raising,
                       Index bands) {
  for (Index band = 0; band < bands; ++band) {
    if (sim.stimuli->noticed.holds(agent, keyOfBand(raising, band), sim.tick)) {
      return band;
    }
  }
  return noIndex;
}

/// Whether the agent is free for a raising, which it is not while an equal one holds it.
bool isOpenTo(const Simulation& sim, AgentIndex agent, const Raising& raising) {
  const Reaction& pending = reactionOf(sim, agent);
  const auto outweighs = [&](std::uint32_t number) {
    const Raising* other = findRaising(sim, number);
    return other != nullptr && other != &raising &&
           stimulusOf(sim, *other).strength >= stimulusOf(sim, raising).strength;
  };
  return givesWayTo(sim, agent, Rank::Reaction) && pending.trigger != Trigger::Panic &&
         pending.raising != raising.number && !outweighs(pending.raising) &&
         !outweighs(actionOf(sim, agent).raising);
}

bool areOthersLooking(const Simulation& sim, AgentIndex agent, const Raising& raising) {
  constexpr float reach = 5;
  constexpr float chanceForEach = 0.1F;
  float chance = 0;
  sim.grid.forEachWithin(positionOf(sim, agent), reach, [&](const Neighbor& other) {
    chance += actionOf(sim, other.agent).raising == raising.number ? chanceForEach : 0;
  });
  return sim.whimOf(agent, Hasher().add(raising.number).add(sim.tick).value()) < chance;
}

bool looksThatWay(const Simulation& sim, AgentIndex agent, const Raising& raising) {
  constexpr float cornerOfTheEye = -0.17F;  // The cosine of 100 degrees.
  const Vec2 offset = flat(raising.source.point - positionOf(sim, agent));
  return lengthSquared(offset) < square(2) ||
         glm::dot(stanceOf(sim, agent).facing, glm::normalize(offset)) > cornerOfTheEye;
}

void notice(Simulation& sim, AgentIndex agent, const Raising& raising) {
  const auto bands = bandsFor(sim.pack, raising.stimulus, sim.identityOf(agent).archetype);
  const float distance = glm::distance(positionOf(sim, agent), raising.source.point);
  const auto band = static_cast<Index>(
      std::ranges::lower_bound(bands, distance, {}, &StimulusBand::distance) - bands.begin());
  if (band == std::ssize(bands)) {
    return;
  }
  const Action& action = actionOf(sim, agent);
  const bool isDrawnIn = action.isActive() && action.raising == raising.number &&
                         sim.pack.behaviors[action.behavior]->approachesFocus();
  // One who walks in by its own choice is not turned back by the nearer bands.
  const Index known =
      isDrawnIn ? 0 : nearestBandKnown(sim, agent, raising, static_cast<Index>(bands.size()));
  if (known != noIndex) {
    remember(sim, agent, raising, known);
  }
  // Companions are of one mind.
  const float interest =
      sim.whimOf(partyOf(sim, agent).leader(), Hasher().add(raising.number).add(band).value());
  if ((known != noIndex && known <= band) || interest >= bands[band].share ||
      bands[band].behaviors.empty() || !isOpenTo(sim, agent, raising)) {
    return;
  }
  const Stimulus& stimulus = stimulusOf(sim, raising);
  const bool needsSight = stimulus.sense == Stimulus::Sense::Sight;
  const bool isHearsay = needsSight && !looksThatWay(sim, agent, raising);
  if ((isHearsay && !areOthersLooking(sim, agent, raising)) ||
      (needsSight && isWallBetween(sim, positionOf(sim, agent), raising.source.point))) {
    return;
  }
  remember(sim, agent, raising, band);
  alert(sim, agent,
        {.trigger = Trigger::Stimulus,
         .due = sim.after(sim.randomOf(agent).between(stimulus.delay.low, stimulus.delay.high)),
         .focus = raising.source,
         .outbreak = raising.number,
         .raising = raising.number,
         .band = band,
         .distance = distance,
         .isHearsay = isHearsay});
}

/// Returns the reach of the farthest band that any archetype has for a stimulus.
float widestReachOf(const Pack& pack, Index stimulus) {
  float reach = 0;
  for (Index archetype = 0; archetype < std::ssize(pack.archetypes); ++archetype) {
    if (const auto bands = bandsFor(pack, stimulus, archetype); !bands.empty()) {
      reach = std::max(reach, bands.back().distance);
    }
  }
  return reach;
}

void alertThoseNear(Simulation& sim, const Raising& raising) {
  const AgentIndex source = sim.agents.findLiving(raising.source.agent);
  const AgentIndex sourcesLeader = source != noIndex ? partyOf(sim, source).leader() : noIndex;
  sim.grid.forEachOnAnyFloor(flat(raising.source.point), widestReachOf(sim.pack, raising.stimulus),
                             [&](const Neighbor& other) {
                               if (partyOf(sim, other.agent).leader() != sourcesLeader) {
                                 notice(sim, other.agent, raising);
                               }
                             });
}

/// Those who were on their way into a frightening place think again as they come near it.
void turnBackThoseNear(Simulation& sim, const Raising& raising) {
  constexpr float margin = 5;
  sim.grid.forEachOnAnyFloor(
      flat(raising.source.point), stimulusOf(sim, raising).avoidedRadius() + margin,
      [&](const Neighbor& other) { turnBackIfFrightened(sim, other.agent); });
}

}  // namespace

void spreadStimuli(Simulation& sim) {
  if (sim.pack.stimuli.empty()) {
    return;
  }
  followSources(sim);
  // Turning someone back can resume a behaviour that raises a stimulus, and so add to the list.
  for (std::size_t index = 0; index < raisingsOf(sim).size(); ++index) {
    const Raising& raising = raisingsOf(sim)[index];
    const Tick age = sim.tick - raising.since;
    // One that is raised after this phase is first looked at in the next tick.
    if ((age <= 1 && !raising.isCutShort) ||
        (sim.tick < raising.until && age % sim.ticksIn(lookPeriod) == 0)) {
      alertThoseNear(sim, raising);
    }
    if (stimulusOf(sim, raising).avoidFor > 0 && age % sim.ticksIn(1) == 0) {
      turnBackThoseNear(sim, Raising(raising));
    }
  }
  if (sim.tick % sim.ticksIn(10) == 0) {
    ownStimuli(sim).noticed.forgetExpired(sim.tick);
  }
}

}  // namespace throng
