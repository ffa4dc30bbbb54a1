#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"

namespace throng {
namespace {

bool isIdle(const Simulation& sim, AgentIndex agent) {
  return reactionOf(sim, agent).trigger == Trigger::None && givesWayTo(sim, agent, Rank::Casual);
}

/// `leastCosine` is that of the widest angle from straight ahead.
bool looksToward(const Simulation& sim, AgentIndex agent, Vec3 point, float leastCosine) {
  const Vec2 toward = unitOr(flat(point - positionOf(sim, agent)), {0, 0});
  return glm::dot(stanceOf(sim, agent).facing, toward) >= leastCosine;
}

bool areFaceToFace(const Simulation& sim, AgentIndex a, AgentIndex b) {
  constexpr float cosineOf45 = 0.7071F;
  const Vec3 first = positionOf(sim, a);
  const Vec3 second = positionOf(sim, b);
  return looksToward(sim, a, second, cosineOf45) && looksToward(sim, b, first, cosineOf45) &&
         !isWallBetween(sim, first, second);
}

bool hasMet(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  return sim.behaviors->met.holds(agent, static_cast<Index>(sim.identityOf(other).number),
                                  sim.tick);
}

/// The memory runs out unless the next look round renews it. The two have then parted.
AgentMemories::Memory memoryOfMeeting(const Simulation& sim, AgentIndex agent, AgentIndex other) {
  return {static_cast<Index>(sim.identityOf(other).number),
          sim.tick + sim.archetypeOf(agent).awareUpdateInterval + 1};
}

void meet(Simulation& sim, AgentIndex agent, AgentIndex other) {
  const Archetype& archetype = sim.archetypeOf(agent);
  const float distance = glm::distance(flat(positionOf(sim, agent)), flat(positionOf(sim, other)));
  if (distance <= archetype.awareRadius && isIdle(sim, agent) && !hasMet(sim, agent, other) &&
      hasUsableEntry(sim, agent, archetype.encounterAgentBehaviors, Trigger::Encounter)) {
    ownBehaviors(sim).met.add(agent, memoryOfMeeting(sim, agent, other));
    alert(sim, agent, {.trigger = Trigger::Encounter, .focus = focusOnAgent(sim, other)});
  }
}

/// Returns the nearest stranger who has come face to face with the agent, or `noIndex`.
AgentIndex noticeEncounters(Simulation& sim, AgentIndex agent) {
  constexpr float partingMargin = 0.5F;
  const Vec3 here = positionOf(sim, agent);
  const std::uint32_t group = bodyOf(sim, agent).group;
  float nearest = sim.archetypeOf(agent).awareRadius;
  AgentIndex partner = noIndex;
  sim.grid.forEachWithin(here, nearest + partingMargin, [&](const Neighbor& other) {
    const float distance = glm::distance(flat(here), other.position);
    const bool isStranger = other.agent != agent && (group == 0 || other.group != group);
    if (hasMet(sim, agent, other.agent)) {
      ownBehaviors(sim).met.renew(agent, memoryOfMeeting(sim, agent, other.agent));
    } else if (isStranger && distance < nearest && isIdle(sim, agent) &&
               areFaceToFace(sim, agent, other.agent)) {
      nearest = distance;
      partner = other.agent;
    }
  });
  return partner;
}

float meanPaceAround(const Simulation& sim, AgentIndex agent) {
  const Vec2 direction = bodyOf(sim, agent).intent.direction;
  int count = 0;
  float speeds = 0;
  const auto add = [&](const Neighbor& other) {
    if (other.agent != agent && glm::dot(direction, other.direction) > 0.5F) {
      ++count;
      speeds += glm::length(other.velocity);
    }
  };
  sim.grid.forEachWithin(positionOf(sim, agent), sim.archetypeOf(agent).awareRadius, add);
  return count > 0 ? speeds / static_cast<float>(count) : 0;
}

Index noticePlayer(const Simulation& sim, AgentIndex agent) {
  if (!isIdle(sim, agent) ||
      !hasUsableEntry(sim, agent, sim.archetypeOf(agent).seePlayerBehaviors, Trigger::SeePlayer)) {
    return noIndex;
  }
  const auto players = playersOf(sim);
  const auto seen = std::ranges::find_if(players, [&](const PlayerState& player) {
    return looksToward(sim, agent, player.position, 0) &&
           hasSightLine(sim, player, feetOf(sim, agent), headHeightOf(sim, agent));
  });
  return seen != players.end() ? static_cast<Index>(seen - players.begin()) : noIndex;
}

bool actsAtRandom(const Archetype& archetype) {
  return !archetype.randomBehaviors.empty() && archetype.randomBehaviorInterval > 0;
}

bool looksAround(const Archetype& archetype) {
  return !archetype.encounterAgentBehaviors.empty() || archetype.matchVelStrength > 0 ||
         !archetype.seePlayerBehaviors.empty() || actsAtRandom(archetype);
}

void actAtRandom(Simulation& sim, AgentIndex agent) {
  const Archetype& archetype = sim.archetypeOf(agent);
  const float wait = archetype.randomBehaviorInterval * sim.randomOf(agent).between(0.2F, 1.8F);
  Tick& due = ownBehaviors(sim).awareness[agent].randomAt;
  const bool isFirst = std::exchange(due, sim.after(wait)) == never;
  if (!isFirst && exposureOf(sim, agent).isSeen && isIdle(sim, agent)) {
    drawBehavior(sim, agent, archetype.randomBehaviors,
                 {.trigger = Trigger::Random, .focus = focusOnNearestPlayer(sim, agent)});
  }
}

/// What an agent has noticed, and may act on.
struct Noticed {
  AgentIndex stranger = noIndex;
  Index player = noIndex;
  bool isRestless = false;

