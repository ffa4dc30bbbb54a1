#include "tests/support/scenes.h"

#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng::test {
namespace {

Id crossingAt(int x, int z) {
  return "crossing " + std::to_string(x) + " " + std::to_string(z);
}

Value::List crossingsNextTo(int x, int z, int streets) {
  Value::List next;
  for (const auto& [toX, toZ] : {std::pair(x - 1, z), {x + 1, z}, {x, z - 1}, {x, z + 1}}) {
    if (toX >= 0 && toZ >= 0 && toX < streets && toZ < streets) {
      next.emplace_back(crossingAt(toX, toZ));
    }
  }
  return next;
}

}  // namespace

TestLevel stroll() {
  return TestLevel::plaza(R"(
    "start": {"type": "Destination", "position": [-10, 0, 0], "spawnRadius": 0,
              "nextDestinations": ["goal"]},
    "goal": {"type": "Destination", "position": [10, 0, 0], "radius": 0.2,
             "nextDestinations": ["exit"]},
    "exit": {"type": "Destination", "position": [10, 0, 15], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["start"], "spawnNum": 1,
                "spawnRate": 100000, "respawnDeadAgents": false})")
      .set("person", R"("speedVariation": 0)");
}

TestLevel crowd(int people) {
  return stroll()
      .set("start", R"("spawnRadius": 4)")
      .set("goal", R"("radius": 2)")
      .set("spawner", R"("spawnNum": )" + std::to_string(people));
}

TestLevel twoWays() {
  return crowd(200)
      .add(R"(
        "left": {"type": "Destination", "position": [-10, 0, -14], "killWhenReached": true},
        "right": {"type": "Destination", "position": [20, 0, 10], "killWhenReached": true})")
      .set("start", R"("spawnRadius": 8, "nextDestinations": ["left", "right"])");
}

TestLevel family() {
  return stroll()
      .add(R"("child": {"type": "Archetype", "parent": "person", "maxWalkingSpeed": 0.67})")
      .set("people", R"("entries": [{"archetype": "person", "groupMembers": ["child"]}])")
      .set("goal", R"("radius": 2)")
      .set("spawner", R"("spawnNum": 2)");
}

TestLevel withPanic(TestLevel level, double seconds, Vec3 position) {
  return level
      .add(R"(
        "flee": {"type": "RunFromPanic"},
        "begin": {"type": "OnStart", "links": [{"target": "fuse"}]},
        "fuse": {"type": "Delay", "links": [{"target": "alarm"}]},
        "alarm": {"type": "RaisePanic"})")
      .set("person", R"("panicBehaviors": [{"behavior": "flee"}])")
      .set("fuse", R"("seconds": )" + toJson(seconds))
      .set("alarm", R"("position": )" + toJson(Value(position)));
}

TestLevel withDoors(TestLevel level) {
  return level.add(R"(
    "wall1": {"type": "Block", "position": [0, 1.5, -10.5], "size": [0.4, 3, 19]},
    "wall2": {"type": "Block", "position": [0, 1.5, 6], "size": [0.4, 3, 10]},
    "wall3": {"type": "Block", "position": [0, 1.5, 16.5], "size": [0.4, 3, 7]},
    "door": {"type": "Volume", "effect": "blocker", "position": [0, 1.5, 0], "size": [0.2, 3, 2],
             "isEnabled": false},
    "sideDoor": {"type": "Volume", "effect": "blocker", "position": [0, 1.5, 12],
                 "size": [0.2, 3, 2], "isEnabled": false})");
}

TestLevel terrace() {
  return TestLevel::plaza(R"(
    "terrace": {"type": "Block", "position": [6, 0.5, -4], "size": [6, 1, 6]},
    "a": {"type": "Destination", "position": [-12, 0, 8], "nextDestinations": ["b"]},
    "b": {"type": "Destination", "position": [12, 0, 8], "nextDestinations": ["a"]},
    "c": {"type": "Destination", "position": [0, 0, -12]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["a"], "spawnNum": 20})");
}

TestLevel thoroughfare(double peopleASecond, double gap) {
  const std::string offset = formatNumber(10 + gap / 2);
  return TestLevel::plaza(R"(
    "north": {"type": "Block", "size": [0.4, 3, 20]}, "south": {"type": "Block", "size": [0.4, 3, 20]},
    "in": {"type": "Destination", "position": [-14, 0, 0], "spawnRadius": 4, "nextDestinations": ["out"]},
    "out": {"type": "Destination", "position": [14, 0, 0], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnNum": 300})")
      .set("spawner", R"("spawnRate": )" + formatNumber(peopleASecond))
      .set("north", R"("position": [0, 1.5, -)" + offset + "]")
      .set("south", R"("position": [0, 1.5, )" + offset + "]");
}

TestLevel city(int streets) {
  constexpr float pitch = 40;
  const float side = pitch * static_cast<float>(streets - 1);
  TestLevel city(R"(
    "person": {"type": "Archetype"},
    "people": {"type": "AgentList", "entries": [{"archetype": "person", "frequency": 4},
                                                {"archetype": "person", "groupMembers": ["person"]}]},
    "manager": {"type": "PopulationManager", "agentList": "people"})");
  const auto put = [&](const Id& id, const char* type, const Value::Map& values) {
    city.level.put(id, std::make_shared<Record>(type, values));
  };
  put("ground", "Block",
      {{"position", Value(Vec3(side / 2, -0.1F, side / 2))},
       {"size", Value(Vec3(side + 10, 0.2F, side + 10))}});
  for (int x = 0; x < streets; ++x) {
    for (int z = 0; z < streets; ++z) {
      const Vec3 crossing = Vec3(x, 0, z) * pitch;
      put(crossingAt(x, z), "Destination",
          {{"position", Value(crossing)},
           {"radius", 4},
           {"nextDestinations", crossingsNextTo(x, z, streets)}});
      if (x > 0 && z > 0) {
        put("house by " + crossingAt(x, z), "Block",
            {{"position", Value(crossing + Vec3(-pitch / 2, 5, -pitch / 2))},
             {"size", Value(Vec3(30, 10, 30))}});
      }
    }
  }
  const Value::List path = {Value(Vec3(side - pitch, 0, pitch)),
                            Value(Vec3(side - pitch, 0, side - pitch)),
                            Value(Vec3(pitch, 0, side - pitch)), Value(Vec3(pitch, 0, pitch))};
  put("player", "Player", {{"position", path.back()}, {"path", path}});
  return city.set("", R"("cellSize": 0.2)");
}

}  // namespace throng::test
