#pragma once

#include <iterator>

#include "simcore/state/agents.h"

namespace throng {

/// Those who choose together: an agent's group from its leader on, or the agent alone.
class Party {
 public:
  Party(const Agents& agents, Slot member)
      : list_(&agents.membership),
        leader_(agents.membership[member].leader == noIndex ? member
                                                            : agents.membership[member].leader) {}

  struct Iterator {
    using difference_type = std::ptrdiff_t;
    using value_type = Slot;

    const std::vector<Membership>* list = nullptr;
    Slot slot = noIndex;

    Slot operator*() const { return slot; }
    Iterator& operator++() {
      slot = (*list)[slot].next;
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return slot == noIndex; }
  };

  Iterator begin() const { return {list_, leader_}; }
  static std::default_sentinel_t end() { return {}; }
  Slot leader() const { return leader_; }
  int headcount() const { return static_cast<int>(std::ranges::distance(begin(), end())); }

 private:
  const std::vector<Membership>* list_;
  Slot leader_;
};

/// Makes one group of these agents, whose first is the leader.
void formGroup(Agents& agents, std::span<const Slot> members);
/// When only one member would be left, the group ends.
void leaveGroup(Agents& agents, Slot slot);

}  // namespace throng
