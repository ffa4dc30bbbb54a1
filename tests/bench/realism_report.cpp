#include <cmath>
#include <cstdio>

#include "tests/bench/detour_crowd/detour_walkers.h"
#include "tests/bench/reports.h"
#include "tests/support/realism.h"

namespace throng::bench {

void reportRealism(const Options& options) {
  const std::vector<test::Reading> ours = test::measureRealism(test::startThrong, options.seeds);
  const std::vector<test::Reading> theirs =
      options.isAlone ? std::vector<test::Reading>()
                      : test::measureRealism(startDetourCrowd, options.seeds);
  std::printf("\n%-60s %15s %17s %17s\n", "Realism: the least and the greatest", "Target", "Throng",
              theirs.empty() ? "" : "DetourCrowd");
  const auto print = [](const test::Reading& reading) {
    const char mark = reading.isMet() ? ' ' : '!';
    if (std::isnan(reading.greatest)) {
      std::printf("  %15s%c", "never reached", mark);
    } else if (std::isnan(reading.least)) {
      std::printf("  %8s %6.2f%c", "up to", reading.greatest, mark);
    } else {
      std::printf("  %6.2f - %6.2f%c", reading.least, reading.greatest, mark);
    }
  };
  for (std::size_t row = 0; row < ours.size(); ++row) {
    std::printf("%-60s %6.2f - %6.2f", ours[row].name.c_str(), ours[row].low, ours[row].high);
    print(ours[row]);
    if (!theirs.empty()) {
      print(theirs[row]);
    }
    std::printf("\n");
  }
}

}  // namespace throng::bench
