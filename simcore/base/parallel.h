#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>

namespace throng {

/// The host's way to call `task(0)` to `task(count - 1)`, in any order and on any threads. It
/// returns when all have finished. An empty one runs them on the calling thread.
using ParallelFor =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

template <class Task>
void runTasks(const ParallelFor& parallelFor, std::size_t count, const Task& task) {
  if (parallelFor && count > 1) {
    parallelFor(count, std::cref(task));
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    task(index);
  }
}

/// Calls `work(item)` for each item, in batches that are large enough to be worth a thread.
template <class Item, class Work>
void forEachInParallel(const ParallelFor& parallelFor, std::span<const Item> items, Work work) {
  constexpr std::size_t batchSize = 128;
  runTasks(parallelFor, (items.size() + batchSize - 1) / batchSize, [&](std::size_t batch) {
    const std::size_t first = batch * batchSize;
    std::ranges::for_each(items.subspan(first, std::min(batchSize, items.size() - first)), work);
  });
}

}  // namespace throng
