#include "model/io/job.h"

#include <memory>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace throng {

ParallelFor threadPool(int threads) {
  const int cores = tbb::info::default_concurrency();
  const auto arena =
      std::make_shared<tbb::task_arena>(threads > 0 ? std::min(threads, cores) : cores);
  return [arena](std::size_t count, const std::function<void(std::size_t)>& task) {
    arena->execute([&] { tbb::parallel_for(std::size_t{0}, count, task); });
  };
}

}  // namespace throng
