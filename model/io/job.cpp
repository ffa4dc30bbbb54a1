#include "model/io/job.h"

#include <memory>
#include <thread>
#include <vector>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace throng::inline model {

ParallelFor plainThreads(int count) {
  return [count](std::size_t tasks, const std::function<void(std::size_t)>& task) {
    const std::size_t stride = std::min<std::size_t>(count, tasks);
    std::vector<std::jthread> threads;
    threads.reserve(stride);
    for (std::size_t first = 0; first < stride; ++first) {
      threads.emplace_back([&, first] {
        for (std::size_t index = first; index < tasks; index += stride) {
          task(tasks - 1 - index);
        }
      });
    }
  };
}

ParallelFor threadPool(int threads) {
  const int cores = tbb::info::default_concurrency();
  const int count = threads > 0 ? std::min(threads, cores) : cores;
#ifdef THRONG_PLAIN_THREADS
  return plainThreads(count);
#else
  const auto arena = std::make_shared<tbb::task_arena>(count);
  return [arena](std::size_t tasks, const std::function<void(std::size_t)>& task) {
    arena->execute([&] { tbb::parallel_for(std::size_t{0}, tasks, task); });
  };
#endif
}

}  // namespace throng::inline model
