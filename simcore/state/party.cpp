#include "simcore/state/party.h"

namespace throng {

void formGroup(Agents& agents, std::span<const Slot> members) {
  for (std::size_t at = 0; at < members.size() && members.size() > 1; ++at) {
    const Slot next = at + 1 < members.size() ? members[at + 1] : noIndex;
    agents.membership[members[at]] = {members.front(), next};
    agents.body[members[at]].group = agents.identity[members.front()].number;
  }
}

void leaveGroup(Agents& agents, Slot slot) {
  const Membership gone = std::exchange(agents.membership[slot], {});
  const Slot leader = gone.leader == slot ? gone.next : gone.leader;
  for (Slot member = leader; member != noIndex; member = agents.membership[member].next) {
    const Slot next = agents.membership[member].next;
    agents.membership[member] = {leader, next == slot ? gone.next : next};
  }
  if (leader != noIndex && agents.membership[leader].next == noIndex) {
    agents.membership[leader] = {};
  }
}

}  // namespace throng
