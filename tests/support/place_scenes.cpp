#include "tests/support/place_scenes.h"

#include "model/document/document.h"
#include "model/edit/setups.h"
#include "simcore/base/text.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::test {
namespace {

/// New objects get random ids, which set their order in the pack, and so the run.
Level withSteadyIds(const Level& level, const Level& before) {
  std::multimap<std::tuple<std::string, float, float, float>, Id> added;
  for (const auto& [id, record] : level.objects) {
    if (!before.object(id)) {
      const Vec3 position = record->own("position").vector();
      added.emplace(std::tuple(level.nameOf(id), position.x, position.y, position.z), id);
    }
  }
  std::map<Id, Id> ids;
  for (const auto& [key, id] : added) {
    ids.emplace(id, "added-" + std::to_string(100 + ids.size()));
  }
  const auto steady = [&](const Id& id) { return ids.contains(id) ? ids.at(id) : id; };
  const Rewriter rename = [&](const Field& field, Value& value) {
    if (field.kind == FieldKind::Reference) {
      value = steady(value.text());
    }
    return true;
  };
  Document document;
  document.replace(before);
  Transaction edit(document, "Rename");
  for (const auto& [id, record] : level.objects) {
    auto copy = std::make_shared<Record>(*record);
    rewriteMembers(*copy->type->fields, copy->values, rename);
    edit.put(steady(id), copy);
  }
  return edit.level();
}

}  // namespace

TestLevel withSetup(const std::string& name, double peopleASecond) {
  TestLevel scene = TestLevel::plaza(R"(
    "in": {"type": "Destination", "position": [0, 0, 16], "spawnRadius": 3},
    "out": {"type": "Destination", "position": [0, 0, -16], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnNum": 10000})")
                        .set("spawner", R"("spawnRate": )" + formatNumber(peopleASecond));
  Document document;
  document.replace(scene.level);
  {
    Transaction edit(document, "Add");
    std::ranges::find(setups(), name, &Setup::name)->add(edit, Vec3(0), 0);
    scene.level = withSteadyIds(edit.level(), scene.level);
  }
  return scene;
}

Id named(const TestLevel& level, const std::string& name) {
  for (const auto& [id, record] : level.level.objects) {
    if (level.level.nameOf(id) == name) {
      return id;
    }
  }
  qFatal("Nothing is called %s", name.c_str());
}

void chain(TestLevel& level, const Ids& ids) {
  for (std::size_t index = 1; index < ids.size(); ++index) {
    level.set(ids[index - 1], R"("nextDestinations": [)" + inQuotes(ids[index]) + "]");
  }
}

TestLevel benchScene(int people) {
  TestLevel scene = withSetup("Bench", 2);
  chain(scene, {"in", named(scene, "Bench"), "out"});
  return scene
      .set("spawner", R"("respawnDeadAgents": false, "spawnNum": )" + std::to_string(people))
      .set("person", R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1])");
}

TestLevel escalatorScene(double peopleASecond, bool hasStairs) {
  TestLevel scene = withSetup("Escalators", peopleASecond);
  chain(scene, {"in", "out"});
  if (hasStairs) {
    scene.add(R"("stairs": {"type": "Block", "shape": "stairs", "position": [2.9, 2, -3.5],
                            "rotation": [0, 180, 0], "size": [2.2, 4, 7]})");
  }
  return scene.set("out", R"("position": [0, 4, -11.5], "radius": 1)");
}

TestLevel overTheWall(int people) {
  return crowd(people).add(R"(
    "wall": {"type": "Block", "position": [0, 0.4, 0], "size": [0.2, 0.8, 40]},
    "link": {"type": "Link", "position": [-2, 0, 0], "end": [2, 0, 0]})");
}

Gauge riders() {
  return total([](const AgentView& agent) { return agent.stateKind() == AgentState::Riding; });
}

}  // namespace throng::test
