#include "simcore/nav/effort_table.h"

namespace throng {

EffortTable::EffortTable(std::size_t goals, std::size_t linkLanes)
    : linkLanes_(linkLanes), rows_(linkLanes == 0 ? 0 : goals) {}

void EffortTable::forget() {
  for (Row& row : rows_) {
    row.isReady.store(false, std::memory_order_relaxed);
  }
}

void EffortTable::prepare(Row& row) const {
  const std::scoped_lock lock(mutex_);
  if (row.isReady.load(std::memory_order_relaxed)) {
    return;
  }
  if (row.efforts.empty()) {
    row.efforts = std::vector<std::atomic<float>>(linkLanes_);
  }
  for (std::atomic<float>& effort : row.efforts) {
    effort.store(unknown, std::memory_order_relaxed);
  }
  row.isReady.store(true, std::memory_order_release);
}

}  // namespace throng
