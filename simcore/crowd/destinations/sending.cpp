#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {
namespace {

/// Those who are sent wait for a place that is only full.
bool mayBeSent(const Simulation& sim, const Party& party, Index destination) {
  return std::ranges::all_of(party,
                             [&](AgentIndex member) { return isOpenTo(sim, member, destination); });
}

}  // namespace

bool sendParty(Simulation& sim, AgentIndex leader, const Sending& sending) {
  const Party party = partyOf(sim, leader);
  const auto isLeaving = [&](AgentIndex member) { return isLeavingLevel(sim, member); };
  if (hasDuty(sim, leader) || isDirected(sim, leader) || std::ranges::any_of(party, isLeaving) ||
      !mayBeSent(sim, party, sending.destination)) {
    return false;
  }
  const Goal& goal = goalOf(sim, leader);
  if (goal.isPresent && goal.destination == sending.destination) {
    return true;
  }
  for (const AgentIndex member : party) {
    changeGoal(sim, member).sending = sending;
  }
  // Those in a panic go when they have calmed down.
  if (panicOf(sim, party) != nullptr) {
    return true;
  }
  for (const AgentIndex member : party) {
    stopActions(sim, member, [](const Action& action) { return action.rank != Rank::Script; });
    dropGoal(sim, member);
    changeGoal(sim, member).waitingSince = never;
  }
  chooseWhenGathered(sim, leader);
  return true;
}

Index nearestExitFor(const Simulation& sim, const Party& party) {
  Index nearest = noIndex;
  float least = std::numeric_limits<float>::infinity();
  for (Index index = 0; index < std::ssize(sim.pack.destinations); ++index) {
    if (sim.pack.destinations[index].killWhenReached && mayBeSent(sim, party, index) &&
        !sim.destinations->blocked.holds(party.leader(), index, sim.tick)) {
      if (const float distance = walkingDistance(sim, party.leader(), index); distance < least) {
        least = distance;
        nearest = index;
      }
    }
  }
  return nearest;
}

bool isFrightening(const Simulation& sim, AgentIndex agent, Index destination) {
  if (raisingsOf(sim).empty() || frightAt(sim, agent, centreOf(sim, destination)) == nullptr) {
    return false;
  }
  constexpr std::size_t samples = 24;
  const auto& spots = sim.layout.areas[destination].ground.spots();
  for (std::size_t index = 0; index < spots.size(); index += 1 + spots.size() / samples) {
    if (frightAt(sim, agent, spots[index].point.position) == nullptr) {
      return false;
    }
  }
  return true;
}

void turnBackIfFrightened(Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.activity != Activity::Walking || goal.sending.destination != noIndex ||
      isPaused(sim, agent) || isCarried(sim, agent) || partyOf(sim, agent).leader() != agent ||
      panicOf(sim, partyOf(sim, agent)) != nullptr ||
      frightAt(sim, agent, targetOf(sim, agent).spot.position) == nullptr) {
    return;
  }
  const bool isGivenUp = isFrightening(sim, agent, goal.destination);
  if (!isGivenUp && !wandersIn(sim, agent)) {
    return;
  }
  for (const AgentIndex member : partyOf(sim, agent)) {
    if (isGivenUp) {
      dropGoal(sim, member);
    } else if (goalOf(sim, member).activity == Activity::Walking) {
      headForDestination(sim, member);
    }
  }
  if (isGivenUp) {
    chooseWhenGathered(sim, agent);
  }
}

}  // namespace throng