  bool operator==(const Noticed&) const = default;
};

/// Writes only the agent's own row, and gives the same result when it is called twice.
Noticed notice(Simulation& sim, AgentIndex agent) {
  const Archetype& archetype = sim.archetypeOf(agent);
  Awareness& awareness = ownBehaviors(sim).awareness[agent];
  Noticed noticed;
  if (sim.isTurnOf(agent, archetype.awareUpdateInterval)) {
    if (!archetype.encounterAgentBehaviors.empty() && mindsOthers(sim, agent)) {
      noticed.stranger = noticeEncounters(sim, agent);
    }
    const bool matchesPace = archetype.matchVelStrength > 0 && mindsOthers(sim, agent);
    awareness.paceNearby = matchesPace ? meanPaceAround(sim, agent) : 0;
  }
  if (!archetype.seePlayerBehaviors.empty() && !sim.isInPreRoll() &&
      sim.tick >= awareness.seePlayerAt && sim.isTurnOf(agent, sim.ticksIn(0.25F))) {
    noticed.player = noticePlayer(sim, agent);
  }
  noticed.isRestless =
      actsAtRandom(archetype) && (awareness.randomAt == never || sim.tick >= awareness.randomAt);
  return noticed;
}

void actOn(Simulation& sim, AgentIndex agent, const Noticed& noticed) {
  if (noticed.stranger != noIndex) {
    meet(sim, agent, noticed.stranger);
    meet(sim, noticed.stranger, agent);
  }
  if (noticed.player != noIndex) {
    alert(sim, agent, {.trigger = Trigger::SeePlayer, .focus = focusOnPlayer(sim, noticed.player)});
  }
  if (noticed.isRestless) {
    actAtRandom(sim, agent);
  }
}

}  // namespace

void lookAround(Simulation& sim) {
  if (std::ranges::any_of(sim.pack.archetypes, looksAround)) {
    // Those who act look again first, because an older agent may have just met them.
    forEachAliveWho(
        sim, [&](AgentIndex agent) { return notice(sim, agent) != Noticed(); },
        [&](AgentIndex agent) { actOn(sim, agent, notice(sim, agent)); });
  }
}

}  // namespace throng
