#pragma once

#include "simcore/crowd/simulation.h"

namespace throng {

/// Those who choose together: an agent's group from its leader on, or the agent alone.
class Party {
 public:
  Party(const std::vector<Membership>& memberships, AgentIndex member)
      : list_(&memberships),
        leader_(memberships[member].leader == noIndex ? member : memberships[member].leader) {}

  struct Iterator {
    using difference_type = std::ptrdiff_t;
    using value_type = AgentIndex;

    const std::vector<Membership>* list = nullptr;
    AgentIndex agent = noIndex;

    AgentIndex operator*() const { return agent; }
    Iterator& operator++() {
      agent = (*list)[agent].next;
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return agent == noIndex; }
  };

  Iterator begin() const { return {list_, leader_}; }
  static std::default_sentinel_t end() { return {}; }

  AgentIndex leader() const { return leader_; }
  int headcount() const { return static_cast<int>(std::ranges::distance(begin(), end())); }

 private:
  const std::vector<Membership>* list_;
  AgentIndex leader_;
};

inline Party partyOf(const Simulation& sim, AgentIndex agent) {
  return {sim.groups->memberships, agent};
}

}  // namespace throng
