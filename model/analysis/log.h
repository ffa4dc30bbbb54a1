#pragma once

#include "model/analysis/watch.h"

namespace throng {

/// The figures of one second.
struct Sample {
  struct Queue {
    Index destination;
    int length;
    float longestWait;
  };

  int population = 0;
  std::vector<Queue> queues;   ///< Those that are not empty.
  std::vector<int> crossings;  ///< For each tripwire, since time 0.
};

Sample sampleOf(const World& world, const Watch& watch);

/// What a run has come to, as far as it has ever got.
struct Log {
  enum class Measure { Population, QueueLength, LongestWait, Flow };

  /// A value for each second. `object` is a destination or a tripwire; with any other id, all of
  /// them count. Flow is people a minute, over the last 10 s.
  std::vector<float> seriesOf(Measure measure, const Id& object) const;

  PackPtr pack;
  std::vector<Tripwire> tripwires;
  std::vector<Sample> samples;  ///< From time 0.
  std::vector<Finding> findings;
};

}  // namespace throng
