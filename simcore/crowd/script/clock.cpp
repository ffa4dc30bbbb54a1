#include "simcore/crowd/script/internal.h"

namespace throng {
namespace {

/// Returns the hours since the midnight before the start. The clock waits for the pre-roll to end.
double hoursAt(const Simulation& sim, Tick tick) {
  const Settings& settings = sim.pack.settings;
  const double seconds = static_cast<double>(std::max(tick - sim.startTick, 0)) / settings.tickRate;
  // A day takes at least a few ticks, so that each hour can be noticed.
  const double secondsPerHour = std::max(settings.secondsPerHour, 0.01F);
  return double{settings.startHour} + sim.script->hoursAhead +
         (settings.secondsPerHour > 0 ? seconds / secondsPerHour : 0);
}

}  // namespace

float hourOf(const Simulation& sim) {
  const double hours = hoursAt(sim, sim.tick);
  const auto hour = static_cast<float>(hours - 24 * std::floor(hours / 24));
  return hour < 24 ? hour : 0;
}

void setHour(Simulation& sim, float hour) {
  float& ahead = ownScript(sim).hoursAhead;
  ahead = wrapped(ahead + hour - hourOf(sim), 24);
}

void signalHours(Simulation& sim) {
  if (sim.layout.hourNodes.empty() || sim.isInPreRoll()) {
    return;
  }
  const double now = hoursAt(sim, sim.tick);
  const double before = sim.tick == sim.startTick ? now - 1e-6 : hoursAt(sim, sim.tick - 1);
  for (const Index node : sim.layout.hourNodes) {
    const double hour = sim.pack.nodes[node].as<OnHour>()->hour;
    if (std::floor((now - hour) / 24) > std::floor((before - hour) / 24)) {
      sendSignal(sim, node, "fired");
    }
  }
}

}  // namespace throng
