#include "simcore/world/hits.h"

#include "simcore/state/simulation.h"

namespace throng {

std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to) {
  if (!std::isfinite(glm::distance(from, to))) {
    return std::nullopt;
  }
  const Vec3 line = sim.pack.scenery->firstHit(from, to).value_or(to) - from;
  std::optional<AgentHit> hit;
  float nearest = 1;
  for (const Slot slot : sim.agents.living) {
    constexpr float height = 1.8F;
    const float radius = sim.agents.body[slot].radius;
    const Vec3 feet = sim.feetOf(slot);
    const Bounds bounds{feet - Vec3(radius, 0, radius),
                        feet + Vec3(radius, height * sim.scaleOf(slot).y, radius)};
    if (const float share = distanceToBounds(bounds, from, line); share <= nearest) {
      nearest = share;
      hit = {sim.agents.handleOf(slot), from + line * share};
    }
  }
  return hit;
}

}  // namespace throng
