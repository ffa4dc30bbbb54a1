#pragma once

#include "model/analysis/watch.h"
#include "model/io/job.h"

namespace throng {

/// How one `Check` went with one seed.
struct Verdict {
  Id object;
  std::uint64_t seed = 0;
  bool hasPassed = true;
  std::string message;
  double time = 0;  ///< Of a failure, as is its place.
  std::optional<Vec3> position;
};

struct Trial {
  std::uint64_t seed = 0;
  std::vector<Verdict> verdicts;
  std::vector<Finding> findings;
};

/// Runs a level's checks with each seed, in parallel. With no checks, it runs for a minute to look
/// for findings. `pack` is the level's. The result of a job that was cancelled means nothing.
std::vector<Trial> runChecks(const Level& level, const PackPtr& pack, std::uint64_t firstSeed,
                             std::size_t seeds, const Job& job);

/// A JUnit report, with a test case for each verdict.
QByteArray junitOf(const Level& level, const QString& title, std::span<const Trial> trials);

}  // namespace throng
