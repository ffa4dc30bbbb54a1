#pragma once

#include "simcore/crowd/destinations/destinations.h"

namespace throng {

struct DestinationState::Key {};

inline DestinationState& ownDestinations(Simulation& sim) {
  return sim.destinations.edit({});
}
inline Goal& changeGoal(Simulation& sim, AgentIndex agent) {
  return changePlan(sim.agents, ownDestinations(sim).goals, agent);
}
inline Vec3 centreOf(const Simulation& sim, Index destination) {
  return sim.layout.routeGoals[destination].position;
}

// claims.cpp

/// Returns the capacity, less the seats that are cut off and empty.
int usablePlacesAt(const Simulation& sim, Index destination);
/// Whether the party would find the room that it needs at a destination.
bool hasRoom(const Simulation& sim, const Party& party, Index destination);
/// The only function that changes a claim, so that counts, queues and seats keep in step with it.
void changeClaim(Simulation& sim, AgentIndex agent, Claim next);
/// Makes a destination the agent's, with no room kept yet.
void intend(Simulation& sim, AgentIndex agent, Index destination);
bool isNearEnoughToReserve(const Simulation& sim, AgentIndex agent, Index index);
/// Takes room for an agent who intends to go somewhere, and for its group unless they go one by
/// one. Where there is a queue, its order is settled on arrival. Returns false if it is full.
bool reserve(Simulation& sim, AgentIndex agent);

// waiting.cpp
/// Puts a party who have found nowhere to go among those who wait for room, if any of the
/// simulation's candidates was only full.
void awaitRoom(Simulation& sim, const Party& party);
/// Does the same for one whose group goes in one by one, and has begun to.
void awaitRoomBehindMates(Simulation& sim, AgentIndex agent);
/// Whether `giveUpIfStalled` has anything to do.
bool isStalled(const Simulation& sim, AgentIndex agent);

// sending.cpp

// staff.cpp

/// Those who are at an unstaffed destination, or on their way, wait this many seconds for it.
constexpr float patienceWithStaff = 20;

// goals.cpp

/// Chooses for the agent's party, once none of them has a destination.
void chooseWhenGathered(Simulation& sim, AgentIndex agent);

// spots.cpp

/// Moves the agent off a destination, so that the next person can use it.
void stepAside(Simulation& sim, AgentIndex agent, Index destination);
void stepOutOfGate(Simulation& sim, AgentIndex agent);

// areas.cpp

inline bool isWithinArea(const Simulation& sim, AgentIndex agent, Index destination) {
  return sim.layout.areas[destination].ground.holds(sim.motion->bodies[agent].point.position);
}
/// Whether the agent's destination is an area in which it is free to pick its own spots.
bool wandersIn(const Simulation& sim, AgentIndex agent);
// The rest are for an agent of whom that is true.
Target drawTargetInArea(Simulation& sim, AgentIndex agent);
bool isAtSpotInArea(const Simulation& sim, AgentIndex agent);
/// Decides at how many more spots an agent who has just arrived will stop.
void drawStops(Simulation& sim, AgentIndex agent);
/// Returns the seconds for which it lingers at a spot, where the area asks for no stay.
float drawLingering(Simulation& sim, AgentIndex agent);
bool hasStopsLeft(const Simulation& sim, AgentIndex agent);
/// Sends its party on to their next spot, once they are all ready.
void strollOn(Simulation& sim, AgentIndex agent);

// duties.cpp

/// Sends a party who have no claims to their post, or on along their route.
void resumeDuty(Simulation& sim, const Party& party);
void mendDuty(Simulation& sim, const RestoreContext& restore, AgentIndex agent);

// arrival.cpp and visits.cpp

/// Whether `arriveIfThere` has anything to do.
bool isArriving(const Simulation& sim, AgentIndex agent);
void arriveIfThere(Simulation& sim, AgentIndex agent);
/// Takes the agent through turning, the script, its behaviour or dwell time, and leaving.
void advanceVisit(Simulation& sim, AgentIndex agent);

}  // namespace throng
