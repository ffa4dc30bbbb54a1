#include <map>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/internal.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

void describeMembership(RowLayout& row, const Membership& membership) {
  row.derived(membership.leader);
  row.derived(membership.next);
  row.amount("pace", membership.pace);
  row.amount("place", membership.place);
  row.amount("lead", membership.lead);
}

}  // namespace

void declareGroups(Simulation& sim) {
  sim.tables.beginSystem("groups", 1);
  sim.tables.perAgent("memberships", ownMemberships(sim), describeMembership);
}

void mendGroups(Simulation& sim, RestoreContext& /*restore*/) {
  std::vector<Membership>& memberships = ownMemberships(sim);
  std::map<std::uint32_t, std::pair<AgentIndex, AgentIndex>> firstAndLast;
  forEachAlive(sim, [&](AgentIndex agent) {
    const std::uint32_t group = isDirected(sim, agent) ? 0 : bodyOf(sim, agent).group;
    auto& [first, last] = firstAndLast.try_emplace(group, agent, agent).first->second;
    if (group != 0 && first != agent) {
      memberships[first].leader = first;
      memberships[agent].leader = first;
      memberships[std::exchange(last, agent)].next = agent;
    }
  });
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (memberships[agent].leader == noIndex) {
      memberships[agent] = {};
    }
  });
}

}  // namespace throng
