#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/internal.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {

namespace {

void linkMembers(Simulation& sim, std::span<const AgentIndex> members) {
  for (std::size_t at = 0; at < members.size() && members.size() > 1; ++at) {
    ownMemberships(sim)[members[at]] = {members.front(),
                                        at + 1 < members.size() ? members[at + 1] : noIndex};
  }
}

}  // namespace

void formGroup(Simulation& sim, std::span<const AgentIndex> members) {
  linkMembers(sim, members);
  for (std::size_t at = 0; at < members.size() && members.size() > 1; ++at) {
    setBodyGroup(sim, members[at], sim.identityOf(members.front()).number);
  }
}

void leaveGroup(Simulation& sim, AgentIndex agent) {
  std::vector<Membership>& memberships = ownMemberships(sim);
  const Membership gone = std::exchange(memberships[agent], {});
  const AgentIndex leader = gone.leader == agent ? gone.next : gone.leader;
  for (AgentIndex member = leader; member != noIndex; member = memberships[member].next) {
    const AgentIndex next = memberships[member].next;
    memberships[member] = {leader, next == agent ? gone.next : next};
  }
  if (leader != noIndex && memberships[leader].next == noIndex) {
    memberships[leader] = {};
  }
}

void strayFromGroup(Simulation& sim, AgentIndex agent) {
  leaveGroup(sim, agent);
  setBodyGroup(sim, agent, 0);
}

void rejoinGroup(Simulation& sim, AgentIndex agent) {
  const std::uint32_t group = bodyOf(sim, agent).group;
  if (group == 0) {
    return;
  }
  std::pmr::vector<AgentIndex> members(sim.scratch.memory());
  bool canMeet = true;
  forEachAlive(sim, [&](AgentIndex other) {
    if (bodyOf(sim, other).group == group && (other == agent || !isDirected(sim, other))) {
      members.push_back(other);
      canMeet &= other == agent ||
                 sim.waysOf(agent).connects(footingOf(sim, agent), footingOf(sim, other));
    }
  });
  if (canMeet) {
    linkMembers(sim, members);
  } else {
    setBodyGroup(sim, agent, 0);
  }
}

// A member who is past a one-way link is only ahead, so a way in either direction will do.
void shedCutOffMembers(Simulation& sim, AgentIndex leader) {
  const NavPoint& led = bodyOf(sim, leader).point;
  for (AgentIndex member = membershipOf(sim, leader).next; member != noIndex;) {
    const AgentIndex next = membershipOf(sim, member).next;
    const bool isInGate = sim.graphOf(leader).polygons[led.polygon].isClosed;
    const NavPoint& point = bodyOf(sim, member).point;
    const bool canMeet = sim.waysOf(member).reachability().connects(point, led) ||
                         sim.waysOf(leader).reachability().connects(led, point);
    if (!isInGate && !canMeet && !passesThroughWalls(sim, member)) {
      strayFromGroup(sim, member);
    }
    member = next;
  }
}

}  // namespace throng
