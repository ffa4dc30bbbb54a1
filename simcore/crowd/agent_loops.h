#pragma once

#include <array>

#include "simcore/base/prefetch.h"
#include "simcore/crowd/simulation.h"

namespace throng {

// The ways of going through the living. Work that competes for anything is done one agent at a
// time, oldest first. Work that is done on many threads writes nothing that another agent's call
// reads. Both give the same result on any number of threads.

/// Visits the living, oldest first. `visit` may remove agents, but not add any.
template <class Visit>
void forEachAlive(const Simulation& sim, Visit visit) {
  for (const AgentIndex agent : sim.agents.living()) {
    if (sim.agents.isAlive(agent)) {
      visit(agent);
    }
  }
}

/// Visits the living and then the bodies.
template <class Visit>
void forEachAliveOrDead(const Simulation& sim, Visit visit) {
  for (const auto list : {sim.agents.living(), sim.agents.dead()}) {
    for (const AgentIndex agent : list) {
      if (sim.agents.exists(agent)) {
        visit(agent);
      }
    }
  }
}

/// Works on the living on any number of threads, in the order in which they lie in memory.
template <class Work>
void forEachAliveAtOnce(const Simulation& sim, Work work) {
  forEachInParallel(sim.parallelFor, sim.agents.rowCount(), [&](std::size_t row) {
    if (sim.agents.isAlive(static_cast<AgentIndex>(row))) {
      work(static_cast<AgentIndex>(row));
    }
  });
}

/// Visits those who passed the last test of this file's, oldest first.
template <class Visit>
void forEachPicked(const Simulation& sim, Visit visit) {
  for (const AgentIndex agent : sim.agents.living()) {
    if (sim.isPicked[agent] && sim.agents.isAlive(agent)) {
      visit(agent);
    }
  }
}

/// Tries `test` on all the living at once, for `forEachPicked`.
template <class Test>
void pickAlive(Simulation& sim, Test test) {
  sim.isPicked.assign(sim.agents.rowCount(), false);
  forEachAliveAtOnce(sim, [&](AgentIndex agent) { sim.isPicked[agent] = test(agent); });
}

/// Tries `test` on all the living at once, and then visits those who passed, oldest first.
template <class Test, class Visit>
void forEachAliveWho(Simulation& sim, Test test, Visit visit) {
  pickAlive(sim, test);
  forEachPicked(sim, visit);
}

/// Like `forEachAliveAtOnce`, for those who are not skipping this tick. They lie scattered in
/// memory, so their rows of `columns` are prefetched.
template <class Work, class... Columns>
void forEachAttentive(const Simulation& sim, Work work, const Columns&... columns) {
  const Agents& agents = sim.agents;
  forEachBatch(sim.parallelFor, agents.rowCount(), [&](std::size_t first, std::size_t end) {
    std::array<AgentIndex, batchSize> rows;
    int count = 0;
    for (auto row = static_cast<AgentIndex>(first); row < static_cast<AgentIndex>(end); ++row) {
      rows[count] = row;
      count += agents.isSkipping(row) ? 0 : 1;
    }
    constexpr int lead = 3;
    for (int at = -lead; at < count; ++at) {
      if (at + lead < count) {
        (prefetch(columns[rows[at + lead]]), ...);
      }
      if (at >= 0 && agents.isAlive(rows[at])) {
        work(rows[at]);
      }
    }
  });
}

/// Like `forEachAliveWho`, for those who are not skipping this tick.
template <class Test, class Visit, class... Columns>
void forEachAttentiveWho(Simulation& sim, Test test, Visit visit, const Columns&... columns) {
  sim.isPicked.assign(sim.agents.rowCount(), false);
  forEachAttentive(
      sim, [&](AgentIndex agent) { sim.isPicked[agent] = test(agent); }, columns...);
  forEachPicked(sim, visit);
}

}  // namespace throng
