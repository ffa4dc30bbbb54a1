#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace throng {

/// The host's function that calls `task(0)` to `task(count - 1)`, in any order and on any threads,
/// and returns when all have finished. If it is empty, the tasks run on the calling thread.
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

constexpr std::size_t batchSize = 256;

/// Calls `work(first, end)` for batches of indices that are large enough to be worth a thread.
template <class Work>
void forEachBatch(const ParallelFor& parallelFor, std::size_t count, Work work) {
  runTasks(parallelFor, (count + batchSize - 1) / batchSize, [&](std::size_t batch) {
    work(batch * batchSize, std::min((batch + 1) * batchSize, count));
  });
}

/// Calls `work(index)` for each index below `count`.
template <class Work>
void forEachInParallel(const ParallelFor& parallelFor, std::size_t count, Work work) {
  forEachBatch(parallelFor, count, [&](std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
      work(index);
    }
  });
}

}  // namespace throng
