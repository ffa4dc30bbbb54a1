#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

/// A `Locomotion` that is played as a behaviour takes over from the graph's.
Index styleInForce(const Simulation& sim, AgentIndex agent) {
  const Index behavior = sim.agents.isSkipping(agent) ? noIndex : actionOf(sim, agent).behavior;
  const bool isLocomotion =
      behavior != noIndex && sim.pack.behaviors[behavior]->locomotion() != nullptr;
  return isLocomotion ? behavior : sim.animSetOf(agent).locomotion;
}

/// Motions are chosen for this share of the agent's speed, so that it takes shorter and quicker
/// steps on stairs and slopes.
float strideShareOf(const Simulation& sim, AgentIndex agent) {
  const float slope = stanceOf(sim, agent).slope;
  return slope == 0 ? 1 : 1 / (1 + 4 * square(slope));
}

bool areMotionsRight(const Simulation& sim, AgentIndex agent, float speed) {
  const LocomotionState& gait = locomotionOf(sim, agent);
  return gait.pace == gait.predictedSpeed && gait.running == 0 && speed > 0.1F &&
         std::abs(speed * strideShareOf(sim, agent) - gait.pace) < 0.04F &&
         gait.style == styleInForce(sim, agent) && !sim.animSetOf(agent).hasStates(gait.style);
}

void chooseMotions(Simulation& sim, AgentIndex agent, const LocomotionStyle& style, float speed) {
  AnimationState& own = ownAnimation(sim);
  LocomotionState& gait = own.locomotion[agent];
  const AnimSet& animSet = sim.animSetOf(agent);
  const Index before = std::exchange(gait.style, styleInForce(sim, agent));
  // A state machine that has not been running starts again from its first state.
  if (animSet.hasStates(gait.style) && !animSet.hasStates(before) &&
      !animSet.hasStates(animSet.locomotion)) {
    own.graphs[agent].machine = {};
  }

  const float change = (speed - gait.speed) * static_cast<float>(style.extrapolationDuration);
  // Nobody expects to go faster than it wants to.
  const float wanted = bodyOf(sim, agent).intent.speed * gait.perMetre;
  gait.predictedSpeed =
      std::clamp(speed + change, 0.0F, std::max(speed, wanted)) * strideShareOf(sim, agent);
  if (std::abs(gait.predictedSpeed - gait.pace) < 0.004F) {
    gait.pace = gait.predictedSpeed;
  }

  const std::uint32_t look = sim.identityOf(agent).look;
  const GaitBlend blend =
      animSet.hasStates(gait.style)
          ? strideOf(animSet, gait.style, gait, look, own.graphs[agent].machine.stack)
          : blendGaits(animSet, gait.style, gait, look);
  gait.response = cadenceOf(blend, animSet.appearance->animVelRate);
}

void blendIntoRun(Simulation& sim, AgentIndex agent, float speed) {
  const Appearance& look = sim.archetypeOf(agent);
  LocomotionState& gait = ownAnimation(sim).locomotion[agent];
  if (speed <= look.speedBlendStart && gait.running == 0) {
    return;
  }
  const float step = look.maxSpeedBlendChangeSpeed * sim.tickSeconds;
  const float width = std::max(look.speedBlendEnd - look.speedBlendStart, 0.001F);
  const float panic = isPanicked(sim, agent) ? 1 : 0;
  gait.panic = gait.running == 0 ? panic : movedToward(gait.panic, panic, step);
  gait.running = movedToward(gait.running,
                             std::clamp((speed - look.speedBlendStart) / width, 0.0F, 1.0F), step);
}

/// Turns the way that the agent steps toward `own`, which is its velocity to its left and ahead.
void followCourse(Simulation& sim, AgentIndex agent, Vec2 own, float speed) {
  // People steer through a small angle without stepping aside, and nobody runs sideways.
  const float aside = std::max(0.0F, std::abs(own.x) - 0.45F * std::abs(own.y) - 0.04F);
  const bool isForward = (aside == 0 && own.y > -0.04F) || speed > 1.5F;
  LocomotionState& gait = ownAnimation(sim).locomotion[agent];
  if ((isForward && gait.stepsForward()) || !sim.animSetOf(agent).sidesteps) {
    return;
  }
  const Vec2 wanted =
      isForward ? Vec2(0, 1) : glm::normalize(Vec2(std::copysign(1.8F * aside, own.x), own.y));
  const float reach = 6 * sim.tickSeconds;
  gait.course = glm::distance(gait.course, wanted) <= reach
                    ? wanted
                    : turnToward(gait.course, wanted, 57.29578F * reach);
}

}  // namespace

void startAnimation(Simulation& sim, AgentIndex agent) {
  const AnimSet& animSet = sim.animSetOf(agent);
  const float phase = static_cast<float>(scramble(sim.identityOf(agent).look) % 1024) / 1024;
  ownAnimation(sim).locomotion[agent] = {.phase = phase * LocomotionState::phaseLimit,
                                         .perMetre = 1 / sim.scaleOf(agent).z,
                                         .style = animSet.locomotion};
  if (animSet.keepsState()) {
    startGraph(sim, agent);
  }
}

void advanceAnimation(Simulation& sim, AgentIndex agent, Vec2 velocity) {
  static const LocomotionStyle usual;
  const float speed = glm::length(velocity);
  LocomotionState& gait = ownAnimation(sim).locomotion[agent];
  const Vec2 facing = stanceOf(sim, agent).facing;
  const Vec2 own(cross(velocity, facing), glm::dot(velocity, facing));
  const bool steppedForward = gait.stepsForward();
  followCourse(sim, agent, own, speed);
  blendIntoRun(sim, agent, speed);
  if (!steppedForward || !areMotionsRight(sim, agent, speed * gait.perMetre)) {
    const LocomotionStyle* given = locomotionStyleOf(sim, agent);
    const LocomotionStyle& style = given != nullptr ? *given : usual;
    if (!steppedForward || sim.isTurnOf(agent, style.maxUpdatePeriod)) {
      chooseMotions(sim, agent, style, speed * gait.perMetre);
    }
  }
  if (!sim.animation->graphs.empty() && sim.animSetOf(agent).keepsState()) {
    advanceGraph(sim, agent, speed - gait.speed / gait.perMetre);
  }

  gait.speed = speed * gait.perMetre;
  gait.pace += (gait.predictedSpeed - gait.pace) * std::min(1.0F, 5 * sim.tickSeconds);
  gait.cadence = gait.response.at(glm::dot(own, gait.course) * gait.perMetre);
  gait.phase += gait.cadence * sim.tickSeconds;
  if (gait.phase < 0 || gait.phase >= LocomotionState::phaseLimit) {
    gait.phase = wrapped(gait.phase, LocomotionState::phaseLimit);
  }
}

}  // namespace throng
