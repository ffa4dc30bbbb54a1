#pragma once

#include "model/compile/compiler.h"
#include "tests/support/motion_meter.h"

namespace throng::test {

/// One measurement of a scene, over several seeds, and the range that real people would be in.
struct Reading {
  std::string name;
  double least;  ///< Of the seeds. Not a number when any of them gave nothing to measure.
  double greatest;
  double low;
  double high;

  bool isMet() const { return least >= low && greatest <= high; }
};

/// Starts a system on a compiled level, with a seed.
using WalkerFactory =
    std::function<std::unique_ptr<Walkers>(const Compilation&, std::uint64_t seed)>;

std::unique_ptr<Walkers> startThrong(const Compilation& level, std::uint64_t seed);

/// Runs the doors, the corridors, the staircase, the corner and the plaza.
std::vector<Reading> measureRealism(const WalkerFactory& start, int seeds);

}  // namespace throng::test
