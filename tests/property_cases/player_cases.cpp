#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

/// The player stands south of the walk, and looks north across all of it.
TestLevel watched(TestLevel level) {
  return level.add(R"("player": {"type": "Player", "position": [0, 0, -18]})");
}

TestLevel ignored(const TestLevel& level) {
  return watched(level).set("player", R"("rotation": [0, 180, 0])");
}

void addSight(PropertyCases& cases) {
  const Probe isSeen = at(1, oldest(&AgentView::isSeen));
  cases.in(watched(stroll()));
  cases.add("player.rotation", "[0, 180, 0]", isSeen, 1, 0);
  cases.add("player.fieldOfView", "30", isSeen, 1, 0);
  cases.add("player.position", "[0, 0, 18]", isSeen, 1, 0);
  cases.add("spawner.onlySpawnHidden", "true", tally(Spawned), 1, 0);
  cases.add("person.maxAnimationDistance", "10", at(1, oldest(&AgentView::isAnimated)), 1, 0);

  const Probe playerX = [](Run& run) { return run.until(4).world.players()[0].position.x; };
  cases.add("player.path", "[[20, 0, -18]]", playerX, 0, about(6, 0.01));
  cases.in(watched(stroll()).set("player", R"("path": [[20, 0, -18]])"));
  cases.add("player.speed", "3", playerX, about(6, 0.01), about(12, 0.01));

  cases.in(watched(crowd(40)).add(R"("friend": {"type": "Player", "position": [5, 0, -18]})"));
  cases.add("spawner.splitScreenNumReduction", "0.75", tally(Spawned), 20, 10);
}

void addPreferences(PropertyCases& cases) {
  const TestLevel rightInView = watched(twoWays());
  const Probe goRight = tally(DestinationChosen, "right", 0.1);
  cases.in(rightInView);
  cases.add("person.preferVisibleDestinationOnSpawn", "false", goRight, {119, 150}, {80, 117});
  cases.in(TestLevel(rightInView)
               .set("start", R"("nextDestinations": ["goal"])")
               .set("goal", R"("radius": 6, "nextDestinations": ["left", "right"])"));
  cases.add("person.preferVisibleDestination", "true", tally(DestinationChosen, "right"), {80, 117},
            {119, 150});
}

void addNoticing(PropertyCases& cases) {
  const TestLevel scene = stroll().add(R"(
    "player": {"type": "Player", "position": [20, 0, -15]},
    "wave": {"type": "PlayAnimation", "animationList": ["wave"]})");
  const Probe waves = tally(BehaviorStarted, "wave", 12);
  cases.in(scene);
  cases.add("person.seePlayerBehaviors", R"([{"behavior": "wave"}])", waves, 0, 1);
  cases.in(TestLevel(scene).set("person", R"("seePlayerBehaviors": [{"behavior": "wave"}])"));
  cases.add("person.seePlayerInterval", "4", waves, 1, 3);
  cases.add("wave.lookAtPlayer", "true", at(2, oldest(&AgentView::yaw)), about(90, 1),
            about(117, 2));
}

void addAvoidance(PropertyCases& cases) {
  const Probe closest = least(12, oldest(distanceTo({0, 0, 0.1F})));
  cases.in(stroll().add(R"("player": {"type": "Player", "position": [0, 0, 0.1]})"));
  cases.add("person.avoidPlayerStrength", "0", closest, {0.75, 1.5}, {0, 0.15});
  cases.add("player.warnCrowdMembers", "false", closest, {0.75, 1.5}, {0.4, 0.65});
}

/// Two people meet head on, on the same line.
TestLevel headOn() {
  return stroll()
      .add(R"(
    "spawner2": {"type": "Spawner", "agentList": "people", "spawnPoints": ["far"], "spawnNum": 1,
                 "spawnRadius": 0, "destinations": ["near"], "agentWarmupTime": 0},
    "far": {"type": "Marker", "position": [10, 0, 0]},
    "near": {"type": "Destination", "position": [-12, 0, 0], "radius": 0.2})")
      .set("spawner", R"("agentWarmupTime": 0)");
}

void addDetail(PropertyCases& cases) {
  const TestLevel meeting =
      headOn()
          .add(R"("wave": {"type": "PlayAnimation", "animationList": ["wave"]})")
          .set("person", R"("encounterAgentBehaviors": [{"behavior": "wave"}])");
  const Probe waves = tally(BehaviorStarted, "wave", 12);
  cases.in(watched(meeting));
  cases.add("person.visibleProximityLODDist", "10", waves, 2, 0);
  cases.in(ignored(meeting));
  cases.add("person.proximityLODDist", "10", waves, 2, 0);

  const Probe changesOfSpeed = [](Run& run) {
    int changes = 0;
    float last = run.until(1.5).agents.at(0).speed;
    run.until(3.5, [&] {
      changes += std::exchange(last, run.agents.at(0).speed) != run.agents.at(0).speed ? 1 : 0;
    });
    return changes;
  };
  cases.in(ignored(headOn()).set("person", R"("followPathStrength": 0.1)"));
  cases.add("person.notVisibleTickScalingFactor", "0.5", changesOfSpeed, about(15, 1),
            about(30, 1));

  const Probe removal = timeOf(Removed);
  const TestLevel idler = ignored(stroll())
                              .set("start", R"("nextDestinations": [])")
                              .set("person", R"("maxLOSLifeDistance": 5)")
                              .set("spawner", R"("cullUnseen": true, "agentWarmupTime": 0)");
  cases.in(idler);
  cases.add("spawner.cullUnseen", "false", removal, {10, 10.6}, notAtAll);
  cases.add("spawner.agentWarmupTime", "20", removal, {10, 10.6}, {20, 40.6});
  cases.add("person.notVisibleLifeSpan", "3", removal, {10, 10.6}, {3, 3.6});
  cases.add("person.maxLOSLifeDistance", "50", removal, {10, 10.6}, notAtAll);
}

}  // namespace

void addPlayerCases(PropertyCases& cases) {
  for (const auto add : {addSight, addPreferences, addNoticing, addAvoidance, addDetail}) {
    add(cases);
  }
}

}  // namespace throng::test
