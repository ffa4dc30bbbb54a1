#pragma once

#include "simcore/crowd/groups/groups.h"

namespace throng {

struct GroupState::Key {};

inline std::vector<Membership>& ownMemberships(Simulation& sim) {
  return sim.groups.edit({}).memberships;
}

}  // namespace throng
