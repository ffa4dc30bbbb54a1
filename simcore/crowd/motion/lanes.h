#pragma once

#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/walk.h"

namespace throng {

// An agent's lane is the strip of ground that it is about to walk over.

/// The share of its radius that a body loses by turning its shoulders.
constexpr float shouldersTurned = 0.15F;
/// A walker deals with those who are this many metres from touching it.
constexpr float dealingGap = 0.45F;

/// Where one agent is, as seen along another's way. All three are in metres.
struct Bearing {
  /// Someone this far outside a lane still counts as in it, so that it does not step straight back.
  static constexpr float verge = 0.06F;

  float ahead;
  float aside;
  float lane;  ///< How far aside the one must be, for the other to pass.
};

inline float fullRadiusOf(const Simulation& sim, AgentIndex agent) {
  return sim.archetypeOf(agent).avoidOtherRadius;
}

/// Visits those who are in an agent's lane, and less than `gap` from touching it.
template <class Visit>
void forEachInLane(const Simulation& sim, AgentIndex agent, Vec2 direction, float gap,
                   Visit visit) {
  const Vec3 here = positionOf(sim, agent);
  const float own = fullRadiusOf(sim, agent);
  sim.grid.forEachWithin(here, own + sim.layout.widestRadius + gap, [&](const Neighbor& other) {
    const Vec2 offset = other.position - flat(here);
    const Bearing bearing{glm::dot(offset, direction), cross(direction, offset),
                          (own + fullRadiusOf(sim, other.agent)) * (1 - shouldersTurned) + 0.04F};
    if (bearing.ahead > 0 && std::abs(bearing.aside) < bearing.lane + Bearing::verge &&
        lengthSquared(offset) < square(bearing.lane + gap) &&
        (passesThroughWalls(sim, agent) || isCarried(sim, agent) || isCarried(sim, other.agent) ||
         canWalkStraight(sim.graphOf(agent), footingOf(sim, agent), footingOf(sim, other.agent)))) {
      visit(other.agent, bearing);
    }
  });
}

/// Whether two agents are in one stream or line, so that neither asks the other to make way.
bool areInOneStream(const Simulation& sim, AgentIndex agent, AgentIndex other);
/// Whether one agent comes after another in their stream. It never holds both ways round.
bool isBehind(const Simulation& sim, AgentIndex agent, AgentIndex other);
/// Returns the speed at which an agent keeps a gap of so many metres to those ahead in its stream,
/// and stops for a strait whose turn it is not. It is negative when the agent should step back.
float speedInStream(const Simulation& sim, AgentIndex agent, float gap);

}  // namespace throng
