#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

const Gauge speed = oldest(&AgentView::speed);

void addPace(PropertyCases& cases) {
  const Range usual = about(1.34, 0.01);
  cases.in(stroll().add(R"("elder": {"type": "Archetype", "maxWalkingSpeed": 0.8})"));
  cases.add("person.maxWalkingSpeed", "2", at(5, speed), usual, about(2, 0.01));
  cases.add("person.parent", R"("elder")", at(5, speed), usual, about(0.8, 0.01));
  cases.add("person.velocityDamping", "5", at(5, speed), usual, about(0.7, 0.05));
  cases.add("person.followPathStrength", "0.2", at(0.6, speed), {1.2, 1.34}, {0.4, 0.8});

  cases.in(withPanic(stroll(), 1, {-12, 0, 0}));
  cases.add("person.maxRunningSpeed", "3", at(4, speed), about(4, 0.05), about(3, 0.05));

  cases.in(crowd(20).set("spawner", R"("spawnRate": 0.3)"));
  cases.add("person.speedVariation", "0.25", most(60, greatest(&AgentView::speed)), {1.33, 1.48},
            {1.6, 2.6});
}

/// A slow walker sets off ahead of the person, this far to one side.
TestLevel behindAnElder(const std::string& aside) {
  return stroll().add(R"(
    "elder": {"type": "Archetype", "maxWalkingSpeed": 0.6, "speedVariation": 0},
    "elders": {"type": "AgentList", "entries": [{"archetype": "elder"}]},
    "ahead": {"type": "Marker", "position": [-7, 0, )" +
                      aside + R"(]},
    "spawner2": {"type": "Spawner", "agentList": "elders", "spawnPoints": ["ahead"], "spawnNum": 1,
                 "spawnRadius": 0, "destinations": ["goal"], "respawnDeadAgents": false})");
}

void addOthers(PropertyCases& cases) {
  const Probe closest = least(12, &Run::closestPair);
  cases.in(behindAnElder("0").set("elder", R"("avoidOtherStrength": 0)"));
  cases.add("person.avoidOtherStrength", "0", closest, {0.45, 1}, {0, 0.1});
  cases.add("person.avoidOtherRadius", "0.8", closest, {0.45, 1}, {1.05, 1.7});
  cases.add("person.clampMovementSpeed", "false", most(12, speed), {1.3, 1.4}, {1.5, 2});

  cases.in(behindAnElder("1.5"));
  cases.add("person.matchVelStrength", "10", at(3.5, speed), about(1.34, 0.05), about(0.67, 0.1));

  // The person walks at the child's pace, from 3 m ahead of it.
  const TestLevel lagging = family()
                                .add(R"("dawdle": {"type": "PlayAnimation", "duration": 4})")
                                .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])");
  cases.in(lagging);
  cases.add("person.groupAttractionStrength", "0", at(20, &Run::closestPair), {0.4, 1}, {1.5, 4});

  TestLevel stuck = TestLevel(lagging)
                        .add(R"("wait": {"type": "WaitForGroup"})")
                        .set("dawdle", R"("duration": 40)");
  cases.in(stuck);
  const Probe gap = at(30, &Run::closestPair);
  cases.add("person.groupWaitingBehaviors", R"([{"behavior": "wait"}])", gap, {8, 13}, {3, 4});
  cases.in(stuck.set("person", R"("groupWaitingBehaviors": [{"behavior": "wait"}])"));
  cases.add("person.desiredGroupRadius", "6", gap, {3, 4}, {6, 7});
}

void addWalls(PropertyCases& cases) {
  const TestLevel walled =
      stroll().add(R"("wall": {"type": "Block", "position": [0, 1, 0], "size": [1, 2, 30]})");
  const Probe arrival = timeOf(Reached, "goal");
  const Range roundTheWall = about(28, 2);
  const Range throughIt = about(15, 0.5);
  cases.in(walled);
  cases.add("person.useNavMeshPathing", "false", arrival, roundTheWall, notAtAll);
  cases.in(TestLevel(walled).set("person", R"("useNavMeshPathing": false)"));
  cases.add("person.checkForObstacles", "false", arrival, notAtAll, throughIt);
  cases.in(
      TestLevel(walled).set("person", R"("useNavMeshPathing": false, "checkForObstacles": false)"));
  cases.add("spawner.forceObstacleChecking", "true", arrival, throughIt, notAtAll);
  cases.add("spawner.forceNavMeshPathing", "true", arrival, throughIt, roundTheWall);
}

