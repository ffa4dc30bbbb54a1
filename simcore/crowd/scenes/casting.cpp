#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/scenes/internal.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/nav/walk.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

bool canTakeMarks(const Simulation& sim, AgentIndex agent) {
  return !isCarried(sim, agent) && !isInLine(sim, agent) && !isPanicked(sim, agent) &&
         jamPartOf(sim, agent).turn.stage == Turn::Stage::None;
}

bool suits(const Simulation& sim, AgentIndex agent, const SceneRole& part) {
  return part.agentClass.empty() || isOfClass(sim.archetypeOf(agent).agentClass, part.agentClass);
}

/// Persons keep to their duty, and take part only in the scenes that they draw themselves.
bool isFreeFor(const Simulation& sim, AgentIndex agent, const SceneBehavior& scene,
               bool mustBeRested) {
  const Trigger pending = reactionOf(sim, agent).trigger;
  const Action& action = actionOf(sim, agent);
  const bool wantsTheSame =
      scenePartOf(sim, agent).seeksCast && sim.pack.behaviors[action.behavior] == &scene;
  const bool isIdle = givesWayTo(sim, agent, Rank::Casual) && !hasDuty(sim, agent) &&
                      !isLeavingLevel(sim, agent) &&
                      (!mustBeRested || sim.tick >= scenePartOf(sim, agent).restsUntil) &&
                      goalOf(sim, agent).sending.destination == noIndex;
  return (wantsTheSame || isIdle) && canTakeMarks(sim, agent) &&
         (pending == Trigger::None || pending == Trigger::Encounter);
}

void enrol(Simulation& sim, const Performance& performance, AgentIndex agent, Index role,
           AgentIndex inviter) {
  if (!scenePartOf(sim, agent).seeksCast) {
    // A vendor goes back to whatever it was playing.
    const Rank rank = actionOf(sim, agent).isActive() ? Rank::Reaction : Rank::Casual;
    cancelReaction(sim, agent);
    startAction(sim, agent, {performance.behavior, rank});
    sim.candidates.clear();
    if (Decision* decision = sim.trace(agent, Trigger::Invited, performance.behavior)) {
      decision->other = sim.identityOf(inviter).number;
    }
  }
  ownScenes(sim).parts[agent] = {
      .performance = performance.number, .role = role, .since = sim.tick};
}

/// Returns the staff of the agent's destination if it is free to serve, or else `noIndex`.
AgentIndex findVendor(const Simulation& sim, AgentIndex agent) {
  const Index destination = goalOf(sim, agent).destination;
  const AgentIndex vendor = destination != noIndex ? staffAt(sim, destination) : noIndex;
  if (vendor == noIndex || vendor == agent) {
    return noIndex;
  }
  const Rank rank = actionOf(sim, vendor).rank;
  const bool isFree = scenePartOf(sim, vendor).performance == 0 &&
                      !scenePartOf(sim, vendor).seeksCast &&
                      (rank == Rank::None || rank == Rank::Casual || rank == Rank::Reached);
  return isFree ? vendor : noIndex;
}

/// Returns the agent and the others for its scene, or too few.
Cast findCast(Simulation& sim, AgentIndex agent, const SceneBehavior& scene) {
  Cast cast(1, agent, sim.scratch.memory());
  if (scene.isWithStaff()) {
    if (const AgentIndex vendor = findVendor(sim, agent); vendor != noIndex) {
      cast.push_back(vendor);
    }
    return cast;
  }
  Cast free = findFreePeople(sim, agent, scene);
  // Whoever set the scene off has the first claim to a part.
  const AgentIndex met = sim.agents.findLiving(actionOf(sim, agent).focus.agent);
  if (const auto found = std::ranges::find(free, met); found != free.end()) {
    std::rotate(free.begin(), found, found + 1);
  }
  if (const Converse* talk = scene.conversation()) {
    const std::uint32_t choices = talk->mostPeople() - talk->fewestPeople() + 1;
    const std::size_t wanted = talk->fewestPeople() + sim.randomOf(agent).bits() % choices;
    free.resize(std::min(free.size(), wanted - 1));
    cast.insert(cast.end(), free.begin(), free.end());
    return cast;
  }
  for (const SceneRole& part :
       scene.cast | std::views::take(SceneBehavior::mostRoles) | std::views::drop(1)) {
    const auto found =
        std::ranges::find_if(free, [&](AgentIndex other) { return suits(sim, other, part); });
    if (found == free.end()) {
      break;
    }
    cast.push_back(*found);
    free.erase(found);
  }
  return cast;
}

