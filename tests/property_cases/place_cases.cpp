#include "tests/property_cases/property_cases.h"
#include "tests/support/place_scenes.h"
#include "tests/support/poses.h"

namespace throng::test {
namespace {

using enum EventKind;

void addPassage(PropertyCases& cases) {
  const Probe arrival = timeOf(Reached, "goal");
  const Range walk = about(15, 1.5);
  const Probe aside = most(20, oldest(along(2)));
  cases.in(overTheWall(1)
               .set("start", R"("spawnRadius": 0)")
               .set("goal", R"("radius": 0.2, "dwellTime": [60, 60])"));
  cases.add("link.isEnabled", "false", arrival, walk, notAtAll);
  cases.add("link.position", "[-2, 0, 5]", aside, about(0, 0.3), about(5, 0.3));
  cases.add("link.end", "[2, 0, 7]", aside, about(0, 0.3), about(7, 0.3));
  cases.add("link.speed", "0.4", arrival, walk, about(22, 1.5));
  cases.add("link.clip", R"("vault")", most(15, shareOf("vault")), 0, about(1, 0.01));

  TestLevel back = overTheWall(1).set("start", R"("spawnRadius": 0)");
  cases.in(back.set("link", R"("position": [2, 0, 0], "end": [-2, 0, 0])"));
  cases.add("link.twoWay", "true", tally(Reached, "goal"), 0, 1);

  const Probe through = tally(Reached, "goal", 45);
  cases.in(overTheWall(120).set("start", R"("spawnRadius": 7)").set("link", R"("speed": 1)"));
  cases.add("link.capacity", "2", most(30, riders()), {5, 8}, 2);
  cases.add("link.width", "1.2", through, {35, 48}, {65, 95});
  cases.add("link.spacing", "2", through, {35, 48}, {14, 20});
}

void addTimetable(PropertyCases& cases) {
  const Probe arrival = timeOf(Reached, "goal");
  TestLevel scene =
      overTheWall(1).set("start", R"("spawnRadius": 0)").set("goal", R"("radius": 0.2)");
  cases.in(scene.set("link", R"("openTime": 3)"));
  cases.add("link.kind", R"("signal")", arrival, about(15, 1.5), about(32, 1.5));
  cases.in(scene.set("link", R"("kind": "signal")"));
  cases.add("link.openTime", "10", arrival, about(32, 1.5), about(15, 1.5));
  cases.add("link.closedTime", "10", arrival, about(32, 1.5), about(22, 1.5));
  cases.in(scene.set("link", R"("kind": "lift", "openTime": 10)"));
  cases.add("link.rotation", "[0, 90, 0]",
            at(11, oldest([](const AgentView& agent) { return agent.yaw; })), about(0, 1),
            about(90, 1));
}

void addSlots(PropertyCases& cases) {
  cases.in(stroll().set("goal", R"("dwellTime": [60, 60])"));
  cases.add("goal.slots", R"([{"position": [0, 0, 3]}])", at(30, oldest(along(2))), about(0, 0.4),
            about(3, 0.001));
  cases.in(stroll().set("goal", R"("dwellTime": [60, 60], "slots": [{}])"));
  const auto change = [&](const std::string& entry, const Probe& probe, Range before, Range after) {
    cases.add("goal.slots", "[{" + entry + "}]", probe, before, after);
  };
  change(R"("yaw": 40)", at(30, oldest([](const AgentView& agent) { return agent.yaw; })),
         about(0, 0.1), about(40, 0.1));
  change(R"("height": 0.75)", at(30, oldest(along(1))), about(0, 0.05), about(0.3, 0.05));
  change(R"("enterClip": "")", most(30, shareOf("sitDown")), about(1, 0.01), 0);
  change(R"("loopClip": "cheer")", at(30, shareOf("cheer")), 0, about(1, 0.01));
  change(R"("exitClip": "")", most(82, shareOf("standUp")), about(1, 0.01), 0);

  TestLevel hall = stroll().set("goal", R"("capacity": 8, "radius": 3, "dwellTime": [60, 60])");
  cases.in(TestLevel(hall).set("goal", R"("startAgentList": "people")"));
  cases.add("goal.startFilled", "0.5", tally(Reached, "goal", 1), 0, 4);
  cases.in(hall.set("goal", R"("startFilled": 1)"));
  cases.add("goal.startAgentList", R"("people")", tally(Reached, "goal", 1), 0, 8);
}

void addRushHours(PropertyCases& cases) {
  const std::string curve =
      R"([{"time": 10, "factor": 2}, {"time": 0, "factor": 0}, {"time": 20, "factor": 0}])";
  TestLevel scene = crowd(1000).set("spawner", R"("spawnRate": 2)");
  cases.in(scene);
  cases.add("spawner.rateCurve", curve, tally(Spawned, {}, 5), about(10, 1), about(5, 1));
  cases.in(scene.set("spawner", R"("rateCurve": )" + curve));
  cases.add("spawner.repeatCurve", "true", tally(Spawned), about(40, 1), about(120, 1));
}

}  // namespace

void addPlaceCases(PropertyCases& cases) {
  addPassage(cases);
  addTimetable(cases);
  addSlots(cases);
  addRushHours(cases);
}

}  // namespace throng::test
