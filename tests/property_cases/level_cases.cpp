#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

void addSettings(PropertyCases& cases) {
  cases.in(crowd(1));
  const Probe isAsWithSeedOne = [](Run& run) {
    return run.until(1).agents.at(0).position == Run(crowd(1), {1}).until(1).agents.at(0).position;
  };
  cases.add(".seed", "2", isAsWithSeedOne, 1, 0);
  cases.in(stroll());
  cases.add(
      ".tickRate", "60", [](Run& run) { return run.until(2).world.tick(); }, 60, 120);
  cases.add(".preRoll", "10", timeOf(Reached, "goal"), about(15, 0.5), about(5, 0.5));
}

/// A passage 1.2 m wide is the only way to the goal.
TestLevel passage(const std::string& obstacle) {
  return stroll()
      .set("floor", R"("size": [24, 0.2, 1.2])")
      .set("goal", R"("killWhenReached": true)")
      .add(R"("obstacle": )" + obstacle);
}

void addNavMesh(PropertyCases& cases) {
  const Probe arrivals = tally(Reached, "goal");
  cases.in(passage(R"({"type": "Block", "position": [0, 0.15, 0], "size": [4, 0.3, 2]})"));
  cases.add(".cellSize", "0.6", arrivals, 1, 0);

  cases.add(".agentRadius", "0.7", arrivals, 1, 0);
  cases.add(".maxClimb", "0.1", arrivals, 1, 0);
  cases.in(passage(R"({"type": "Block", "position": [0, 2.5, 0], "size": [1, 0.5, 2]})"));
  cases.add(".agentHeight", "2.5", arrivals, 1, 0);
  cases.add(".cellHeight", "1", arrivals, 1, 0);
  cases.in(passage(R"({"type": "Block", "position": [0, -0.1, 0], "size": [4, 0.2, 2],
                       "rotation": [20, 0, 0]})")
               .add(R"(
    "floor": {"type": "Block", "position": [-7, -0.1, 0], "size": [10, 0.2, 1.2]},
    "floor2": {"type": "Block", "position": [7, -0.1, 0], "size": [10, 0.2, 1.2]})"));
  cases.add(".maxSlope", "10", arrivals, 1, 0);
}

void addVolumes(PropertyCases& cases) {
  const Probe arrival = timeOf(Reached, "goal");
  const Range straight = about(15, 0.5);
  const Range roundIt = about(21.5, 1.5);
  cases.in(stroll().add(R"(
    "zone": {"type": "Volume", "effect": "blocker", "position": [0, 1, 0], "size": [1, 2, 18]})"));
  cases.add("zone.isEnabled", "false", arrival, roundIt, straight);
  cases.add("zone.effect", R"("trigger")", arrival, roundIt, straight);
  cases.add("zone.position", "[0, 1, -12]", arrival, roundIt, straight);
  cases.add("zone.size", "[1, 2, 40]", arrival, roundIt, notAtAll);
  cases.add("zone.rotation", "[0, 90, 0]", arrival, roundIt, {15.2, 16.5});

  cases.in(stroll().add(R"(
    "zone": {"type": "Volume", "effect": "cost", "position": [0, 1, 0], "size": [2, 2, 18]})"));
  cases.add("zone.cost", "20", arrival, straight, roundIt);

  cases.in(
      stroll().add(R"("zone": {"type": "Volume", "position": [-10, 1, 0], "size": [20, 2, 9]})"));
  cases.add("zone.effect", R"("bounds")", arrival, straight, notAtAll);
}

}  // namespace

void addLevelCases(PropertyCases& cases) {
  for (const auto add : {addSettings, addNavMesh, addVolumes}) {
    add(cases);
  }
}

}  // namespace throng::test
