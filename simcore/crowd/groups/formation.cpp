#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

/// Members who have been let through one by one no longer keep together. If they did, one who held
/// the place would wait in it for one who is in the queue.
bool walksWithGroup(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (!isUnderWay(sim, agent) || targetOf(sim, agent).approach == Approach::Stand ||
      isCarried(sim, agent) || isInLine(sim, agent)) {
    return false;
  }
  const bool isLetThrough = goal.claim == Claim::Held && destinationOf(sim, agent).groupsMayQueue &&
                            !sim.navigation.queuePlacesOf(goal.destination).empty();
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

auto walkersOf(const Simulation& sim, AgentIndex leader) {
  return partyOf(sim, leader) |
         std::views::filter([&sim](AgentIndex agent) { return walksWithGroup(sim, agent); });
}

/// Gives the walkers their pace and their places. Returns false if fewer than two walk together.
bool lineUp(Simulation& sim, AgentIndex leader) {
  int count = 0;
  Vec2 sum(0);
  Vec2 heading(0);
  float pace = std::numeric_limits<float>::max();
  for (const AgentIndex agent : walkersOf(sim, leader)) {
    ++count;
    sum += flat(positionOf(sim, agent));
    heading += bodyOf(sim, agent).intent.direction;
    pace = std::min(pace, paceOf(sim, agent));
  }
  heading = unitOr(heading, {0, 1});

  // They keep the order that they are in from side to side, so that nobody crosses a companion.
  const auto orderOf = [&](AgentIndex agent) {
    return std::pair(cross(heading, flat(positionOf(sim, agent))), sim.identityOf(agent).number);
  };
  for (const AgentIndex agent : partyOf(sim, leader)) {
    Membership& membership = ownMemberships(sim)[agent];
    if (count < 2 || !walksWithGroup(sim, agent)) {
      membership.pace = 0;
      membership.place = {0, 0};
      membership.lead = 0;
      continue;
    }
    const auto rank = static_cast<int>(std::ranges::count_if(
        walkersOf(sim, leader), [&](AgentIndex mate) { return orderOf(mate) < orderOf(agent); }));
    membership.pace = pace;
    membership.place = sum / static_cast<float>(count) + placeInFormation(rank, count, heading) -
                       flat(positionOf(sim, agent));
  }
  return count >= 2;
}

/// Sets each walker's lead, and returns the one who is farthest behind.
AgentIndex measureLeads(Simulation& sim, AgentIndex leader) {
  std::vector<Membership>& memberships = ownMemberships(sim);
  AgentIndex last = noIndex;
  float longest = -1;
  for (const AgentIndex agent : walkersOf(sim, leader)) {
    const Index destination = goalOf(sim, agent).destination;
    const bool isOnCourse = destination == noIndex || goalOf(sim, agent).isPresent;
    memberships[agent].lead =
        isOnCourse ? glm::distance(positionOf(sim, agent), targetOf(sim, agent).spot.position)
                   : walkingDistance(sim, agent, destination);
    if (memberships[agent].lead > longest) {
      longest = memberships[agent].lead;
      last = agent;
    }
  }
  for (const AgentIndex agent : walkersOf(sim, leader)) {
    float& lead = memberships[agent].lead;
    lead =
        std::min(longest - lead, 2 * glm::distance(positionOf(sim, agent), positionOf(sim, last)));
  }
  return last;
}

bool isToWait(const Simulation& sim, AgentIndex agent) {
  return membershipOf(sim, agent).lead > sim.archetypeOf(agent).desiredGroupRadius &&
         givesWayTo(sim, agent, Rank::Casual);
}

/// Writes only the group's own rows. Returns whether someone is to wait for the others.
bool steerGroup(Simulation& sim, AgentIndex leader) {
  if (!lineUp(sim, leader) || !sim.isTurnOf(leader, sim.ticksIn(0.5F))) {
    return false;
  }
  measureLeads(sim, leader);
  return std::ranges::any_of(partyOf(sim, leader),
                             [&](AgentIndex agent) { return isToWait(sim, agent); });
}

void waitForTheLast(Simulation& sim, AgentIndex leader) {
  const Focus last = focusOnAgent(sim, measureLeads(sim, leader));
  for (const AgentIndex agent : partyOf(sim, leader)) {
    if (isToWait(sim, agent)) {
      drawBehavior(sim, agent, sim.archetypeOf(agent).groupWaitingBehaviors,
                   {.trigger = Trigger::GroupWaiting, .focus = last});
    }
  }
}

}  // namespace

void steerGroups(Simulation& sim) {
  forEachAttentiveWho(
      sim,
      [&](AgentIndex agent) {
        return membershipOf(sim, agent).leader == agent && steerGroup(sim, agent);
      },
      [&](AgentIndex leader) { waitForTheLast(sim, leader); });
}

}  // namespace throng
