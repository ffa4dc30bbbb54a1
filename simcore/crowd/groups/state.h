#pragma once

#include "simcore/crowd/agents.h"

namespace throng {

/// An agent's part in its group. The members are a list that starts at the leader, oldest first.
struct Membership {
  AgentIndex leader = noIndex;  ///< `noIndex` for someone who is alone.
  AgentIndex next = noIndex;
  float pace = 0;  ///< The slowest member's, or 0 when they are not walking together.
  Vec2 place{0};   ///< From where it is, to where it belongs beside the others.
  float lead = 0;  ///< The metres of the way by which it is ahead of the last member.
};

struct GroupState {
  struct Key;

  std::vector<Membership> memberships;
};

}  // namespace throng
