#pragma once

#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {

struct LinkState::Key {};

inline LinkState& ownLinks(Simulation& sim) {
  return sim.links.edit({});
}

/// Whether it is on its way to a destination or its queue. Only those agents take links.
bool isTravelling(const Simulation& sim, AgentIndex agent);

/// Whether an entry of a lane's line still stands in that line.
bool isInLineFor(const Simulation& sim, AgentIndex agent, Index lane);
/// Drops those who have gone or changed their minds, and puts the rest in order.
void tidyLines(Simulation& sim);
/// For someone who makes for a lane, and is not yet in its line.
void joinLineIfNear(Simulation& sim, AgentIndex agent);
/// Whether it can step aboard from where it is.
bool isAtTheFront(const Simulation& sim, AgentIndex agent);

inline bool isRiding(const Simulation& sim, AgentIndex agent) {
  return tripOf(sim, agent).lane != noIndex && isCarried(sim, agent);
}

/// Takes the first in a lane's line aboard, when the link has room and the time is right.
void boardIfDue(Simulation& sim, Index lane);
/// Returns how many more people a lift's far landing could hold.
int roomAtFarEnd(const Simulation& sim, const LinkLane& lane);
/// Returns the farthest free spot in a lift that an agent in its line can walk straight to
/// within so many seconds, if there is one.
std::optional<Vec3> findSpotInCabin(const Simulation& sim, AgentIndex agent, float seconds);
/// Returns the nearest free spot for a rider whose lift has arrived.
NavPoint findLandingFromLift(const Simulation& sim, AgentIndex agent);
/// Stops each lane whose end is blocked, for one tick. The picked agents must be those with trips.
void holdBlockedLanes(Simulation& sim);
/// Starts the next stage for a rider whose stage has ended.
void advanceOnLink(Simulation& sim, AgentIndex agent);

}  // namespace throng
