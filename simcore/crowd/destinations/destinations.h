#pragma once

#include "simcore/crowd/groups/party.h"

namespace throng {

// Agents choose a destination, claim room there, walk to it, use it and leave. A group chooses
// together, and its members finish singly.

inline const Goal& goalOf(const Simulation& sim, AgentIndex agent) {
  return sim.destinations->goals[agent];
}
/// The agent must have a claim.
inline const Destination& destinationOf(const Simulation& sim, AgentIndex agent) {
  assert(goalOf(sim, agent).destination != noIndex);
  return sim.pack.destinations[goalOf(sim, agent).destination];
}
inline const Occupancy& occupancyOf(const Simulation& sim, Index destination) {
  return sim.destinations->occupancy[destination];
}
/// Whether a place inside is free now.
bool hasFreePlace(const Simulation& sim, Index destination);
/// Whether every place is taken, counting the seats that nobody could walk to.
bool isAtCapacity(const Simulation& sim, Index destination);
/// Whether it has nowhere to go until a full destination has room.
inline bool waitsForRoom(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.activity == Activity::Waiting && goal.waitingSince != never;
}
/// Whether it holds a spot that must be reached exactly, and so makes way for nobody.
inline bool isAtPost(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  return goal.isPresent ? destinationOf(sim, agent).mustReachExactly
                        : goal.activity == Activity::AtPost;
}
/// Whether the game has given it an order or has taken it, so that it chooses nothing for itself.
inline bool isDirected(const Simulation& sim, AgentIndex agent) {
  return goalOf(sim, agent).activity == Activity::Directed;
}
/// Whether it is on its way to a destination, to its post, along its route or where it is told.
inline bool isUnderWay(const Simulation& sim, AgentIndex agent) {
  const Activity activity = goalOf(sim, agent).activity;
  return activity == Activity::Walking || activity == Activity::OnRoute ||
         (activity == Activity::Directed && sim.motion->targets[agent].approach != Approach::Stand);
}
/// Whether others hold a place at its destination too.
inline bool isSpotShared(const Simulation& sim, AgentIndex agent) {
  const Index destination = goalOf(sim, agent).destination;
  return destination == noIndex || occupancyOf(sim, destination).holders > 1;
}

// Choosing.

struct Choice {
  Index destination = noIndex;
  Refusal whyNone = Refusal::None;
};

/// Returns the destinations that an agent chooses among: its last stop's, or at first its
/// spawner's.
std::span<const Reference> optionsOf(const Simulation& sim, AgentIndex agent);
bool canReach(const Simulation& sim, AgentIndex agent, Index destination);
/// Returns whether a destination is enabled, admits the agent, and can be reached by it.
bool isOpenTo(const Simulation& sim, AgentIndex agent, Index destination);
/// Returns why the party may not choose a destination now, or `None`.
Refusal refusalOf(const Simulation& sim, const Party& party, Index destination);
/// Returns the metres that an agent would walk to a destination that it can reach. Time on links
/// counts as the walk that it could make meanwhile.
float walkingDistance(const Simulation& sim, AgentIndex agent, Index destination);
/// Chooses the party's next destination among its leader's options, or its way out of a panic.
Choice chooseDestination(Simulation& sim, const Party& party);
Choice chooseAmong(Simulation& sim, const Party& party, std::span<const Reference> options);

// Starting and ending a goal.

/// Tells a new agent where it has come from, or else where to go first.
void startGoal(Simulation& sim, AgentIndex agent, Index lastStop, Index firstStop);
/// Sends a party who have no claims where they have chosen to go, or makes them wait or stay.
void setOff(Simulation& sim, const Party& party, const Choice& choice);
/// Gives up the agent's destination, and whatever it was doing there.
void dropGoal(Simulation& sim, AgentIndex agent);
/// Drops the goal for a panic. An agent who was at a dead end will come back to it.
void abandonGoal(Simulation& sim, AgentIndex agent);
/// Drops the goal and chooses again. If the agent has to wait, it does so out of the way.
void moveOn(Simulation& sim, AgentIndex agent);
/// Moves on, and keeps the agent from choosing this destination again until a tick.
void giveUpOnDestination(Simulation& sim, AgentIndex agent, Tick until);
/// Sends the agent to another destination that has room, whatever its group does.
void switchDestination(Simulation& sim, AgentIndex agent, Index destination);
/// Gives up the agent's claim, with no event.
void releaseClaim(Simulation& sim, AgentIndex agent);

/// Drops the agent's goal, and has it choose no other until `resumeGoal`.
void suspendGoal(Simulation& sim, AgentIndex agent);
/// Sends it after its party. If it is alone, it goes on to `destination`, or else chooses afresh.
void resumeGoal(Simulation& sim, AgentIndex agent, Index destination);

/// Makes a party drop whatever it is doing, and go to a destination. Returns false, and changes
/// nothing, if it may not or cannot.
bool sendParty(Simulation& sim, AgentIndex leader, const Sending& sending);
/// Returns the nearest way out of the level that a party may take, or `noIndex`.
Index nearestExitFor(const Simulation& sim, const Party& party);
/// Whether a stimulus keeps the agent from a destination, or from every part of an area.
bool isFrightening(const Simulation& sim, AgentIndex agent, Index destination);
/// Makes an agent who is walking into a frightening place choose again.
void turnBackIfFrightened(Simulation& sim, AgentIndex agent);

// Staff.

/// Returns the person who staffs a destination while it is at its post, or else `noIndex`.
AgentIndex staffAt(const Simulation& sim, Index destination);
/// Whether a destination has had a `staff`, and no service, for so many seconds.
inline bool hasBeenUnstaffedFor(const Simulation& sim, Index destination, float seconds) {
  if (sim.layout.staffed.empty() || sim.pack.destinations[destination].staff.index == noIndex) {
    return false;
  }
  const Tick since = sim.destinations->unstaffedSince[destination];
  return since != never && sim.tick - since >= sim.ticksIn(seconds);
}
/// Notes which staffed destinations serve in this tick.
void watchStaff(Simulation& sim);

// Going in.

/// Picks the agent a spot of its own at its destination, and makes that its target.
void headForDestination(Simulation& sim, AgentIndex agent);
/// Picks another spot, if the agent's lies in a ring of people and its destination has others.
void moveSpotOutOfRing(Simulation& sim, AgentIndex agent, Vec3 centre, float radius);
/// Turns the room that the agent was promised into a place in the queue.
void startQueueing(Simulation& sim, AgentIndex agent);
/// Gives a place inside to an agent who was promised room or is queueing, and sends it in.
void letIn(Simulation& sim, AgentIndex agent);
/// Gives a place inside to an agent who has no claim. The destination must have one free.
void givePlace(Simulation& sim, AgentIndex agent, Index destination);
/// Starts the visit of an agent who holds a place, wherever it is.
void arrive(Simulation& sim, AgentIndex agent);
/// Returns the metres that someone alone can walk toward its destination without arriving.
float roomBeforeArrival(const Simulation& sim, AgentIndex agent);

// Posts and routes, which persons and their companions have in place of destinations.

inline bool hasDuty(const Simulation& sim, AgentIndex agent) {
  return !sim.destinations->duties.empty() && sim.spawning->origins[agent].person != noIndex;
}
/// Returns where the member of a party with this rank stands, from its leader, whose rank is 0.
Vec2 placeInParty(int rank, Vec2 facing);
/// Returns the point of its route's line that an agent on it should aim at. It is invalid where the
/// agent has to find its own way.
NavPoint pointOnCourse(const Simulation& sim, AgentIndex agent);
/// Takes an agent who has a duty through one tick of it, or back to it.
void keepDuty(Simulation& sim, AgentIndex agent);

// In each step.

/// Whether the agent has reached a way out of the level, and waits only for the script.
bool isLeavingLevel(const Simulation& sim, AgentIndex agent);
/// Whether the next three functions would change nothing, as is true of most walkers in most ticks.
bool isGoalSteady(const Simulation& sim, AgentIndex agent);
/// Chooses again if the agent's destination has been disabled or cut off.
void giveUpIfClosed(Simulation& sim, AgentIndex agent);
/// Chooses again if the agent is getting no nearer: after a minute, or sooner if others wait for
/// its place.
void giveUpIfStalled(Simulation& sim, AgentIndex agent);
/// Takes the agent through one tick of whatever activity it is in.
void advanceGoal(Simulation& sim, AgentIndex agent);
/// Offers the room that has come free to those who wait for it, in the order that they came.
void admitWaiters(Simulation& sim);
/// Moves those who wait for room off the ways to it and from it, and those with nowhere to flee to
/// away from the danger. The grid must be up to date.
void keepWaitersClear(Simulation& sim);
/// Finds new spots for the walkers whose own a gate may have closed over.
void refitSpots(Simulation& sim);
void forgetOldVisits(Simulation& sim);

// Saving.

void startDestinations(Simulation& sim);
void declareDestinations(Simulation& sim);
/// Drops the claims that cannot stand in this pack, and counts the rest.
void mendClaims(Simulation& sim, RestoreContext& restore);
/// Takes away a claim during a restore. The agent chooses again in the next step.
void revokeClaim(Simulation& sim, RestoreContext& restore, AgentIndex agent);
/// Makes an agent who holds a place walk to it again, during a restore.
void walkThereAgain(Simulation& sim, AgentIndex agent);
/// Gives a target or a way on to each agent who has lost one. Queues and seats must be mended.
void mendGoals(Simulation& sim, RestoreContext& restore);

}  // namespace throng
