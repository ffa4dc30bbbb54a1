#include <chrono>
#include <cstdio>
#include <numeric>

#include "model/analysis/playback.h"
#include "simcore/base/random.h"
#include "simcore/movement/steering_batch.h"
#include "tests/bench/detour_crowd/detour_walkers.h"
#include "tests/bench/reports.h"
#include "tests/support/walk_scenes.h"

namespace throng::bench {
namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The milliseconds that steps took.
class StepTimes {
 public:
  void take(test::Walkers& walkers, int steps) {
    for (int step = 0; step < steps; ++step) {
      const Clock::time_point start = Clock::now();
      walkers.step();
      times_.push_back(millisecondsSince(start));
    }
  }

  double total() const { return std::accumulate(times_.begin(), times_.end(), 0.0); }
  double mean() const { return total() / static_cast<double>(times_.size()); }
  double nanosecondsEach(int people) const { return 1e6 * mean() / people; }
  double percentile(std::size_t percent) const {
    std::vector<double> sorted = times_;
    std::ranges::sort(sorted);
    return sorted[(sorted.size() - 1) * percent / 100];
  }

 private:
  std::vector<double> times_;
};

/// Times Throng on one scene, over seeds, after 5 s in which its crowd gets under way.
class CheckRun {
 public:
  CheckRun(const Compilation& level, int people, int threads)
      : level_(level), people_(people), threads_(threads) {}

  void run(std::uint64_t seed, int steps) {
    const double before = heapBytes();
    bool isTiming = false;
    Clock::time_point phaseStart;
    std::string_view phase;
    const auto onPhase = [&](std::string_view started) {
      if (const std::string_view ended = std::exchange(phase, started);
          isTiming && !ended.empty()) {
        phases_[ended] += millisecondsSince(phaseStart);
      }
      phaseStart = Clock::now();
    };
    test::ThrongWalkers walkers(level_.pack,
                                {.seed = seed,
                                 .parallelFor = threads_ > 1 ? threadPool(threads_) : ParallelFor(),
                                 .onPhase = onPhase});
    StepTimes().take(walkers, 150);
    if (walkers.world.livingCount() != people_) {
      qFatal("The scene does not hold its people");
    }
    isTiming = true;
    times.take(walkers, steps);
    bytes_ = std::max(bytes_, heapBytes() - before);
  }

  void print(const char* name) const {
    std::printf(
        "%-24s %7d on %d: %5.0f ns each, mean %6.2f ms, p99 %.2fx, worst %.1f ms, %4.0f bytes "
        "each\n   ",
        name, people_, threads_, times.nanosecondsEach(people_), times.mean(),
        times.percentile(99) / times.mean(), times.percentile(100), bytes_ / people_);
    for (const auto& [phase, milliseconds] : phases_) {
      std::printf(" %s %.0f%%", std::string(phase).c_str(), 100 * milliseconds / times.total());
    }
    std::printf("\n");
  }

  StepTimes times;

 private:
  const Compilation& level_;
  int people_;
  int threads_;
  std::map<std::string_view, double> phases_;
  double bytes_ = 0;
};

void race(const char* name, const test::TestLevel& scene, const Options& options) {
  constexpr int people = 10000;
  const Compilation level = scene.compile();
  CheckRun ours(level, people, 1);
  StepTimes theirs;
  for (int seed = 1; seed <= options.seeds; ++seed) {
    ours.run(seed, 300);
    if (!options.isAlone) {
      const auto peer = startDetourCrowd(level, seed);
      StepTimes().take(*peer, 60);
      theirs.take(*peer, 30);
    }
  }
  ours.print(name);
  if (!options.isAlone) {
    std::printf("    DetourCrowd: %.0f ns each. Throng is %.1f times as fast.\n",
                theirs.nanosecondsEach(people), theirs.mean() / ours.times.mean());
  }
}

}  // namespace

void reportSpeed(const Options& options) {
  std::printf("\nA whole step, with no level of detail, on %s\n", steeringInstructionSet());
  race("Open plaza", test::openPlazaScene(10000), options);
  race("City", test::cityScene(10000), options);
}

void reportScale(const Options& options) {
  std::printf("\nMore people and more threads\n");
  const Compilation small = test::openPlazaScene(10000).compile();
  const Compilation large = test::openPlazaScene(100000).compile();
  CheckRun few(small, 10000, 1);
  CheckRun many(large, 100000, 1);
  CheckRun shared(large, 100000, 2);
  for (int seed = 1; seed <= options.seeds; ++seed) {
    few.run(seed, 300);
    many.run(seed, 100);
    shared.run(seed, 100);
  }
  for (const CheckRun* trial : {&few, &many, &shared}) {
    trial->print("Open plaza");
  }
  std::printf("100,000 cost %.2f times as much each as 10,000. Two threads give %.2f times one.\n",
              many.times.mean() / few.times.mean() / 10, many.times.mean() / shared.times.mean());
}

void reportScrubbing(const Options& options) {
  const PackPtr pack = test::openPlazaScene(1000).pack();
  const double before = heapBytes();
  Playback playback({pack}, threadPool());
  Random random(1);
  std::printf("\nScrubbing a run of 1,000 people, with a budget of %zu MB\n",
              Playback::usualBudget >> 20U);
  for (const int minutes : {10, 60}) {
    const Tick end = pack->settings.ticksIn(60.0 * minutes);
    double mostBytes = 0;
    while (playback.world().tick() < end) {
      playback.goTo(std::min(playback.world().tick() + 30, end));
      mostBytes = std::max(mostBytes, heapBytes() - before);
    }
    std::vector<double> times;
    for (int scrub = 0; scrub < 10 * options.seeds; ++scrub) {
      const auto start = std::chrono::steady_clock::now();
      playback.goTo(static_cast<Tick>(random.bits() % end));
      times.push_back(
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
              .count());
    }
    std::printf(
        "%d minutes: a scrub takes %.1f ms on average and %.1f ms at worst; %.0f MB at most\n",
        minutes,
        std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size()),
        std::ranges::max(times), mostBytes / (1U << 20U));
  }
}

void reportRoutes(const Options& options) {
  std::printf("\nTrips across the city, with ten gates that switch every 10 s\n");
  const Compilation level = test::shoppingScene(10000, 5000).compile();
  CheckRun trial(level, 10000, 1);
  for (int seed = 1; seed <= options.seeds; ++seed) {
    trial.run(seed, 900);
  }
  trial.print("5,000 destinations");
}

}  // namespace throng::bench
