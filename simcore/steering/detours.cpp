#include "simcore/steering/detours.h"

namespace throng {
namespace {

/// Behind others who are on their way through a door, there is no use in stepping aside.
bool isWaitingItsTurn(const Simulation& sim, Slot slot, Vec2 direction) {
  const Vec3 here = sim.agents.position(slot);
  bool hasWalkerNear = false;
  bool hasStanderAhead = false;
  sim.grid.forEachWithin(here, 1, [&](const Neighbor& other) {
    const bool isStanding = other.direction == Vec2(0);
    hasWalkerNear |= !isStanding && other.slot != slot;
    hasStanderAhead |= isStanding && glm::dot(other.position - flat(here), direction) > 0;
  });
  return sim.agents.progress[slot].waypoint.door.isSet() && hasWalkerNear && !hasStanderAhead;
}

/// Whether those who stand in a door leave no room to pass.
bool isPlugged(const Simulation& sim, Slot slot, const Door& door) {
  const float width = glm::distance(door.start, door.end);
  float taken = 0;
  sim.grid.forEachWithin(
      atHeight(door.middle(), door.height), width / 2 + 0.5F, [&](const Neighbor& other) {
        taken += other.direction == Vec2(0) ? 2 * (other.radius + sim.agents.body[slot].radius) : 0;
      });
  return taken > width;
}

/// Seconds until those who are nearer to a door have gone through it.
float expectedWait(const Simulation& sim, Slot slot, const Door& door) {
  constexpr float flowPerMetre = 1.9F;
  const float width = glm::distance(door.start, door.end) + 2 * sim.agents.body[slot].radius;
  const float distance = glm::distance(flat(sim.agents.position(slot)), door.middle());
  float people = 0;
  sim.grid.forEachWithin(atHeight(door.middle(), door.height), distance,
                         [&](const Neighbor& /*other*/) { ++people; });
  return people / (flowPerMetre * width);
}

/// The seconds of walking that going round a door would add. Infinite where there is no other way.
float costOfShunning(const Simulation& sim, Slot slot, const Door& door) {
  const Index goal = sim.legOf(slot).goal;
  const NavPoint here = sim.footingOf(slot);
  const auto usual = sim.network.routes().routeTo(goal);
  const auto wayRound = sim.network.routes().routeTo(goal, door);
  const float extraCost = wayRound->firstStep(here).remaining - usual->firstStep(here).remaining;
  if (!(extraCost < Atlas::shunningCost / 2)) {
    return noWay;
  }
  // A route's cost is rough on open ground, but only it knows of cost volumes.
  const float extraLength = lengthOfWay(*wayRound, here) - lengthOfWay(*usual, here);
  return (sim.graph().hasCosts ? std::max(extraCost, extraLength) : extraLength) / sim.paceOf(slot);
}

/// Seconds that the agent would walk to get round the door ahead.
float willingnessToGoRound(const Simulation& sim, Slot slot, const Door& door) {
  constexpr float longestWayRound = 120;
  if (isPlugged(sim, slot, door)) {
    return longestWayRound;
  }
  // If all who wait at a door left it, they would only crowd the next. So people differ, and nobody
  // changes doors twice.
  const bool hasChanged = sim.agents.progress[slot].shunnedPost != noIndex;
  return hasChanged ? 0 : expectedWait(sim, slot, door) * square(sim.agents.identity[slot].lane);
}

void considerAnotherDoor(Simulation& sim, Slot slot) {
  Progress& progress = sim.agents.progress[slot];
  const Door door = Door::at(sim.graph(), progress.waypoint.door.post);
  const float willingness = willingnessToGoRound(sim, slot, door);
  if (willingness > 1 && willingness > costOfShunning(sim, slot, door)) {
    progress.shunnedPost = door.post;
    progress.refreshAt = 0;
    progress.heldUp = 0;
  }
}

/// People who stand close together make a pocket that small sidesteps never leave.
void considerWalkingAside(Simulation& sim, Slot slot, Vec2 direction) {
  Progress& progress = sim.agents.progress[slot];
  Random& random = sim.agents.random[slot];
  progress.heldUp = 0;
  if (!isWaitingItsTurn(sim, slot, direction)) {
    progress.detourUntil = sim.after(random.between(1, 2));
    progress.detourSide = random.unit() < 0.5F ? -1 : 1;
  }
}

}  // namespace

Door shunnedDoorOf(const Simulation& sim, Slot slot) {
  const Index post = sim.agents.progress[slot].shunnedPost;
  return post == noIndex ? Door() : Door::at(sim.graph(), post);
}

void takeDetour(Simulation& sim, Slot slot, Intent& intent) {
  if (sim.agents.rideOf(slot).isInLine() && sim.agents.ride[slot].rank > 0) {
    return;
  }
  Progress& progress = sim.agents.progress[slot];
  const bool isHindered = progress.heldUp > sim.ticksIn(0.5F) || sim.agents.body[slot].crowding > 1;
  if (isHindered && progress.waypoint.door.isSet() && sim.isTurnOf(slot, sim.ticksIn(0.5F))) {
    considerAnotherDoor(sim, slot);
    // A wait for its turn must not add up, or it would walk away just as the door comes free.
    if (progress.heldUp > sim.ticksIn(1) && isWaitingItsTurn(sim, slot, intent.direction)) {
      progress.heldUp = sim.ticksIn(1);
    }
  }
  if (progress.heldUp > sim.ticksIn(3)) {
    considerWalkingAside(sim, slot, intent.direction);
  }
  if (sim.tick < progress.detourUntil) {
    const Vec2 aside = perpendicular(intent.direction) * progress.detourSide;
    intent.direction = glm::normalize(aside - intent.direction * 0.4F);
  }
}

}  // namespace throng
