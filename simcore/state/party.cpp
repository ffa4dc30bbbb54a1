#include "simcore/state/party.h"

namespace throng {
namespace {

void link(Agents& agents, std::span<const Slot> members) {
  for (std::size_t at = 0; at < members.size(); ++at) {
    const Slot next = at + 1 < members.size() ? members[at + 1] : noIndex;
    agents.membership[members[at]] = {members.size() > 1 ? members.front() : noIndex, next};
  }
}

}  // namespace

void formGroup(Agents& agents, std::span<const Slot> members) {
  link(agents, members);
  for (const Slot member : members) {
    agents.bodies.group[member] = members.size() > 1 ? agents.identity[members.front()].number : 0;
  }
}

void leaveGroup(Agents& agents, Slot slot) {
  if (agents.membership[slot].leader != noIndex) {
    std::vector<Slot> others;
    std::ranges::remove_copy(Party(agents, slot), std::back_inserter(others), slot);
    link(agents, others);
    agents.membership[slot] = {};
  }
}

}  // namespace throng
