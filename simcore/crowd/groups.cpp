#include "simcore/crowd/groups.h"

#include <limits>

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/choice.h"
#include "simcore/state/attention.h"

namespace throng {
namespace {

/// Members who have been let through one by one no longer keep together, or one who held the place
/// would wait in it for one who is in the queue.
bool isOnTheRoad(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (errand.activity != Activity::Walking || sim.agents.target[slot].approach == Approach::Stand) {
    return false;
  }
  if (sim.agents.isCarried(slot) || sim.agents.rideOf(slot).isInLine()) {
    return false;
  }
  const bool isLetThrough = errand.claim == Claim::Held &&
                            sim.pack.destinations[errand.destination].groupsMayQueue &&
                            !sim.network.queueOf(errand.destination).empty();
  return !isLetThrough;
}

/// Up to four walk abreast. More than that stagger themselves over two rows.
Vec2 placeInFormation(int rank, int count, Vec2 heading) {
  constexpr float shoulderToShoulder = 0.65F;
  const float width = shoulderToShoulder * static_cast<float>(std::min(count - 1, 3));
  const float aside = (static_cast<float>(rank) / static_cast<float>(count - 1) - 0.5F) * width;
  const float ahead = count > 4 ? 0.4F - 0.8F * static_cast<float>(rank % 2) : 0;
  return perpendicular(heading) * aside + heading * ahead;
}

auto walkersOf(const Simulation& sim, Slot leader) {
  return sim.partyOf(leader) |
         std::views::filter([&sim](Slot slot) { return isOnTheRoad(sim, slot); });
}

/// False when fewer than two walk together.
bool lineUp(Simulation& sim, Slot leader) {
  Agents& agents = sim.agents;
  int count = 0;
  Vec2 sum(0);
  Vec2 heading(0);
  float pace = std::numeric_limits<float>::max();
  for (const Slot slot : walkersOf(sim, leader)) {
    ++count;
    sum += flat(agents.position(slot));
    heading += agents.body[slot].intent.direction;
    pace = std::min(pace, sim.paceOf(slot));
  }
  heading = unitOr(heading, {0, 1});
  // They keep the order that they are in from side to side, so that nobody crosses a companion.
  const auto orderOf = [&](Slot slot) {
    return std::pair(cross(heading, flat(agents.position(slot))), agents.identity[slot].number);
  };
  for (const Slot slot : sim.partyOf(leader)) {
    Membership& membership = agents.membership[slot];
    if (count < 2 || !isOnTheRoad(sim, slot)) {
      membership.pace = 0;
      membership.place = {0, 0};
      membership.lead = 0;
      continue;
    }
    const auto rank = static_cast<int>(std::ranges::count_if(
        walkersOf(sim, leader), [&](Slot mate) { return orderOf(mate) < orderOf(slot); }));
    membership.pace = pace;
    membership.place = sum / static_cast<float>(count) + placeInFormation(rank, count, heading) -
                       flat(agents.position(slot));
  }
  return count >= 2;
}

/// Gives the one who is farthest behind.
Slot measureLeads(Simulation& sim, Slot leader) {
  Agents& agents = sim.agents;
  Slot last = noIndex;
  float longest = -1;
  for (const Slot slot : walkersOf(sim, leader)) {
    agents.membership[slot].lead = walkingDistance(sim, slot, agents.errand[slot].destination);
    if (agents.membership[slot].lead > longest) {
      longest = agents.membership[slot].lead;
      last = slot;
    }
  }
  for (const Slot slot : walkersOf(sim, leader)) {
    float& lead = agents.membership[slot].lead;
    lead =
        std::min(longest - lead, 2 * glm::distance(agents.position(slot), agents.position(last)));
  }
  return last;
}

bool isToWait(const Simulation& sim, Slot slot) {
  return sim.agents.membership[slot].lead > sim.archetypeOf(slot).desiredGroupRadius &&
         givesWayTo(sim, slot, Rank::Casual);
}

/// It writes only the group's own rows. True when someone is to wait for the others.
bool steerGroup(Simulation& sim, Slot leader) {
  if (!lineUp(sim, leader) || !sim.isTurnOf(leader, sim.ticksIn(0.5F))) {
    return false;
  }
  measureLeads(sim, leader);
  return std::ranges::any_of(sim.partyOf(leader), [&](Slot slot) { return isToWait(sim, slot); });
}

void waitForTheLast(Simulation& sim, Slot leader) {
  const Focus last = focusOnAgent(sim, measureLeads(sim, leader));
  for (const Slot slot : sim.partyOf(leader)) {
    if (isToWait(sim, slot)) {
      drawBehavior(sim, slot, sim.archetypeOf(slot).groupWaitingBehaviors,
                   {.trigger = Trigger::GroupWaiting, .focus = last});
    }
  }
}

}  // namespace

void steerGroups(Simulation& sim) {
  forEachAttentiveWho(
      sim,
      [&](Slot slot) {
        return sim.agents.membership[slot].leader == slot && steerGroup(sim, slot);
      },
      [&](Slot leader) { waitForTheLast(sim, leader); });
}

}  // namespace throng
