#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "simcore/types/fields/field.h"

namespace throng {

/// Caches the effort of the walk from each link lane's exit to each goal. A goal's row is allocated
/// on first use. Any number of threads may query it at once.
class EffortTable {
 public:
  EffortTable(std::size_t goals, std::size_t linkLanes);

  /// Returns the effort, calling `measure` if it is not cached. Two threads may both measure it,
  /// and they get the same answer.
  template <class Measure>
  float find(Index linkLane, Index goal, Measure measure) const {
    Row& row = rows_[goal];
    if (!row.isReady.load(std::memory_order_acquire)) {
      prepare(row);
    }
    float effort = row.efforts[linkLane].load(std::memory_order_relaxed);
    if (effort == unknown) {
      effort = measure();
      row.efforts[linkLane].store(effort, std::memory_order_relaxed);
    }
    return effort;
  }

  /// Clears the cached efforts. No other thread may be using the table.
  void forget();

 private:
  static constexpr float unknown = -1;

  struct Row {
    std::atomic<bool> isReady = false;
    std::vector<std::atomic<float>> efforts;
  };

  void prepare(Row& row) const;

  std::size_t linkLanes_;
  mutable std::mutex mutex_;
  mutable std::vector<Row> rows_;
};

}  // namespace throng
