#include "simcore/behavior/awareness.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/outbreaks.h"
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
  return glm::dot(directionOfYaw(sim.agents.stance[slot].yaw), toward) >= leastCosine;
}

bool areFaceToFace(const Simulation& sim, Slot a, Slot b) {
  constexpr float cosineOf45 = 0.7071F;
  const Vec3 first = sim.agents.position(a);
  const Vec3 second = sim.agents.position(b);
  return looksToward(sim, a, second, cosineOf45) && looksToward(sim, b, first, cosineOf45) &&
         !isWallBetween(sim, first, second);
}

bool hasMet(const Simulation& sim, Slot slot, Slot other) {
  return remembers(sim.agents.memories[slot], Memory::Kind::Met, sim.agents.identity[other].number,
                   sim.tick);
}

/// The memory runs out unless the next look round renews it, and that is what parting is.
void keepInMind(Simulation& sim, Slot slot, Slot other) {
  remember(sim.agents.memories[slot], Memory::Kind::Met, sim.agents.identity[other].number,
           sim.tick + sim.archetypeOf(slot).awareUpdateInterval + 1);
}

void meet(Simulation& sim, Slot slot, Slot other) {
  const Archetype& archetype = sim.archetypeOf(slot);
  const float distance =
      glm::distance(flat(sim.agents.position(slot)), flat(sim.agents.position(other)));
  if (distance <= archetype.awareRadius && isIdle(sim, slot) && !hasMet(sim, slot, other) &&
      hasUsableEntry(sim, slot, archetype.encounterAgentBehaviors, Trigger::Encounter)) {
    keepInMind(sim, slot, other);
    alert(sim, slot, {.trigger = Trigger::Encounter, .focus = focusOnAgent(sim, other)});
  }
}

void noticeEncounters(Simulation& sim, Slot slot) {
  constexpr float partingMargin = 0.5F;
  const Vec3 here = sim.agents.position(slot);
  const std::uint32_t group = sim.agents.bodies.group[slot];
  float nearest = sim.archetypeOf(slot).awareRadius;
  Slot partner = noIndex;
  sim.grid.forEachWithin(here, nearest + partingMargin, [&](const Neighbor& other) {
    const float distance = glm::distance(flat(here), other.position);
    const bool isStranger = other.slot != slot && (group == 0 || other.group != group);
    if (hasMet(sim, slot, other.slot)) {
      keepInMind(sim, slot, other.slot);
    } else if (isStranger && distance < nearest && isIdle(sim, slot) &&
               areFaceToFace(sim, slot, other.slot)) {
      nearest = distance;
      partner = other.slot;
    }
  });
  if (partner != noIndex) {
    meet(sim, slot, partner);
    meet(sim, partner, slot);
  }
}

void noticePace(Simulation& sim, Slot slot) {
  const Vec2 direction = sim.agents.bodies.intent[slot].direction;
  int count = 0;
  int centimetresASecond = 0;  // A whole number, so that the order of the sum does not matter.
  sim.grid.forEachWithin(
      sim.agents.position(slot), sim.archetypeOf(slot).awareRadius, [&](const Neighbor& other) {
        if (other.slot != slot && glm::dot(direction, other.direction) > 0.5F) {
          ++count;
          centimetresASecond += static_cast<int>(100 * glm::length(other.velocity));
        }
      });
  sim.agents.awareness[slot].paceNearby = count > 0 ? 0.01F * centimetresASecond / count : 0;
}

void noticePlayers(Simulation& sim, Slot slot) {
  if (!isIdle(sim, slot) ||
      !hasUsableEntry(sim, slot, sim.archetypeOf(slot).seePlayerBehaviors, Trigger::SeePlayer)) {
    return;
  }
  for (Index index = 0; index < std::ssize(sim.players); ++index) {
    const PlayerState& player = sim.players[index];
    if (looksToward(sim, slot, player.position, 0) &&
        hasSightLine(sim, player, sim.feetOf(slot), headHeightOf(sim, slot))) {
      alert(sim, slot,
            {.trigger = Trigger::SeePlayer,
             .focus = {.isSet = true, .point = player.position, .player = index}});
    }
  }
}

void actAtRandom(Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  Tick& due = sim.agents.awareness[slot].randomAt;
  const bool isFirst = due == never;
  if (!isFirst && sim.tick < due) {
    return;
  }
  due = sim.after(archetype.randomBehaviorInterval * sim.agents.random[slot].between(0.2F, 1.8F));
  if (!isFirst && sim.agents.exposure[slot].isSeen && isIdle(sim, slot)) {
    drawBehavior(sim, slot, archetype.randomBehaviors,
                 {.trigger = Trigger::Random, .focus = focusOnNearestPlayer(sim, slot)});
  }
}

}  // namespace

void lookAround(Simulation& sim, Slot slot) {
  const Archetype& archetype = sim.archetypeOf(slot);
  if (sim.isTurnOf(slot, archetype.awareUpdateInterval)) {
    spreadBehavior(sim, slot);
    sim.agents.awareness[slot].paceNearby = 0;
    if (!archetype.encounterAgentBehaviors.empty() && mindsOthers(sim, slot)) {
      noticeEncounters(sim, slot);
    }
    if (archetype.matchVelStrength > 0 && mindsOthers(sim, slot)) {
      noticePace(sim, slot);
    }
  }
  if (!archetype.seePlayerBehaviors.empty() && !sim.isInPreRoll() &&
      sim.tick >= sim.agents.awareness[slot].seePlayerAt &&
      sim.isTurnOf(slot, sim.ticksIn(0.25F))) {
    noticePlayers(sim, slot);
  }
  if (!archetype.randomBehaviors.empty() && archetype.randomBehaviorInterval > 0) {
    actAtRandom(sim, slot);
  }
}

}  // namespace throng
