#include "tests/support/realism.h"

#include "simcore/base/text.h"
#include "tests/support/walk_scenes.h"

namespace throng::test {
namespace {

class Survey {
 public:
  Survey(const WalkerFactory& start, int seeds) : start_(start), seeds_(seeds) {}

  void doors() {
    for (const float width : {0.8F, 1.0F, 1.2F, 2.0F, 3.0F}) {
      const auto runs = run(doorScene(width, width < 2 ? 80 : 150), 150);
      const std::string name = "Door " + formatNumber(widen(width)) + " m";
      note(name + ": persons/(m s)", runs, 1.5, 2.5,
           [&](const Motion& run) { return run.flow() / width; });
      note(name + ": longest stall, s", runs, 0, 3, &Motion::longestStall);
    }
    noteManners("Doors");
  }

  /// The speeds are those that Forschungszentrum Jülich measured in 2009. Each entrance and exit
  /// holds the corridor at about one of their densities.
  void corridorSpeeds() {
    std::vector<Motion> bySeed(seeds_);
    for (const auto& [entrance, exit] :
         {std::pair(0.8F, 1.8F), {1.2F, 1.8F}, {1.45F, 1.8F}, {1.8F, 1.8F}, {1.8F, 0.7F}}) {
      const auto runs = run(experimentScene(entrance, exit), 80);
      for (int seed = 0; seed < seeds_; ++seed) {
        bySeed[seed].add(runs[seed]);
      }
    }
    for (const auto& [density, speed] :
         {std::pair(0.5, 1.34), {1.14, 1.2}, {1.56, 0.99}, {3.06, 0.34}}) {
      note("Corridor at " + formatNumber(density) + " persons/m2: m/s", bySeed, speed - 0.15,
           speed + 0.15, [at = density](const Motion& motion) { return motion.speedAt(at, 1.8); });
    }
    noteManners("Corridors");
  }

  void counterflow() {
    clear("100 against 100, 4 m corridor", corridorScene(4, 100, 100), 75);
    clear("30 against 30, 1.2 m door", doorScene(1.2F, 30, 30), 75);
    clear("30 against 30, 2 m staircase", staircaseScene(30, 30), 120);
  }

  void corner() {
    const auto straight = run(streetScene(false), 120);
    std::size_t seed = 0;
    note("Right angle: share of straight flow", run(streetScene(true), 120, {1, 1}), 0.7, 1.3,
         [&](const Motion& run) { return run.flow() / straight[seed++].flow(); });
    noteManners("Streets");
  }

  void plaza() {
    const auto runs = run(openPlazaScene(800), 40);
    note("Open plaza: flips an agent-minute", runs, 0, 3,
         [](const Motion& run) { return run.perAgentMinute(run.flips); });
    // People who crept would not weave either.
    note("Open plaza: m/s", runs, 1, 1.49,
         [](const Motion& run) { return run.perAgentMinute(run.metres) / 60; });
    noteManners("Open plaza");
  }

  std::vector<Reading> parameterValues;

 private:
  std::vector<Motion> run(const TestLevel& scene, double seconds, Vec2 lineNormal = {1, 0}) {
    const Compilation level = scene.compile();
    std::vector<Motion> runs(seeds_);
    runTasks(threadPool(), runs.size(), [&](std::size_t index) {
      runs[index] = measureMotion(*start_(level, index + 1), *level.navMesh, seconds, lineNormal);
    });
    Motion& whole = recentScenes_.emplace_back();
    for (const Motion& motion : runs) {
      whole.add(motion);
    }
    return runs;
  }

  void note(const std::string& name, const std::vector<Motion>& runs, double low, double high,
            const std::function<double(const Motion&)>& measure) {
    std::vector<double> values;
    std::ranges::transform(runs, std::back_inserter(values), measure);
    const bool hasGaps = std::erase_if(values, [](double value) { return std::isnan(value); }) > 0;
    parameterValues.push_back({name, hasGaps ? NAN : std::ranges::min(values),
                               values.empty() ? NAN : std::ranges::max(values), low, high});
  }

  /// For each of the scenes since the last call, over all its seeds.
  void noteManners(const std::string& name) {
    const std::vector<Motion> scenes = std::exchange(recentScenes_, {});
    note(name + ": % of steps within 0.32 m", scenes, 0, 0.5, &Motion::closePercent);
    note(name + ": reversals an agent-minute", scenes, 0, 2,
         [](const Motion& run) { return run.perAgentMinute(run.reversals); });
    note(name + ": steps off the navmesh", scenes, 0, 0, &Motion::stepsOffNavMesh);
  }

  void clear(const std::string& name, const TestLevel& scene, double limit) {
    note(name + ": s to clear", run(scene, 2 * limit), 0, limit, &Motion::seconds);
    noteManners(name);
  }

  const WalkerFactory& start_;
  int seeds_;
  std::vector<Motion> recentScenes_;
};

}  // namespace

std::unique_ptr<Walkers> startThrong(const Compilation& level, std::uint64_t seed) {
  return std::make_unique<ThrongWalkers>(level.pack, WorldOptions{seed});
}

std::vector<Reading> measureRealism(const WalkerFactory& start, int seeds) {
  Survey survey(start, seeds);
  survey.doors();
  survey.corridorSpeeds();
  survey.counterflow();
  survey.corner();
  survey.plaza();
  return survey.parameterValues;
}

}  // namespace throng::test
