#pragma once

#include "model/analysis/run_stats.h"
#include "model/io/job.h"

namespace throng::inline model {

/// The result of one `Check` with one seed.
struct Verdict {
  Id object;
  std::uint64_t seed = 0;
  bool hasPassed = true;
  std::string message;
  double time = 0;  ///< The time of a failure. `position` is its place.
  std::optional<Vec3> position;
};

struct CheckRun {
  std::uint64_t seed = 0;
  std::vector<Verdict> verdicts;
  std::vector<Finding> findings;
};

/// Runs a level's checks with each seed, in parallel. With no checks, it runs for a minute to look
/// for findings. `pack` is the compiled level. If the job is cancelled, the result is meaningless.
std::vector<CheckRun> runChecks(const Level& level, const PackPtr& pack, std::uint64_t firstSeed,
                                std::size_t seeds, const Job& job);

/// Returns a JUnit report with a test case for each verdict.
QByteArray junitOf(const Level& level, const QString& title, std::span<const CheckRun> runs);

}  // namespace throng::inline model
