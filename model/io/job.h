#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "simcore/base/parallel.h"

namespace throng::inline model {

/// Lets a long task report its progress and learn that it has been cancelled.
struct Job {
  std::stop_token stop;
  /// May be empty, and may be called from any thread. `share` is from 0 to 1.
  std::function<void(const std::string& stage, float share)> onProgress;
  ParallelFor parallelFor;

  bool isCancelled() const { return stop.stop_requested(); }

  void report(const std::string& stage, float share) const {
    if (onProgress) {
      onProgress(stage, share);
    }
  }
};

/// Returns a `ParallelFor` that uses at most this many oneTBB threads, or with 0 every core.
ParallelFor threadPool(int threads = 0);

/// Starts this many threads for each call, however many cores there are, and takes the tasks from
/// last to first. It stands in for oneTBB under ThreadSanitizer, which cannot see oneTBB's locks.
ParallelFor plainThreads(int count);

}  // namespace throng::inline model
