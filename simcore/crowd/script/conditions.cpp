#include "simcore/anim/condition.h"
#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/script/internal.h"

namespace throng {
namespace {

std::optional<float> readName(const Simulation& sim, AgentIndex agent, std::string_view name) {
  if (const Index variable = sim.pack.settings.findVariable(name); variable != noIndex) {
    return sim.script->variables[variable].value;
  }
  if (name == "hour") {
    return hourOf(sim);
  }
  if (name == "chance") {
    const std::uint64_t moment = Hasher().add(sim.seed).add(sim.tick).value();
    return agent != noIndex ? sim.whimOf(agent, moment) : Random(moment).unit();
  }
  if (agent == noIndex) {
    return 0;
  }
  return name == "health" ? vitalsOf(sim, agent).health : parameterOf(sim, agent, name);
}

}  // namespace

void setVariable(Simulation& sim, Index variable, float value) {
  constexpr float largest = 1e7F;
  ownScript(sim).variables[variable].value = std::clamp(value, -largest, largest);
}

bool conditionHolds(const Simulation& sim, AgentIndex agent, std::string_view condition) {
  return Condition::test(
      condition, [&sim, agent](std::string_view name) { return readName(sim, agent, name); });
}

}  // namespace throng
