#include "simcore/world/hits.h"

#include "simcore/base/rays.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {

std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to) {
  if (!std::isfinite(glm::distance(from, to))) {
    return std::nullopt;
  }
  const Vec3 line = sim.pack.collisionMesh->firstHit(from, to).value_or(to) - from;
  std::optional<AgentHit> hit;
  float nearest = 1;
  for (const AgentIndex agent : sim.agents.living()) {
    constexpr float height = 1.8F;
    const float radius = bodyOf(sim, agent).radius;
    const Vec3 feet = feetOf(sim, agent);
    const Bounds bounds{feet - Vec3(radius, 0, radius),
                        feet + Vec3(radius, height * sim.scaleOf(agent).y, radius)};
    if (const float share = distanceToBounds(bounds, from, line); share <= nearest) {
      nearest = share;
      hit = {sim.agents.handleOf(agent), sim.agents.idOf(agent), from + line * share};
    }
  }
  return hit;
}

}  // namespace throng
