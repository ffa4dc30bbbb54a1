#include "simcore/steering/legs.h"

#include "simcore/state/readings.h"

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

/// Motions are chosen for this share of its speed, so that it takes shorter and quicker steps on
/// stairs and slopes.
float strideShareOf(const Simulation& sim, Slot slot) {
  const float slope = sim.agents.stance[slot].slope;
  return slope == 0 ? 1 : 1 / (1 + 4 * square(slope));
}

bool areMotionsRight(const Simulation& sim, Slot slot, float speed) {
  const Footwork& footwork = sim.agents.footwork[slot];
  return footwork.pace == footwork.foreseen && footwork.running == 0 && speed > 0.1F &&
         std::abs(speed * strideShareOf(sim, slot) - footwork.pace) < 0.04F &&
         footwork.style == styleInForce(sim, slot) &&
         !sim.repertoireOf(slot).hasStates(footwork.style);
}

void chooseMotions(Simulation& sim, Slot slot, const LocomotionStyle& style, float speed) {
  Footwork& footwork = sim.agents.footwork[slot];
  const Repertoire& repertoire = sim.repertoireOf(slot);
  const Index before = std::exchange(footwork.style, styleInForce(sim, slot));
  // States that have not been running start again from the first.
  if (repertoire.hasStates(footwork.style) && !repertoire.hasStates(before) &&
      !repertoire.hasStates(repertoire.locomotion)) {
    sim.agents.graph[slot].machine = {};
  }
  const float change = (speed - footwork.speed) * static_cast<float>(style.extrapolationDuration);
  // Nobody expects to go faster than it wants to.
  const float wanted = sim.agents.body[slot].intent.speed * footwork.perMetre;
  footwork.foreseen =
      std::clamp(speed + change, 0.0F, std::max(speed, wanted)) * strideShareOf(sim, slot);
  if (std::abs(footwork.foreseen - footwork.pace) < 0.004F) {
    footwork.pace = footwork.foreseen;
  }
  const std::uint32_t look = sim.agents.identity[slot].look;
  footwork.response = cadenceOf(repertoire.hasStates(footwork.style)
                                    ? strideOf(repertoire, footwork.style, footwork, look,
                                               sim.agents.graph[slot].machine.stack)
                                    : blendGaits(repertoire, footwork.style, footwork, look),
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

float wantedWeight(const GraphLayer& layer, Index parameter, const Readings& readings) {
  if (parameter == noIndex) {
    return layer.parameter.empty() ? layer.weight : 0;
  }
  const float width = std::max(layer.range.high - layer.range.low, 1e-6F);
  return layer.weight * std::clamp((readings[parameter] - layer.range.low) / width, 0.0F, 1.0F);
}

void fadeLayers(GraphState& state, const Repertoire& repertoire, const Readings& readings,
                float seconds) {
  for (std::size_t index = 0; index < repertoire.layers.size(); ++index) {
    const GraphLayer& layer = repertoire.graph->layers[index];
    const float wanted = wantedWeight(layer, repertoire.layers[index].parameter, readings);
    float& weight = state.layers[index];
    weight = movedToward(
        weight, wanted,
        ramp(seconds, wanted > weight ? layer.startingDuration : layer.stoppingDuration));
  }
}

void advanceGraph(Simulation& sim, Slot slot, float speedGained) {
  const Repertoire& repertoire = sim.repertoireOf(slot);
  GraphState& state = sim.agents.graph[slot];
  state.acceleration +=
      (speedGained / sim.tickSeconds - state.acceleration) * std::min(1.0F, 10 * sim.tickSeconds);
  state.acceleration = std::abs(state.acceleration) < 1e-3F ? 0 : state.acceleration;
  const Readings readings = readingsOf(sim, slot);
  fadeLayers(state, repertoire, readings, sim.tickSeconds);
  if (repertoire.machine && (repertoire.hasStates(repertoire.locomotion) ||
                             repertoire.hasStates(sim.agents.footwork[slot].style))) {
    const std::uint64_t bits =
        scramble(sim.agents.identity[slot].look + (static_cast<std::uint64_t>(sim.tick) << 32U));
    repertoire.machine->advance(state.machine, readings, sim.tickSeconds,
                                static_cast<float>(bits % 1024) / 1024);
  }
}

}  // namespace

void startLegs(Simulation& sim, Slot slot) {
  const Repertoire& repertoire = sim.repertoireOf(slot);
  const float phase = static_cast<float>(scramble(sim.agents.identity[slot].look) % 1024) / 1024;
  sim.agents.footwork[slot] = {.phase = phase * Footwork::phaseLimit,
                               .perMetre = 1 / sim.scaleOf(slot).z,
                               .style = repertoire.locomotion};
  if (!repertoire.keepsState()) {
    return;
  }
  sim.agents.graph.resize(std::max<std::size_t>(sim.agents.graph.size(), slot + 1));
  GraphState& state = sim.agents.graph[slot] = {};
  if (repertoire.graph != nullptr) {
    std::ranges::transform(repertoire.graph->parameters, state.parameters.begin(),
                           &GraphParameter::value);
    fadeLayers(state, repertoire, readingsOf(sim, slot), std::numeric_limits<float>::infinity());
  }
}

void moveLegs(Simulation& sim, Slot slot, Vec2 velocity) {
  const float speed = glm::length(velocity);
  Footwork& footwork = sim.agents.footwork[slot];
  static const LocomotionStyle usual;
  const LocomotionStyle& style = sim.styleOf(slot) != nullptr ? *sim.styleOf(slot) : usual;
  breakIntoRun(sim, slot, speed);
  if (!areMotionsRight(sim, slot, speed * footwork.perMetre) &&
      sim.isTurnOf(slot, style.maxUpdatePeriod)) {
    chooseMotions(sim, slot, style, speed * footwork.perMetre);
  }
  if (slot < std::ssize(sim.agents.graph) && sim.repertoireOf(slot).keepsState()) {
    advanceGraph(sim, slot, speed - footwork.speed / footwork.perMetre);
  }
  footwork.speed = speed * footwork.perMetre;
  footwork.pace += (footwork.foreseen - footwork.pace) * std::min(1.0F, 5 * sim.tickSeconds);
  footwork.cadence =
      footwork.response.at(glm::dot(velocity, sim.agents.stance[slot].facing) * footwork.perMetre);
  footwork.phase += footwork.cadence * sim.tickSeconds;
  if (footwork.phase < 0 || footwork.phase >= Footwork::phaseLimit) {
    footwork.phase = wrapped(footwork.phase, Footwork::phaseLimit);
  }
}

}  // namespace throng
