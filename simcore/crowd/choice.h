#pragma once

#include "simcore/state/simulation.h"

namespace throng {

struct Choice {
  Index destination = noIndex;
  Refusal whyNone = Refusal::None;
};

/// The links that an agent chooses among: its last stop's, or at first its spawner's.
std::span<const Reference> waysOn(const Simulation& sim, Slot slot);

/// The party's next destination, by its leader's links, or its way out of a panic.
Choice chooseDestination(Simulation& sim, const Party& party);
/// The same, among these alone.
Choice chooseAmong(Simulation& sim, const Party& party, std::span<const Reference> ways);

/// The metres that an agent would walk to a destination that it can reach. Time on links counts as
/// the walk that it could make meanwhile.
float walkingDistance(const Simulation& sim, Slot slot, Index destination);

}  // namespace throng
