#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

// People who were promised room at a full destination line up on its queue points, and move up.

/// Returns who is in a destination's queue, from the front.
inline std::span<const AgentIndex> queueAt(const Simulation& sim, Index destination) {
  return sim.queues->members[destination];
}

/// Leads an agent who was promised room to the foremost free place, and gives it that place when
/// it gets there. So a queue is in the order of arrival.
void approachQueue(Simulation& sim, AgentIndex agent);
/// Returns the line that an agent must not cross on its way to a railed queue, or null.
const Barrier* barrierOfQueueAhead(const Simulation& sim, AgentIndex agent);
/// Makes a queueing agent choose again when its patience has run out.
void leaveQueueIfImpatient(Simulation& sim, AgentIndex agent);
// Only a change of claim calls these two.
void leaveTail(Simulation& sim, AgentIndex agent);
void leaveQueue(Simulation& sim, AgentIndex agent, Index destination);

/// Moves people up, each after a reaction time of its own, and lets the first one in.
void advanceQueues(Simulation& sim);
/// Lets the last in a queue that was picked for its short wait go over to a place that has come
/// free, when the walk is shorter than the wait.
void changeQueues(Simulation& sim);
/// Fits the people in each queue, in their order, to the points that it has now.
void refitQueues(Simulation& sim);

void startQueues(Simulation& sim);
void declareQueues(Simulation& sim);
/// Lines people up again by their tickets. The claims must be mended.
void mendQueues(Simulation& sim, RestoreContext& restore);

}  // namespace throng
