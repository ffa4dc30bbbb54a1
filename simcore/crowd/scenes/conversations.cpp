#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/scenes/internal.h"

namespace throng {
namespace {

/// The chance, at each change of speaker, that someone joins. It is the same for leaving.
constexpr float chanceOfChange = 0.2F;

bool isSpeaking(const Simulation& sim, AgentIndex agent) {
  return scenePartOf(sim, agent).role == Converse::Speaker;
}

void takeRole(Simulation& sim, AgentIndex agent, Index role) {
  if (scenePartOf(sim, agent).role != role) {
    fadeOutAction(sim, agent);
    ownScenes(sim).parts[agent].role = role;
    // A speaker draws breath, while the others turn.
    ownScenes(sim).parts[agent].since = sim.after(role == Converse::Speaker ? 0.25F : 0);
  }
}

/// Listeners turn most of the way to the speaker, who looks at one of them.
void turnToSpeaker(Simulation& sim, const Performance& performance, const Cast& present,
                   AgentIndex speaker) {
  for (const AgentIndex agent : present) {
    Mark mark = markOf(sim, agent);
    const Vec2 here = flat(mark.spot.position);
    const Vec2 toCentre = unitOr(flat(performance.centre) - here, mark.facing);
    const Vec2 toSpeaker = unitOr(flat(markOf(sim, speaker).spot.position) - here, toCentre);
    mark.facing = unitOr(toCentre + 2.0F * toSpeaker, toCentre);
    setMark(sim, agent, mark);
    if (agent != speaker) {
      setFocus(sim, agent, focusOnAgent(sim, speaker));
      setFocus(sim, speaker, focusOnAgent(sim, agent));
    }
  }
}

void letPeopleComeAndGo(Simulation& sim, Performance& performance, const Cast& present) {
  const Converse& talk = *sceneOf(sim, performance).conversation();
  Random& random = sim.randomOf(present.front());
  const float draw = random.unit();
  if (draw < chanceOfChange && std::ssize(present) > talk.fewestPeople()) {
    finishAction(sim, present[random.bits() % present.size()]);
  } else if (draw > 1 - chanceOfChange && performance.count < talk.mostPeople()) {
    if (const Cast free = findFreePeople(sim, present.front(), talk); !free.empty()) {
      addToConversation(sim, performance, free.front());
    }
  }
}

/// Returns those who have reached the circle, and lets in those who have just done so.
Cast gatherPresent(Simulation& sim, const Performance& performance) {
  Cast present(sim.scratch.memory());
  for (const AgentIndex agent : castOf(sim, performance)) {
    if (actionOf(sim, agent).isTurning && isOnMark(sim, agent)) {
      ownScenes(sim).parts[agent].since = sim.tick;
      beginPlaying(sim, agent);
    }
    if (!actionOf(sim, agent).isTurning) {
      present.push_back(agent);
    } else if (sim.secondsSince(scenePartOf(sim, agent).since) > longestWalkOn) {
      finishAction(sim, agent);
    }
  }
  return present;
}

}  // namespace

void advanceConversation(Simulation& sim, Performance& performance) {
  Cast present = gatherPresent(sim, performance);
  const auto speaks = [&](AgentIndex agent) { return isSpeaking(sim, agent); };
  if (present.size() < 2) {
    performance.until = sim.tick;
    return;
  }
  // Talk breaks off while a passer-by has pushed the speaker away, or everyone else.
  const auto isInPlace = [&](AgentIndex agent) { return isAtMark(sim, agent, 0.3F); };
  const bool isDisturbed = std::ranges::count_if(present, isInPlace) < 2;
  for (const AgentIndex agent : present) {
    if (isDisturbed || !isInPlace(agent)) {
      takeRole(sim, agent, Converse::Listener);
    }
  }
  if (isDisturbed) {
    return;
  }
  if (std::ranges::any_of(present, speaks)) {
    if (sim.tick < performance.turnEnds) {
      return;
    }
    letPeopleComeAndGo(sim, performance, present);
    present = gatherPresent(sim, performance);
  }
  Cast listeners(sim.scratch.memory());
  std::ranges::copy_if(present, std::back_inserter(listeners),
                       [&](AgentIndex agent) { return !speaks(agent) && isInPlace(agent); });
  if (listeners.empty()) {
    return;
  }
  Random& random = sim.randomOf(present.front());
  const AgentIndex speaker = listeners[random.bits() % listeners.size()];
  const Interval& turnTime = sceneOf(sim, performance).conversation()->turnTime;
  performance.turnEnds = sim.after(random.between(turnTime.low, turnTime.high));
  for (const AgentIndex agent : present) {
    takeRole(sim, agent, agent == speaker ? Converse::Speaker : Converse::Listener);
  }
  turnToSpeaker(sim, performance, present, speaker);
}

}  // namespace throng
