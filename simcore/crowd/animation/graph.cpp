#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

float wantedWeight(const GraphLayer& layer, Index parameter, const ParameterValues& values) {
  if (parameter == noIndex) {
    return layer.parameter.empty() ? layer.weight : 0;
  }
  const float width = std::max(layer.range.high - layer.range.low, 1e-6F);
  return layer.weight * std::clamp((values[parameter] - layer.range.low) / width, 0.0F, 1.0F);
}

void fadeLayers(GraphState& state, const AnimSet& animSet, const ParameterValues& values,
                float seconds) {
  for (std::size_t index = 0; index < animSet.layers.size(); ++index) {
    const GraphLayer& layer = animSet.graph->layers[index];
    const float wanted = wantedWeight(layer, animSet.layers[index].parameter, values);
    float& weight = state.layers[index];
    weight = movedToward(
        weight, wanted,
        ramp(seconds, wanted > weight ? layer.startingDuration : layer.stoppingDuration));
  }
}

}  // namespace

ParameterValues parameterValuesOf(const Simulation& sim, AgentIndex agent) {
  const GraphState& graph = rowOrDefault(sim.animation->graphs, agent);
  const Body& body = bodyOf(sim, agent);
  const auto& machine = sim.animSetOf(agent).machine;
  const float turn = stanceOf(sim, agent).turnRate;
  const auto flag = [](bool isSet) { return isSet ? 1.0F : 0.0F; };
  // These are in the order of `AnimGraph::builtInParameters`.
  ParameterValues values = {glm::length(body.velocity),
                            std::abs(turn),
                            flag(isPanicked(sim, agent)),
                            flag(goalOf(sim, agent).activity == Activity::Queueing),
                            turn,
                            body.intent.speed,
                            graph.acceleration,
                            graph.machine.seconds,
                            flag(machine && machine->isFinished(graph.machine)),
                            graph.machine.chance,
                            flag(isInAir(sim, agent)),
                            flag(isDown(sim, agent))};
  std::ranges::copy(graph.parameters, values.begin() + AnimGraph::builtInParameters.size());
  return values;
}

float parameterOf(const Simulation& sim, AgentIndex agent, std::string_view name) {
  static const AnimGraph builtIn;
  const AnimGraph* graph = sim.animSetOf(agent).graph;
  const Index parameter = (graph != nullptr ? *graph : builtIn).findParameter(name);
  return parameter != noIndex ? parameterValuesOf(sim, agent)[parameter] : 0;
}

void startGraph(Simulation& sim, AgentIndex agent) {
  const AnimSet& animSet = sim.animSetOf(agent);
  if (animSet.graph != nullptr) {
    GraphState& state = ownAnimation(sim).graphs[agent];
    std::ranges::transform(animSet.graph->parameters, state.parameters.begin(),
                           &GraphParameter::value);
    fadeLayers(state, animSet, parameterValuesOf(sim, agent),
               std::numeric_limits<float>::infinity());
  }
}

void advanceGraph(Simulation& sim, AgentIndex agent, float speedGained) {
  const AnimSet& animSet = sim.animSetOf(agent);
  GraphState& state = ownAnimation(sim).graphs[agent];
  state.acceleration +=
      (speedGained / sim.tickSeconds - state.acceleration) * std::min(1.0F, 10 * sim.tickSeconds);
  state.acceleration = std::abs(state.acceleration) < 1e-3F ? 0 : state.acceleration;

  const ParameterValues values = parameterValuesOf(sim, agent);
  fadeLayers(state, animSet, values, sim.tickSeconds);
  if (animSet.machine && (animSet.hasStates(animSet.locomotion) ||
                          animSet.hasStates(locomotionOf(sim, agent).style))) {
    const std::uint64_t bits =
        scramble(sim.identityOf(agent).look + (static_cast<std::uint64_t>(sim.tick) << 32U));
    animSet.machine->advance(state.machine, values, sim.tickSeconds,
                             static_cast<float>(bits % 1024) / 1024);
  }
}

void setMaskStart(Simulation& sim, AgentIndex agent, Index mask, Index bone) {
  MaskStarts& starts = ownAnimation(sim).maskStarts[agent];
  MaskStarts kept;
  std::size_t count = 0;
  if (bone != noIndex) {
    kept[count++] = {mask, bone};
  }
  for (const MaskStart& start : starts) {
    if (start.mask != mask && start.mask != noIndex && count < kept.size()) {
      kept[count++] = start;
    }
  }
  starts = kept;
}

void setGraphParameter(Simulation& sim, AgentIndex agent, std::string_view name, float value) {
  if (const AnimGraph* graph = sim.animSetOf(agent).graph) {
    if (const auto own = graph->findParameter(name) - std::ssize(AnimGraph::builtInParameters);
        own >= 0) {
      ownAnimation(sim).graphs[agent].parameters[own] = value;
    }
  }
}

}  // namespace throng