bool joinNearbyConversation(Simulation& sim, AgentIndex agent, const SceneBehavior& scene) {
  for (Performance& performance : ownScenes(sim).performances) {
    if (performance.behavior == actionOf(sim, agent).behavior && performance.isPlaying &&
        glm::distance(performance.centre, positionOf(sim, agent)) < scene.castDistance &&
        addToConversation(sim, performance, agent)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Refusal refusalOfScene(const Simulation& sim, AgentIndex agent, const SceneBehavior& scene) {
  if (scene.cast.size() < 2 || !suits(sim, agent, scene.cast.front())) {
    return Refusal::NoPartner;
  }
  if (scene.isWithStaff()) {
    const Index destination = goalOf(sim, agent).destination;
    const bool isStaffed = destination != noIndex && staffAt(sim, destination) != noIndex;
    return isStaffed && !isCarried(sim, agent) ? Refusal::None : Refusal::NoPartner;
  }
  // The scenes of one sequence follow each other with no rest.
  if (sim.tick < scenePartOf(sim, agent).restsUntil && actionOf(sim, agent).place.step == 0) {
    return Refusal::Resting;
  }
  return canTakeMarks(sim, agent) ? Refusal::None : Refusal::Busy;
}

Cast findFreePeople(Simulation& sim, AgentIndex agent, const SceneBehavior& scene) {
  const NavPoint here = footingOf(sim, agent);
  const Action& action = actionOf(sim, agent);
  Cast free(sim.scratch.memory());
  sim.grid.forEachWithin(here.position, scene.castDistance, [&](const Neighbor& other) {
    const bool wasInLastStep =
        action.place.step > 0 && action.focus.agent == sim.agents.handleOf(other.agent);
    if (other.agent != agent && isFreeFor(sim, other.agent, scene, !wasInLastStep) &&
        canWalkStraight(sim.graphOf(other.agent), footingOf(sim, other.agent), here)) {
      free.push_back(other.agent);
    }
  });
  std::ranges::sort(free, {}, [&](AgentIndex other) {
    return std::pair(glm::distance(positionOf(sim, other), here.position),
                     sim.identityOf(other).number);
  });
  return free;
}

bool addToConversation(Simulation& sim, Performance& performance, AgentIndex newcomer) {
  Cast cast = castOf(sim, performance);
  const bool hasTimeLeft = performance.until > sim.after(6);
  if (cast.empty() || std::ssize(cast) >= sceneOf(sim, performance).conversation()->mostPeople() ||
      !hasTimeLeft) {
    return false;
  }
  cast.push_back(newcomer);
  const Marks marks = stageCircle(sim, cast, performance.centre);
  if (marks.empty()) {
    return false;
  }
  enrol(sim, performance, newcomer, Converse::Listener, cast.front());
  setCast(sim, performance, cast);
  sendToMarks(sim, cast, marks);
  return true;
}

Refusal castScene(Simulation& sim, AgentIndex agent) {
  const Index behavior = actionOf(sim, agent).behavior;
  const SceneBehavior& scene = *sim.pack.behaviors[behavior]->scene();
  const Converse* talk = scene.conversation();
  if (const Refusal refusal = refusalOfScene(sim, agent, scene); refusal != Refusal::None) {
    return refusal;
  }
  if (talk != nullptr && joinNearbyConversation(sim, agent, scene)) {
    return Refusal::None;
  }
  const Cast cast = findCast(sim, agent, scene);
  if (std::ssize(cast) < (talk != nullptr ? talk->fewestPeople() : std::ssize(scene.cast))) {
    return Refusal::NoPartner;
  }
  const Marks marks = stageScene(sim, scene, cast);
  if (marks.empty()) {
    return Refusal::NoRoom;
  }
  Performance performance{.number = std::max(++ownScenes(sim).performanceCount, 1U),
                          .behavior = behavior,
                          .since = sim.tick};
  for (Index index = 0; index < std::ssize(cast); ++index) {
    enrol(sim, performance, cast[index], talk != nullptr ? Converse::Listener : index, agent);
    setFocus(sim, cast[index], focusOnAgent(sim, cast[index == 0 ? 1 : 0]));
    performance.centre += marks[index].spot.position / static_cast<float>(cast.size());
  }
  setCast(sim, performance, cast);
  sendToMarks(sim, cast, marks);
  ownScenes(sim).performances.push_back(performance);
  return Refusal::None;
}

}  // namespace throng
