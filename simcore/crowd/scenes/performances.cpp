#include "simcore/crowd/scenes/internal.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

/// Someone who has been pushed this many metres from its mark is out of the scene.
constexpr float farthestFromMark = 1;

/// A customer waits its turn, and a visitor waits a little for company. Others walk straight on.
float secondsToSeek(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  if (sim.pack.behaviors[action.behavior]->scene()->isWithStaff()) {
    return 30;
  }
  return action.rank == Rank::Reached ? 8 : 0;
}

void seek(Simulation& sim, AgentIndex agent) {
  const Tick waited = sim.tick - scenePartOf(sim, agent).since;
  if (waited > 1 && waited % sim.ticksIn(0.3F) != 0) {
    return;
  }
  const Refusal refusal = castScene(sim, agent);
  if (refusal == Refusal::None || waited < sim.ticksIn(secondsToSeek(sim, agent))) {
    return;
  }
  sim.candidates.assign(1, {actionOf(sim, agent).behavior, refusal});
  sim.trace(agent, Trigger::Casting, noIndex);
  finishAction(sim, agent);
}

float lengthOfPlay(Simulation& sim, const SceneBehavior& scene, const Cast& cast) {
  if (scene.duration > 0) {
    return scene.duration;
  }
  if (scene.conversation() != nullptr) {
    return sim.randomOf(cast.front())
        .between(Converse::usualLength.low, Converse::usualLength.high);
  }
  float longest = 1;
  for (std::size_t role = 0; role < cast.size(); ++role) {
    longest = std::max(longest, lengthOfRole(sim.rigOf(cast[role]), scene.cast[role]));
  }
  return longest;
}

void startPlay(Simulation& sim, Performance& performance, const Cast& cast) {
  performance.isPlaying = true;
  performance.since = sim.tick;
  performance.until = sim.after(lengthOfPlay(sim, sceneOf(sim, performance), cast));
  for (const AgentIndex agent : cast) {
    ownScenes(sim).parts[agent].since = sim.tick;
    if (roleOf(sim, agent)->useRootMotion) {
      clearMark(sim, agent);
    }
    beginPlaying(sim, agent);
  }
}

bool hasLostMark(const Simulation& sim, AgentIndex agent) {
  if (actionOf(sim, agent).isTurning) {
    return !hasMark(sim, agent);
  }
  return !roleOf(sim, agent)->useRootMotion &&
         !(hasMark(sim, agent) && isAtMark(sim, agent, farthestFromMark));
}

/// Returns whether the performance goes on.
bool advancePerformance(Simulation& sim, Performance& performance) {
  const SceneBehavior& scene = sceneOf(sim, performance);
  const Converse* talk = scene.conversation();
  for (const AgentIndex agent : castOf(sim, performance)) {
    if (hasLostMark(sim, agent) || sim.tick >= actionOf(sim, agent).place.end) {
      finishAction(sim, agent);
    }
  }
  const Cast cast = castOf(sim, performance);
  const auto fewest = talk != nullptr ? talk->fewestPeople() : std::ssize(scene.cast);
  const bool isLate = !performance.isPlaying &&
                      sim.secondsSince(performance.since) > longestWalkOn + scene.castDistance;
  if (std::ssize(cast) < fewest || isLate || sim.tick >= performance.until) {
    for (const AgentIndex agent : cast) {
      finishAction(sim, agent);
    }
    return false;
  }
  if (std::ssize(cast) < performance.count) {
    // Only a conversation goes on without someone. The rest close the gap.
    setCast(sim, performance, cast);
    sendToMarks(sim, cast, stageCircle(sim, cast, performance.centre));
  }
  if (!performance.isPlaying &&
      std::ranges::all_of(cast, [&](AgentIndex agent) { return isOnMark(sim, agent); })) {
    startPlay(sim, performance, cast);
  }
  if (performance.isPlaying && talk != nullptr) {
    advanceConversation(sim, performance);
  }
  return true;
}

}  // namespace

bool isOnMark(const Simulation& sim, AgentIndex agent) {
  constexpr float cosineOfTenDegrees = 0.985F;
  const bool isHindered = sim.secondsSince(scenePartOf(sim, agent).since) > longestWalkOn / 2;
  return hasMark(sim, agent) && isAtMark(sim, agent, isHindered ? 0.25F : 0.1F) &&
         glm::dot(stanceOf(sim, agent).facing, markOf(sim, agent).facing) > cosineOfTenDegrees;
}

Cast castOf(Simulation& sim, const Performance& performance) {
  Cast cast(sim.scratch.memory());
  for (const AgentHandle handle : std::span(performance.cast).first(performance.count)) {
    const AgentIndex agent = sim.agents.findLiving(handle);
    if (agent != noIndex && scenePartOf(sim, agent).performance == performance.number) {
      cast.push_back(agent);
    }
  }
  return cast;
}

void setCast(const Simulation& sim, Performance& performance, const Cast& cast) {
  performance.cast = {};
  performance.count = static_cast<std::int32_t>(cast.size());
  std::ranges::transform(cast, performance.cast.begin(),
                         [&](AgentIndex agent) { return sim.agents.handleOf(agent); });
}

void seekCast(Simulation& sim, AgentIndex agent) {
  ScenesState& own = ownScenes(sim);
  own.parts[agent].seeksCast = true;
  own.parts[agent].since = sim.tick;
  std::erase(own.seekers, sim.agents.handleOf(agent));
  own.seekers.push_back(sim.agents.handleOf(agent));
}

void leaveScene(Simulation& sim, AgentIndex agent) {
  if (!sim.layout.hasScenes) {
    return;
  }
  Tick restsUntil = scenePartOf(sim, agent).restsUntil;
  if (const Performance* performance = performanceOf(sim, agent); performance != nullptr) {
    const Interval& rest = sceneOf(sim, *performance).restTime;
    restsUntil = sim.after(sim.randomOf(agent).between(rest.low, rest.high));
  }
  ownScenes(sim).parts[agent] = {.restsUntil = restsUntil};
}

void runScenes(Simulation& sim) {
  ScenesState& own = ownScenes(sim);
  for (std::size_t index = 0; index < own.performances.size();) {
    if (advancePerformance(sim, own.performances[index])) {
      ++index;
    } else {
      own.performances.erase(own.performances.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  const std::pmr::vector<AgentHandle> seekers(own.seekers.begin(), own.seekers.end(),
                                              sim.scratch.memory());
  const auto isSeeking = [&](AgentHandle handle) {
    const AgentIndex agent = sim.agents.findLiving(handle);
    return agent != noIndex && scenePartOf(sim, agent).seeksCast;
  };
  for (const AgentHandle handle : seekers) {
    if (isSeeking(handle)) {
      seek(sim, sim.agents.find(handle));
    }
  }
  std::erase_if(own.seekers, std::not_fn(isSeeking));
}

}  // namespace throng
