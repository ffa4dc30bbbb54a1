#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "simcore/fields/field.h"

namespace throng {

/// Remembers the effort of the walk from each transit's exit to each goal. A goal's row is made
/// when it is first asked for. Any number of threads may ask at once.
class EffortTable {
 public:
  EffortTable(std::size_t goals, std::size_t transits);

  /// Calls `measure` when the effort is not known yet. Two threads may both do so, and they get the
  /// same answer.
  template <class Measure>
  float find(Index transit, Index goal, Measure measure) const {
    Row& row = rows_[goal];
    if (!row.isReady.load(std::memory_order_acquire)) {
      prepare(row);
    }
    float effort = row.efforts[transit].load(std::memory_order_relaxed);
    if (effort == unknown) {
      effort = measure();
      row.efforts[transit].store(effort, std::memory_order_relaxed);
    }
    return effort;
  }

  /// No other thread may be using the table.
  void forget();

 private:
  static constexpr float unknown = -1;

  struct Row {
    std::atomic<bool> isReady = false;
    std::vector<std::atomic<float>> efforts;
  };

  void prepare(Row& row) const;

  std::size_t transits_;
  mutable std::mutex mutex_;
  mutable std::vector<Row> rows_;
};

}  // namespace throng
