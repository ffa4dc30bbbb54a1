#include "simcore/steering/legs.h"

namespace throng {
namespace {

float movedToward(float from, float to, float greatestStep) {
  return std::clamp(to, from - greatestStep, from + greatestStep);
}

/// A `Locomotion` behaviour takes over from the graph's.
Index styleInForce(const Simulation& sim, Slot slot) {
  const Index behavior = sim.agents.isCruising(slot) ? noIndex : sim.agents.action[slot].behavior;
  const bool isLocomotion =
      behavior != noIndex && sim.pack.behaviors[behavior].kind == Behavior::Kind::Locomotion;
  return isLocomotion ? behavior : sim.repertoireOf(slot).locomotion;
}

bool areMotionsRight(const Simulation& sim, Slot slot, float speed) {
  const Footwork& footwork = sim.agents.footwork[slot];
  return footwork.pace == footwork.foreseen && footwork.running == 0 && speed > 0.1F &&
         std::abs(speed - footwork.pace) < 0.04F && footwork.style == styleInForce(sim, slot);
}

void chooseMotions(Simulation& sim, Slot slot, const LocomotionStyle& style, float speed) {
  Footwork& footwork = sim.agents.footwork[slot];
  footwork.style = styleInForce(sim, slot);
  const float change = (speed - footwork.speed) * static_cast<float>(style.extrapolationDuration);
  // Nobody expects to go faster than it wants to.
  const float wanted = sim.agents.body[slot].intent.speed * footwork.perMetre;
  footwork.foreseen = std::clamp(speed + change, 0.0F, std::max(speed, wanted));
  if (std::abs(footwork.foreseen - footwork.pace) < 0.004F) {
    footwork.pace = footwork.foreseen;
  }
  const Repertoire& repertoire = sim.repertoireOf(slot);
  footwork.response =
      cadenceOf(blendGaits(repertoire, footwork.style, footwork, sim.agents.identity[slot].look),
                repertoire.appearance->animVelRate);
}

void breakIntoRun(Simulation& sim, Slot slot, float speed) {
  const Appearance& look = sim.archetypeOf(slot);
  Footwork& footwork = sim.agents.footwork[slot];
  if (speed <= look.speedBlendStart && footwork.running == 0) {
    return;
  }
  const float step = look.maxSpeedBlendChangeSpeed * sim.tickSeconds;
  const float width = std::max(look.speedBlendEnd - look.speedBlendStart, 0.001F);
  const float panic = sim.agents.isPanicked(slot) ? 1 : 0;
  footwork.panic = footwork.running == 0 ? panic : movedToward(footwork.panic, panic, step);
  footwork.running = movedToward(
      footwork.running, std::clamp((speed - look.speedBlendStart) / width, 0.0F, 1.0F), step);
}

float valueOf(const Simulation& sim, Slot slot, Index parameter) {
  const Agents& agents = sim.agents;
  const std::array<float, AnimGraph::builtInParameters.size()> builtIn = {
      glm::length(agents.body[slot].velocity), std::abs(agents.footwork[slot].turnRate),
      agents.isPanicked(slot) ? 1.0F : 0.0F,
      agents.errand[slot].activity == Activity::Queueing ? 1.0F : 0.0F};
  return parameter < std::ssize(builtIn)
             ? builtIn[parameter]
             : agents.graph[slot].parameters[parameter - builtIn.size()];
}

float wantedWeight(const Simulation& sim, Slot slot, const GraphLayer& layer, Index parameter) {
  if (parameter == noIndex) {
    return layer.parameter.empty() ? layer.weight : 0;
  }
  const float width = std::max(layer.range.high - layer.range.low, 1e-6F);
  return layer.weight *
         std::clamp((valueOf(sim, slot, parameter) - layer.range.low) / width, 0.0F, 1.0F);
}

void fadeLayers(Simulation& sim, Slot slot, float seconds) {
  const Repertoire& repertoire = sim.repertoireOf(slot);
  for (std::size_t index = 0; index < repertoire.layers.size(); ++index) {
    const GraphLayer& layer = repertoire.graph->layers[index];
    const float wanted = wantedWeight(sim, slot, layer, repertoire.layers[index].parameter);
    float& weight = sim.agents.graph[slot].layers[index];
    weight = movedToward(
        weight, wanted,
        ramp(seconds, wanted > weight ? layer.startingDuration : layer.stoppingDuration));
  }
}

}  // namespace

void startLegs(Simulation& sim, Slot slot) {
  const Repertoire& repertoire = sim.repertoireOf(slot);
  const float phase = static_cast<float>(scramble(sim.agents.identity[slot].look) % 1024) / 1024;
  sim.agents.footwork[slot] = {.phase = phase * Footwork::phaseLimit,
                               .perMetre = 1 / sim.scaleOf(slot).z,
                               .style = repertoire.locomotion};
  if (repertoire.graph == nullptr) {
    return;
  }
  sim.agents.graph.resize(std::max<std::size_t>(sim.agents.graph.size(), slot + 1));
  GraphState& state = sim.agents.graph[slot] = {};
  std::ranges::transform(repertoire.graph->parameters, state.parameters.begin(),
                         &GraphParameter::value);
  fadeLayers(sim, slot, std::numeric_limits<float>::infinity());
}

void moveLegs(Simulation& sim, Slot slot) {
  const Vec2 velocity = sim.agents.body[slot].velocity;
  const float speed = glm::length(velocity);
  Footwork& footwork = sim.agents.footwork[slot];
  static const LocomotionStyle usual;
  const LocomotionStyle& style = sim.styleOf(slot) != nullptr ? *sim.styleOf(slot) : usual;
  breakIntoRun(sim, slot, speed);
  if (!areMotionsRight(sim, slot, speed * footwork.perMetre) &&
      sim.isTurnOf(slot, style.maxUpdatePeriod)) {
    chooseMotions(sim, slot, style, speed * footwork.perMetre);
  }
  footwork.speed = speed * footwork.perMetre;
  footwork.pace += (footwork.foreseen - footwork.pace) * std::min(1.0F, 5 * sim.tickSeconds);
  footwork.cadence =
      footwork.response.at(glm::dot(velocity, sim.agents.stance[slot].facing) * footwork.perMetre);
  footwork.phase += footwork.cadence * sim.tickSeconds;
  if (footwork.phase < 0 || footwork.phase >= Footwork::phaseLimit) {
    footwork.phase = wrapped(footwork.phase, Footwork::phaseLimit);
  }
  if (slot < std::ssize(sim.agents.graph)) {
    fadeLayers(sim, slot, sim.tickSeconds);
  }
}

}  // namespace throng
