#include "tests/support/life_scenes.h"

#include "tests/support/scenes.h"

namespace throng::test {
namespace {

constexpr const char* ofScaleOne =
    R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1], "speedVariation": 0)";

}  // namespace

TestLevel onlooker(const std::string& act) {
  return TestLevel::plaza(R"(
    "onlooker": {"type": "Person", "archetype": "person"},
    "sound": {"type": "Stimulus", "delay": [0, 0], "bands": [{"distance": 20, "behaviors": [{"behavior": "act"}]}]},
    "begin": {"type": "OnStart", "links": [{"target": "fuse"}]},
    "fuse": {"type": "Delay", "links": [{"target": "raise"}]},
    "raise": {"type": "RaiseStimulus", "stimulus": "sound", "position": [0, 0, 4]},
    "act": {)" + act + "}")
      .set("person", ofScaleOne);
}

TestLevel withBystander(TestLevel level, const Id& id, Vec3 position, const Id& archetype) {
  const auto add = [&](const Id& kind, const char* type, const Value::Map& values) {
    level.level.put(kind + " " + id, std::make_shared<Record>(type, values));
  };
  add("spot", "Marker", {{"position", Value(position)}});
  add("list", "AgentList", {{"entries", Value::List(1, Value::Map{{"archetype", archetype}})}});
  add("spawner", "Spawner",
      {{"agentList", "list " + id},
       {"spawnPoints", Value::List(1, "spot " + id)},
       {"spawnNum", 1},
       {"spawnRadius", 0},
       {"respawnDeadAgents", false}});
  return level;
}

TestLevel meeting(const std::string& act) {
  TestLevel level = TestLevel::plaza(R"(
    "host": {"type": "Archetype", "parent": "person", "spawnBehaviors": [{"behavior": "act"}]},
    "act": {)" + act + "}");
  level.set("person", ofScaleOne);
  return withBystander(withBystander(level, "a", {0, 0, 0}, "host"), "b", {0, 0, 2});
}

TestLevel strollers(int people) {
  return TestLevel::
      plaza(R"("square": {"type": "Area", "points": [[-25, -16], [25, -16], [25, 16], [-25, 16]]})")
          .set("square", R"("population": )" + std::to_string(people));
}

TestLevel stall(int customers) {
  return crowd(customers)
      .add(R"("sale": {"type": "Sale"},
              "vendor": {"type": "Person", "archetype": "person", "position": [11.3, 0, 0], "rotation": [0, -90, 0]})")
      .set(
          "goal",
          R"("staff": "vendor", "capacity": 1, "mustReachExactly": true, "radius": 0.4, "rotation": [0, 90, 0],
                      "reachedBehaviors": [{"behavior": "sale"}])")
      .set("person", ofScaleOne)
      .addQueue("goal", 8, {8.8F, 0, 0}, {-0.9F, 0, 0});
}

std::vector<AgentView> playing(const Run& run, const Id& behavior) {
  std::vector<AgentView> found;
  std::ranges::copy_if(run.agents, std::back_inserter(found), [&](const AgentView& agent) {
    return idAt(run.world.pack().behaviors, agent.behavior) == behavior;
  });
  return found;
}

std::string clipOf(const Run& run, const AgentView& agent) {
  const Index clip = agent.clips.playing.clip;
  return clip != noIndex ? run.world.pack().animSets[agent.archetype].rig->clips[clip].name : "";
}

int countWithin(const Run& run, Vec3 centre, float radius) {
  return static_cast<int>(std::ranges::count_if(run.agents, [&](const AgentView& agent) {
    return glm::distance(agent.position, centre) < radius;
  }));
}

}  // namespace throng::test
