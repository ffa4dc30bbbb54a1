#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/spawning/spawning.h"

namespace throng {
namespace {

/// Returns nothing when the focus is not set, or is underfoot.
std::optional<Vec2> directionToFocus(const Simulation& sim, AgentIndex agent, const Focus& focus) {
  const Vec2 offset = flat(focus.point - positionOf(sim, agent));
  if (!focus.isSet || lengthSquared(offset) < square(0.1F)) {
    return std::nullopt;
  }
  return glm::normalize(offset);
}

Vec3 eyesOf(const Simulation& sim, AgentIndex agent) {
  return feetOf(sim, agent) + Vec3(0, 0.93F * sim.rigOf(agent).height * sim.scaleOf(agent).y, 0);
}

}  // namespace

Focus focusOnAgent(const Simulation& sim, AgentIndex agent) {
  return {true, positionOf(sim, agent), sim.agents.handleOf(agent)};
}

Focus focusOnNearestPlayer(const Simulation& sim, AgentIndex agent) {
  const Index player = exposureOf(sim, agent).nearest;
  return isIndexOf(player, playersOf(sim)) ? focusOnPlayer(sim, player) : Focus();
}

Focus focusOnPerson(const Simulation& sim, Index person) {
  const AgentIndex agent = agentOfPerson(sim, person);
  return agent != noIndex ? focusOnAgent(sim, agent) : Focus();
}

void setFocus(Simulation& sim, AgentIndex agent, const Focus& focus) {
  changeAction(sim, agent).focus = focus;
}

Focus focusOnPlayer(const Simulation& sim, Index player) {
  return {.isSet = true, .point = playersOf(sim)[player].position, .player = player};
}

Focus focusOnPlace(const Simulation& sim, Index place) {
  const Placed& placed = sim.pack.places[place];
  if (const Focus person = focusOnPerson(sim, findById(sim.pack.persons, placed.id));
      person.isSet) {
    return person;
  }
  Focus focus{
      .isSet = true, .point = placed.position, .player = findById(sim.pack.players, placed.id)};
  followFocus(sim, focus);
  return focus;
}

void followFocus(const Simulation& sim, Focus& focus) {
  if (const AgentIndex other = sim.agents.find(focus.agent); other != noIndex) {
    focus.point = positionOf(sim, other);
  } else if (isIndexOf(focus.player, playersOf(sim))) {
    focus.point = playersOf(sim)[focus.player].position;
  }
}

bool isFacing(const Simulation& sim, AgentIndex agent, const Focus& focus) {
  constexpr float cosineOfFiveDegrees = 0.9962F;
  const auto direction = directionToFocus(sim, agent, focus);
  return !direction || isCarried(sim, agent) ||
         glm::dot(*direction, stanceOf(sim, agent).facing) > cosineOfFiveDegrees;
}

std::optional<Vec2> facingForAction(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  const bool faces =
      action.isActive() && (action.rank == Rank::Script || behaviorOf(sim, action).facesFocus() ||
                            turnsFirst(behaviorOf(sim, action), action.focus));
  return faces ? directionToFocus(sim, agent, action.focus) : std::nullopt;
}

std::optional<Vec3> gazeOf(const Simulation& sim, AgentIndex agent) {
  const Action& action = actionOf(sim, agent);
  if (!action.isActive() || !action.focus.isSet) {
    return std::nullopt;
  }
  Focus focus = action.focus;
  if (const AgentIndex other = sim.agents.findLiving(focus.agent); other != noIndex) {
    return eyesOf(sim, other);
  }
  followFocus(sim, focus);
  if (isIndexOf(focus.player, playersOf(sim))) {
    return playersOf(sim)[focus.player].eye();
  }
  // A marker on the ground stands for what is above it.
  const bool isOnTheGround = std::abs(focus.point.y - feetOf(sim, agent).y) < 0.3F;
  return isOnTheGround ? atHeight(flat(focus.point), eyesOf(sim, agent).y) : focus.point;
}

}  // namespace throng
