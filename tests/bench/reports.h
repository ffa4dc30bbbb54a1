#pragma once

#include <cstdint>

namespace throng::bench {

struct Options {
  int seeds = 10;
  bool isAlone = false;  ///< Without DetourCrowd.
};

// Each prints one table.

void reportRealism(const Options& options);
void reportSpeed(const Options& options);
void reportScale(const Options& options);
void reportAnimation(const Options& options);
void reportScrubbing(const Options& options);
/// It needs a display.
void reportEditor(const Options& options);
void reportRoutes(const Options& options);

}  // namespace throng::bench
