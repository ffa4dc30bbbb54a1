#include "simcore/state/readings.h"

namespace throng {

Readings readingsOf(const Simulation& sim, Slot slot) {
  const Agents& agents = sim.agents;
  const GraphState& graph = agents.graph[slot];
  const auto& machine = sim.repertoireOf(slot).machine;
  const float turn = agents.footwork[slot].turnRate;
  const auto flag = [](bool isSet) { return isSet ? 1.0F : 0.0F; };
  Readings readings = {glm::length(agents.body[slot].velocity),
                       std::abs(turn),
                       flag(agents.isPanicked(slot)),
                       flag(agents.errand[slot].activity == Activity::Queueing),
                       turn,
                       agents.body[slot].intent.speed,
                       graph.acceleration,
                       graph.machine.seconds,
                       flag(machine && machine->isFinished(graph.machine)),
                       graph.machine.chance};
  std::ranges::copy(graph.parameters, readings.begin() + AnimGraph::builtInParameters.size());
  return readings;
}

}  // namespace throng
