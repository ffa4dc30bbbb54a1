#include "simcore/behavior/awareness.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/players/players.h"
#include "simcore/players/sight.h"

namespace throng {
namespace {

bool isIdle(const Simulation& sim, Slot slot) {
  return sim.agents.reaction[slot].trigger == Trigger::None && givesWayTo(sim, slot, Rank::Casual);
}

/// `leastCosine` is of the widest angle from straight ahead.
bool looksToward(const Simulation& sim, Slot slot, Vec3 point, float leastCosine) {
  const Vec2 toward = unitOr(flat(point - sim.agents.position(slot)), {0, 0});
  return glm::dot(sim.agents.stance[slot].facing, toward) >= leastCosine;
}

bool areFaceToFace(const Simulation& sim, Slot a, Slot b) {
  constexpr float cosineOf45 = 0.7071F;
  const Vec3 first = sim.agents.position(a);
  const Vec3 second = sim.agents.position(b);
  return looksToward(sim, a, second, cosineOf45) && looksToward(sim, b, first, cosineOf45) &&
         !isWallBetween(sim, first, second);
}

bool hasMet(const Simulation& sim, Slot slot, Slot other) {
  return sim.agents.memories.holds(slot, Memory::Kind::Met, sim.agents.identity[other].number,
                                   sim.tick);
}

/// The memory runs out unless the next look round renews it, and that is what parting is.
Memory memoryOfMeeting(const Simulation& sim, Slot slot, Slot other) {
  return {Memory::Kind::Met, sim.agents.identity[other].number,
          sim.tick + sim.archetypeOf(slot).awareUpdateInterval + 1};
}

void meet(Simulation& sim, Slot slot, Slot other) {
  const Archetype& archetype = sim.archetypeOf(slot);
  const float distance =
      glm::distance(flat(sim.agents.position(slot)), flat(sim.agents.position(other)));
  if (distance <= archetype.awareRadius && isIdle(sim, slot) && !hasMet(sim, slot, other) &&
      hasUsableEntry(sim, slot, archetype.encounterAgentBehaviors, Trigger::Encounter)) {
    sim.agents.memories.add(slot, memoryOfMeeting(sim, slot, other));
    alert(sim, slot, {.trigger = Trigger::Encounter, .focus = focusOnAgent(sim, other)});
  }
}

/// Gives the nearest stranger who has come face to face with the agent, if there is one.
Slot noticeEncounters(Simulation& sim, Slot slot) {
  constexpr float partingMargin = 0.5F;
  const Vec3 here = sim.agents.position(slot);
  const std::uint32_t group = sim.agents.body[slot].group;
  float nearest = sim.archetypeOf(slot).awareRadius;
  Slot partner = noIndex;
  sim.grid.forEachWithin(here, nearest + partingMargin, [&](const Neighbor& other) {
    const float distance = glm::distance(flat(here), other.position);
    const bool isStranger = other.slot != slot && (group == 0 || other.group != group);
    if (hasMet(sim, slot, other.slot)) {
      sim.agents.memories.renew(slot, memoryOfMeeting(sim, slot, other.slot));
    } else if (isStranger && distance < nearest && isIdle(sim, slot) &&
               areFaceToFace(sim, slot, other.slot)) {
      nearest = distance;
      partner = other.slot;
    }
  });
  return partner;
}

void noticePace(Simulation& sim, Slot slot) {
  const Vec2 direction = sim.agents.body[slot].intent.direction;
  int count = 0;
  float speeds = 0;
  sim.grid.forEachWithin(sim.agents.position(slot), sim.archetypeOf(slot).awareRadius,
                         [&](const Neighbor& other) {
                           if (other.slot != slot && glm::dot(direction, other.direction) > 0.5F) {
                             ++count;
                             speeds += glm::length(other.velocity);
                           }
                         });
  sim.agents.awareness[slot].paceNearby = count > 0 ? speeds / static_cast<float>(count) : 0;
}

Index noticePlayer(const Simulation& sim, Slot slot) {
  if (!isIdle(sim, slot) ||
      !hasUsableEntry(sim, slot, sim.archetypeOf(slot).seePlayerBehaviors, Trigger::SeePlayer)) {
    return noIndex;
  }
  const auto seen = std::ranges::find_if(sim.players, [&](const PlayerState& player) {
    return looksToward(sim, slot, player.position, 0) &&
           hasSightLine(sim, player, sim.feetOf(slot), headHeightOf(sim, slot));
  });
  return seen != sim.players.end() ? static_cast<Index>(seen - sim.players.begin()) : noIndex;
}

bool actsAtRandom(const Archetype& archetype) {
  return !archetype.randomBehaviors.empty() && archetype.randomBehaviorInterval > 0;
}

bool looksAround(const Archetype& archetype) {
  return !archetype.encounterAgentBehaviors.empty() || archetype.matchVelStrength > 0 ||
         !archetype.seePlayerBehaviors.empty() || actsAtRandom(archetype);
}

void actAtRandom(Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  const float wait = archetype.randomBehaviorInterval * sim.agents.random[slot].between(0.2F, 1.8F);
  const bool isFirst = std::exchange(sim.agents.awareness[slot].randomAt, sim.after(wait)) == never;
  if (!isFirst && sim.agents.exposure[slot].isSeen && isIdle(sim, slot)) {
    drawBehavior(sim, slot, archetype.randomBehaviors,
                 {.trigger = Trigger::Random, .focus = focusOnNearestPlayer(sim, slot)});
  }
}

/// What an agent has noticed, and may act on.
struct Notice {
  Slot stranger = noIndex;
  Index player = noIndex;
  bool isRestless = false;

  bool operator==(const Notice&) const = default;
};

/// It writes only the agent's own row, and does no harm when it is called twice.
Notice look(Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  Awareness& awareness = sim.agents.awareness[slot];
  Notice notice;
  if (sim.isTurnOf(slot, archetype.awareUpdateInterval)) {
    awareness.paceNearby = 0;
    if (!archetype.encounterAgentBehaviors.empty() && mindsOthers(sim, slot)) {
      notice.stranger = noticeEncounters(sim, slot);
    }
    if (archetype.matchVelStrength > 0 && mindsOthers(sim, slot)) {
      noticePace(sim, slot);
    }
  }
  if (!archetype.seePlayerBehaviors.empty() && !sim.isInPreRoll() &&
      sim.tick >= awareness.seePlayerAt && sim.isTurnOf(slot, sim.ticksIn(0.25F))) {
    notice.player = noticePlayer(sim, slot);
  }
  notice.isRestless =
      actsAtRandom(archetype) && (awareness.randomAt == never || sim.tick >= awareness.randomAt);
  return notice;
}

void actOn(Simulation& sim, Slot slot, const Notice& notice) {
  if (notice.stranger != noIndex) {
    meet(sim, slot, notice.stranger);
    meet(sim, notice.stranger, slot);
  }
  if (notice.player != noIndex) {
    const Vec3 point = sim.players[notice.player].position;
    alert(sim, slot,
          {.trigger = Trigger::SeePlayer,
           .focus = {.isSet = true, .point = point, .player = notice.player}});
  }
  if (notice.isRestless) {
    actAtRandom(sim, slot);
  }
}

}  // namespace

void lookAround(Simulation& sim) {
  if (std::ranges::any_of(sim.pack.archetypes, looksAround)) {
    // Those who act look again first, because an older agent may have just met them.
    sim.forEachAliveWho([&](Slot slot) { return look(sim, slot) != Notice(); },
                        [&](Slot slot) { actOn(sim, slot, look(sim, slot)); });
  }
}

}  // namespace throng
