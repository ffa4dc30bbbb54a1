#pragma once

#include <array>

#include "simcore/base/prefetch.h"
#include "simcore/state/simulation.h"

namespace throng {

/// Like `forEachAliveAtOnce`, for those who are not cruising. They lie scattered in memory, so
/// their rows of `columns` are asked for ahead.
template <class Work, class... Columns>
void forEachAttentive(const Simulation& sim, Work work, const Columns&... columns) {
  const Agents& agents = sim.agents;
  forEachBatch(sim.parallelFor, agents.cruise.size(), [&](std::size_t first, std::size_t end) {
    std::array<Slot, batchSize> slots;
    int count = 0;
    for (std::size_t slot = first; slot < end; ++slot) {
      slots[count] = static_cast<Slot>(slot);
      count += agents.cruise[slot] == 0 ? 1 : 0;
    }
    constexpr int lead = 3;
    for (int at = -lead; at < count; ++at) {
      if (at + lead < count) {
        (prefetch(columns[slots[at + lead]]), ...);
      }
      if (at >= 0 && agents.isAlive(slots[at])) {
        work(slots[at]);
      }
    }
  });
}

/// Like `forEachAliveWho`, for those who are not cruising.
template <class Test, class Visit, class... Columns>
void forEachAttentiveWho(Simulation& sim, Test test, Visit visit, const Columns&... columns) {
  sim.isPicked.assign(sim.agents.cruise.size(), false);
  forEachAttentive(
      sim, [&](Slot slot) { sim.isPicked[slot] = test(slot); }, columns...);
  sim.forEachPicked(visit);
}

}  // namespace throng
