#pragma once

#include "model/analysis/run_stats.h"

namespace throng::inline model {

/// The statistics of one second of a run.
struct Sample {
  struct Queue {
    Index destination;
    int length;
    float longestWait;
  };

  int population = 0;
  std::vector<Queue> queues;   ///< The queues that are not empty.
  std::vector<int> crossings;  ///< The total for each counting line, since time 0.
};

Sample sampleOf(const World& world, const RunStats& stats);

/// Something that the script did to the level as a whole.
struct Moment {
  double time = 0;
  Index node = noIndex;
  std::string_view input;
};

/// Whether what a node does is worth a `Moment`.
bool actsOnLevel(const ScriptNode& node);

/// A run's samples and findings, up to the latest tick that has been simulated.
struct RunLog {
  enum class Measure { Population, QueueLength, LongestWait, Flow };

  /// Returns a value for each second. `object` is a destination or a counting line; any other id
  /// selects all of them. Flow is in people a minute, over the last 10 s.
  std::vector<float> seriesOf(Measure measure, const Id& object) const;

  PackPtr pack;
  std::vector<CountingLine> countingLines;
  std::vector<Sample> samples;  ///< One for each second, from time 0.
  std::vector<Finding> findings;
  std::vector<Moment> moments;
};

}  // namespace throng::inline model
