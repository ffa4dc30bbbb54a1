#include "tests/property_cases/property_cases.h"

namespace throng::test {
namespace {

using enum EventKind;

Probe spawnedAs(const Id& archetype) {
  return [archetype](Run& run) {
    return std::ranges::count(run.until(5).all(Spawned), archetype, &Happening::archetype);
  };
}

void addLighting(PropertyCases& cases, const std::string& source) {
  cases.add(source + ".castShadows", "false",
            at(1, oldest([](const AgentView& agent) { return agent.lighting.castShadows; })), 1, 0);
  cases.add(source + ".enableCrowdLightEnvironment", "false",
            at(1, oldest([](const AgentView& agent) {
                 return agent.lighting.enableCrowdLightEnvironment;
               })),
            1, 0);
}

TestLevel withGuards(TestLevel level) {
  return level.add(R"(
    "guard": {"type": "Archetype"},
    "guards": {"type": "AgentList", "entries": [{"archetype": "guard"}]})");
}

void addLists(PropertyCases& cases) {
  cases.in(withGuards(twoWays()));
  cases.add("spawner.agentList", R"("guards")", spawnedAs("guard"), 0, 200);
  cases.add("people.entries",
            R"([{"archetype": "person"}, {"archetype": "guard", "frequency": 3}])",
            spawnedAs("guard"), 0, about(150, 20));
  cases.add("people.entries", R"([{"archetype": "person", "groupMembers": ["guard"]}])",
            spawnedAs("guard"), 0, 100);
}

void addSpawner(PropertyCases& cases) {
  cases.in(crowd(20));
  cases.add("spawner.autoStart", "false", tally(Spawned), 20, 0);
  cases.add("spawner.spawnNum", "7", tally(Spawned), 20, 7);
  cases.add("spawner.spawnRate", "2", tally(Spawned, {}, 5), 20, about(10, 1));
  cases.add("spawner.respawnDeadAgents", "true", at(50, headcount()), 0, 20);
  cases.add("spawner.destinations", R"(["exit"])", tally(Reached, "goal"), 20, 0);
  cases.add("spawner.warmupPosition", "true", at(0.03, greatest(along(0))), {-10, -6}, {3, 10});
  cases.add(
      "spawner.agentLightingChannel", "6",
      at(1, oldest([](const AgentView& agent) { return agent.lighting.agentLightingChannel; })), 1,
      6);
  addLighting(cases, "spawner");

  const TestLevel marked =
      crowd(12)
          .add(R"("spot": {"type": "Marker", "position": [0, 0, 10]})")
          .set("spawner", R"("spawnPoints": ["spot"], "destinations": ["goal"])");
  const Probe spread = at(0.03, greatest(distanceTo({0, 0, 10})));
  cases.in(marked);
  cases.add("spawner.spawnRadius", "8", spread, {1, 2.01}, {5, 8.01});
  cases.add("spawner.spawnPoints", R"(["start"])", spread, {1, 2.01}, {14, 19});
  cases.add("spot.position", "[20, 0, 10]", spread, {1, 2.01}, {20, 22.01});

  const Probe changesOfPoint = [](Run& run) {
    const Happenings spawns = run.until(1).all(Spawned);
    int changes = 0;
    for (std::size_t index = 1; index < spawns.size(); ++index) {
      changes += (spawns[index].position.z > 6) != (spawns[index - 1].position.z > 6) ? 1 : 0;
    }
    return changes;
  };
  cases.in(TestLevel(marked).set("spawner", R"("spawnPoints": ["spot", "start"], "spawnNum": 24)"));
  cases.add("spawner.cycleSpawnLocs", "true", changesOfPoint, {5, 18}, 23);
}

/// One long street, with a player at one end who looks away from it.
TestLevel street() {
  return withGuards(stroll())
      .add(R"(
        "manager": {"type": "PopulationManager", "agentList": "people", "maxAgents": 40},
        "player": {"type": "Player", "position": [-28, 0, 0], "rotation": [0, -90, 0]},
        "begin": {"type": "OnStart", "links": [{"target": "later"}]},
        "later": {"type": "Delay", "seconds": 2})")
      .set("spawner", R"("autoStart": false)")
      .set("start", R"("position": [-20, 0, 0], "spawnRadius": 3)")
      .set("goal", R"("position": [25, 0, 0], "radius": 3, "nextDestinations": ["start"])");
}

void addManager(PropertyCases& cases) {
  cases.in(street());
  cases.add("manager.autoStart", "false", tally(Spawned, {}, 1), 40, 0);
  cases.add("manager.maxAgents", "15", tally(Spawned, {}, 1), 40, 15);
  cases.add("manager.warmupPct", "0.25", tally(Spawned, {}, 0.03), 40, about(10, 1));
  cases.add("manager.agentList", R"("guards")", spawnedAs("guard"), 0, 40);
  cases.add("manager.maxSimulationDistance", "25", at(0.03, greatest(distanceTo({-28, 0, 0}))),
            {45, 57}, {20, 25.1});
  addLighting(cases, "manager");

  cases.in(street().set("manager", R"("warmupPct": 0)"));
  cases.add("manager.spawnRate", "5", tally(Spawned, {}, 2), 40, about(10, 1));

  cases.in(street().set("later", R"("links": [{"target": "manager", "input": "stop"}])"));
  cases.add("manager.killAgentsInstantly", "true", at(3, headcount()), 40, 0);

  cases.in(
      street()
          .add(R"("night": {"type": "PopulationManager", "agentList": "guards", "maxAgents": 100,
                                 "autoStart": false})")
          .set("later", R"("links": [{"target": "night"}])"));
  cases.add("night.clearOldArchetypes", "true", spawnedAs("guard"), about(30, 12), 60);
}

}  // namespace

void addSpawningCases(PropertyCases& cases) {
  for (const auto add : {addLists, addSpawner, addManager}) {
    add(cases);
  }
}

}  // namespace throng::test
