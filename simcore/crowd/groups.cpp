#include "simcore/crowd/groups.h"

#include <limits>

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/choice.h"

namespace throng {
namespace {

/// Members who have been let through one by one no longer keep together, or one who held the place
/// would wait in it for one who is in the queue.
bool isOnTheRoad(const Simulation& sim, Slot slot) {
  const Errand& errand = sim.agents.errand[slot];
  if (errand.activity != Activity::Walking || sim.agents.target[slot].approach == Approach::Stand) {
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

void lineUp(Simulation& sim, std::span<Slot> walkers) {
  Agents& agents = sim.agents;
  Vec2 centre(0);
  Vec2 heading(0);
  float pace = std::numeric_limits<float>::max();
  for (const Slot slot : walkers) {
    centre += flat(agents.position(slot)) / static_cast<float>(walkers.size());
    heading += agents.bodies.intent[slot].direction;
    pace = std::min(pace, sim.paceOf(slot));
  }
  heading = unitOr(heading, {0, 1});
  // They keep the order that they are in from side to side, so that nobody crosses a companion.
  std::ranges::sort(walkers, {}, [&](Slot slot) {
    return std::pair(cross(heading, flat(agents.position(slot))), agents.identity[slot].number);
  });
  const int count = static_cast<int>(walkers.size());
  for (int rank = 0; rank < count; ++rank) {
    Membership& membership = agents.membership[walkers[rank]];
    membership.pace = pace;
    membership.place =
        centre + placeInFormation(rank, count, heading) - flat(agents.position(walkers[rank]));
  }
}

void measureLeads(Simulation& sim, std::span<const Slot> walkers) {
  Agents& agents = sim.agents;
  Slot last = walkers.front();
  for (const Slot slot : walkers) {
    agents.membership[slot].lead = walkingDistance(sim, slot, agents.errand[slot].destination);
    last = agents.membership[slot].lead > agents.membership[last].lead ? slot : last;
  }
  const float longest = agents.membership[last].lead;
  for (const Slot slot : walkers) {
    float& lead = agents.membership[slot].lead;
    lead =
        std::min(longest - lead, 2 * glm::distance(agents.position(slot), agents.position(last)));
    const Archetype& archetype = sim.archetypeOf(slot);
    if (lead > archetype.desiredGroupRadius && givesWayTo(sim, slot, Rank::Casual)) {
      drawBehavior(sim, slot, archetype.groupWaitingBehaviors,
                   {.trigger = Trigger::GroupWaiting, .focus = focusOnAgent(sim, last)});
    }
  }
}

void steerGroup(Simulation& sim, Slot leader) {
  std::vector<Slot>& walkers = sim.walkers;
  walkers.clear();
  std::ranges::copy_if(sim.partyOf(leader), std::back_inserter(walkers),
                       [&](Slot slot) { return isOnTheRoad(sim, slot); });
  for (const Slot slot : sim.partyOf(leader)) {
    if (walkers.size() < 2 || !isOnTheRoad(sim, slot)) {
      Membership& membership = sim.agents.membership[slot];
      membership = {membership.leader, membership.next};
    }
  }
  if (walkers.size() < 2) {
    return;
  }
  lineUp(sim, walkers);
  if (sim.isTurnOf(leader, sim.ticksIn(0.5F))) {
    measureLeads(sim, walkers);
  }
}

}  // namespace

void steerGroups(Simulation& sim) {
  sim.forEachAlive([&](Slot slot) {
    if (sim.agents.membership[slot].leader == slot) {
      steerGroup(sim, slot);
    }
  });
}

}  // namespace throng
