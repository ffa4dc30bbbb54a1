#include "simcore/steering/cruise.h"

#include "simcore/crowd/visits.h"

namespace throng {
namespace {

bool isUndisturbed(const Simulation& sim, Slot slot) {
  const Agents& agents = sim.agents;
  const Progress& progress = agents.progress[slot];
  return agents.errand[slot].activity == Activity::Walking &&
         agents.errand[slot].claim == Claim::Held && agents.membership[slot].leader == noIndex &&
         !agents.action[slot].isActive() && agents.reaction[slot].due == never &&
         progress.heldUp == 0 && sim.tick >= progress.detourUntil &&
         !progress.waypoint.door.isSet() && agents.body[slot].intent.isWalking() &&
         glm::dot(agents.stance[slot].facing, agents.body[slot].intent.direction) > 0.5F;
}

}  // namespace

Tick ticksToCruise(const Simulation& sim, Slot slot, Tick most) {
  if (!isUndisturbed(sim, slot)) {
    return 0;
  }
  const Body& body = sim.agents.body[slot];
  const Progress& progress = sim.agents.progress[slot];
  const Vec2 here = flat(body.point.position);
  // An eighth of the way to its aim, the direction there has hardly changed.
  const float metres =
      std::min({roomBeforeArrival(sim, slot), glm::distance(here, progress.waypoint.aim) / 8,
                progress.waypoint.range - glm::distance(here, progress.refreshedAt)});
  const float ticks = metres / (body.manner.topSpeed * sim.tickSeconds + 1e-6F);
  const auto clear = static_cast<Tick>(std::clamp(ticks, 0.0F, static_cast<float>(most)));
  return std::max(std::min(clear, progress.looksForWallsAt - sim.tick), 1);
}

}  // namespace throng
