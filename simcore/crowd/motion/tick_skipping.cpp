#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/internal.h"

namespace throng {
namespace {

/// Whether the agent walks alone and unhindered, with nothing to decide.
bool isUndisturbed(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  const Progress& progress = sim.motion->progress[agent];
  const Intent& intent = bodyOf(sim, agent).intent;
  return goal.activity == Activity::Walking && goal.claim == Claim::Held &&
         membershipOf(sim, agent).leader == noIndex && !actionOf(sim, agent).isActive() &&
         reactionOf(sim, agent).due == never && progress.heldUp == 0 && progress.bendsLeft == 0 &&
         !isInJam(sim, agent) && !wasJustAskedToGiveWay(sim, agent) &&
         !progress.waypoint.door.isSet() && intent.isWalking() &&
         glm::dot(stanceOf(sim, agent).facing, intent.direction) > 0.5F;
}

}  // namespace

Tick ticksToSkip(const Simulation& sim, AgentIndex agent, Tick most) {
  if (!isUndisturbed(sim, agent)) {
    return 0;
  }
  const Body& body = bodyOf(sim, agent);
  const Progress& progress = sim.motion->progress[agent];
  const Vec2 here = flat(body.point.position);
  // After an eighth of the way to its aim, the direction to the aim has hardly changed.
  const float metres =
      std::min({roomBeforeArrival(sim, agent), glm::distance(here, progress.waypoint.aim) / 8,
                progress.waypoint.range - glm::distance(here, progress.refreshedAt)});
  const float ticks = metres / (body.tuning.topSpeed * sim.tickSeconds + 1e-6F);
  const auto clear = static_cast<Tick>(std::clamp(ticks, 0.0F, static_cast<float>(most)));
  return std::max(std::min(clear, progress.looksForWallsAt - sim.tick), 1);
}

}  // namespace throng