void addTurning(PropertyCases& cases) {
  const Probe fastestTurn = [](Run& run) {
    float yaw = run.until(1).agents.at(0).yaw;
    float fastest = 0;
    run.until(20, [&] {
      fastest = std::max(fastest, 30 * std::abs(wrapDegrees(run.agents.at(0).yaw - yaw)));
      yaw = run.agents.at(0).yaw;
    });
    return fastest;
  };
  cases.in(stroll().set("goal", R"("nextDestinations": ["start"])"));
  cases.add("person.maxYawRate", "60", fastestTurn, about(270, 1), about(60, 1));

  cases.in(stroll().set(
      "goal", R"("mustReachExactly": true, "rotation": [0, -90, 0], "dwellTime": [20, 20])"));
  cases.add("person.rotateToTargetSpeed", "90", fastestTurn, about(180, 1), about(90, 1));

  cases.in(stroll()
               .set("goal", R"("mustReachExactly": true, "rotation": [0, -90, 0])")
               .set("person", R"("rotateToTargetSpeed": 20)"));
  cases.add("person.maxTargetAcquireTime", "1", timeBetween(Reached, Left, "goal"), about(3, 0.05),
            about(1, 0.05));
}

void addGround(PropertyCases& cases) {
  const TestLevel hill = stroll()
                             .add(R"(
    "ramp": {"type": "Block", "shape": "ramp", "position": [0, 1.25, 0], "size": [8, 2.5, 10],
             "rotation": [0, 90, 0]},
    "top": {"type": "Block", "position": [10, 1.25, 0], "size": [10, 2.5, 8]})")
                             .set("goal", R"("position": [10, 2.5, 0])");
  const Probe height = at(14, oldest(along(1)));
  cases.in(hill);
  cases.add("person.allowPitching", "true", at(8, oldest(&AgentView::pitch)), 0, about(-14, 1));
  cases.add("person.groundOffset", "1", height, about(2.5, 0.01), about(3.5, 0.01));
  cases.add("person.conformType", R"("none")", height, about(2.5, 0.01), about(0, 0.01));

  // Treads are 0.18 m apart, and the navmesh over them is a slope.
  const Probe ticksOnTreads = [](Run& run) {
    int level = 0;
    float before = run.until(5).agents.at(0).position.y;
    run.until(10, [&] {
      level += std::abs(std::exchange(before, run.agents.at(0).position.y) -
                        run.agents.at(0).position.y) < 1e-4F
                   ? 1
                   : 0;
    });
    return level;
  };
  const TestLevel stairs = TestLevel(hill)
                               .set("ramp", R"("shape": "stairs")")
                               .set("person", R"("conformTraceInterval": 1)");
  const Range sliding(0, 75);
  const Range stepping(135, 145);
  cases.in(stairs);
  cases.add("person.conformType", R"("world")", ticksOnTreads, sliding, stepping);
  cases.in(TestLevel(stairs).set("person", R"("conformType": "world")"));
  cases.add("person.conformTraceDist", "0", ticksOnTreads, stepping, sliding);
  cases.add("person.conformTraceInterval", "30", ticksOnTreads, stepping, sliding);
}

void addLook(PropertyCases& cases) {
  const Trait height = [](const AgentView& agent) { return agent.scale.y; };
  cases.in(crowd(60));
  cases.add("person.meshMinScale3D", "[0.5, 0.5, 0.5]", at(1, smallest(height)), {0.94, 0.96},
            {0.5, 0.6});
  cases.add("person.meshMaxScale3D", "[2, 2, 2]", at(1, greatest(height)), {1.04, 1.06}, {1.8, 2});
  for (const auto& [key, member] :
       {std::pair<const char*, std::string Archetype::*>("color", &Archetype::color),
        {"assetKey", &Archetype::assetKey},
        {"ambientSoundCue", &Archetype::ambientSoundCue}}) {
    const Probe isHandedOver = [text = member](Run& run) {
      return run.world.pack().archetypes[run.until(1).agents.at(0).archetype].*text == "#123456";
    };
    cases.add(std::string("person.") + key, R"("#123456")", isHandedOver, 0, 1);
  }
}

}  // namespace

void addMovementCases(PropertyCases& cases) {
  for (const auto add : {addPace, addOthers, addWalls, addTurning, addGround, addLook}) {
    add(cases);
  }
}

}  // namespace throng::test
