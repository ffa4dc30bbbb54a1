#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {

// A link puts nobody down on top of anyone, so a lane stops while its end is blocked.
namespace {

/// Whether someone on foot is just ahead of a rider who is about to step off.
bool isWayOffBlocked(const Simulation& sim, AgentIndex agent) {
  const Glide& glide = glideOf(sim, agent);
  const Vec3 here = positionOf(sim, agent);
  const Vec2 ahead = flat(glide.to - glide.from);
  const float radius = bodyOf(sim, agent).radius;
  bool isBlocked = false;
  if (glide.stage >= RideStage::Along && glm::distance(here, glide.landing.position) < 1.5F) {
    sim.grid.forEachWithin(here, radius + sim.layout.widestRadius, [&](const Neighbor& other) {
      const Vec2 offset = other.position - flat(here);
      isBlocked |= !isCarried(sim, other.agent) && glm::dot(offset, ahead) >= 0 &&
                   lengthSquared(offset) < square(radius + other.radius) &&
                   glm::dot(other.velocity, unitOr(offset, {0, 0})) < 0.4F;
    });
  }
  return isBlocked;
}

}  // namespace

void holdBlockedLanes(Simulation& sim) {
  LinkState& own = ownLinks(sim);
  for (LaneTraffic& lane : own.lanes) {
    lane.isHeld = false;
  }
  forEachPicked(sim, [&](AgentIndex agent) {
    if (isRiding(sim, agent) && !linkOf(sim, agent).isLift() && isWayOffBlocked(sim, agent)) {
      own.lanes[tripOf(sim, agent).lane].isHeld = true;
    }
  });
  for (LaneTraffic& lane : own.lanes | std::views::filter(&LaneTraffic::isHeld)) {
    ++lane.nextDeparture;
    ++lane.nextArrival;
  }
  forEachPicked(sim, [&](AgentIndex agent) {
    if (isRiding(sim, agent) && own.lanes[tripOf(sim, agent).lane].isHeld) {
      Trip& trip = changePlan(sim.agents, own.trips, agent);
      ++trip.departs;
      ++trip.arrives;
      delayGlide(sim, agent);
    }
  });
}

}  // namespace throng
