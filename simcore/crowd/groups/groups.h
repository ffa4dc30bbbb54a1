#pragma once

#include "simcore/crowd/groups/party.h"

namespace throng {

// People who appear together choose together, and walk side by side.

inline const Membership& membershipOf(const Simulation& sim, AgentIndex agent) {
  return sim.groups->memberships[agent];
}

/// Makes one group of these new agents. The first is its leader, and gives the group its number.
void formGroup(Simulation& sim, std::span<const AgentIndex> members);
/// Takes out an agent who has died, gone or been given an order. A group that would have one member
/// left ends.
void leaveGroup(Simulation& sim, AgentIndex agent);
/// Takes out an agent who is to go on alone.
void strayFromGroup(Simulation& sim, AgentIndex agent);
/// Puts an agent back with the others who have its group's number, if it can still get to them.
void rejoinGroup(Simulation& sim, AgentIndex agent);
/// Takes out the members whom a gate has parted from their leader.
void shedCutOffMembers(Simulation& sim, AgentIndex leader);

/// Sets the pace of each group, gives its members their places beside one another, and makes those
/// who have got ahead wait.
void steerGroups(Simulation& sim);

void declareGroups(Simulation& sim);
/// Links the living who have the same group number.
void mendGroups(Simulation& sim, RestoreContext& restore);

}  // namespace throng
