#pragma once

#include "simcore/crowd/event.h"
#include "simcore/crowd/layout.h"
#include "simcore/crowd/state.h"
#include "simcore/movement/neighbor_grid.h"
#include "simcore/nav/route_cache.h"

namespace throng {

/// The inside of a world, which the phases of a step work on.
struct Simulation : WorldState {
  explicit Simulation(const Pack& levelPack);

  const Pack& pack;
  const NavMesh& navMesh;
  const NavGraph& graph;
  const Layout layout;
  const float tickSeconds;

  // None of these carries anything that affects a result from one step to the next.
  NeighborGrid grid;
  RouteCache routes;
  std::vector<Event> events;

  const Archetype& archetypeOf(Slot slot) const {
    return pack.archetypes[agents.identity[slot].archetype];
  }

  /// The tick nearest to this many seconds from now, or `never`.
  Tick after(float seconds) const;

  void report(EventKind kind, Slot slot, Index destination = noIndex, Index behavior = noIndex);
};

}  // namespace throng
