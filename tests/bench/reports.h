#pragma once

#include <chrono>
#include <cstdint>

#include <malloc.h>

namespace throng::bench {

struct Options {
  int seeds = 10;
  bool isAlone = false;  ///< Without DetourCrowd.
};

template <class Work>
double millisecondsFor(int repeats, Work work) {
  const auto start = std::chrono::steady_clock::now();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    work();
  }
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
             .count() /
         repeats;
}

inline double heapBytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

// Each prints one table.

void reportRealism(const Options& options);
void reportSpeed(const Options& options);
void reportScale(const Options& options);
void reportAnimation(const Options& options);
void reportCloseUps(const Options& options);
void reportScrubbing(const Options& options);
/// These two need a display.
void reportEditor(const Options& options);
void reportFrameRate(const Options& options);
void reportRoutes(const Options& options);
void reportDrawnGround(const Options& options);
void reportDirecting(const Options& options);
void reportStimuli(const Options& options);
void reportGrowth(const Options& options);
void reportEndurance(const Options& options);
void reportModels(const Options& options);

}  // namespace throng::bench
