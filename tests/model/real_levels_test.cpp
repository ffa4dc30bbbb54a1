#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

Index largestIslandOf(const NavGraph& graph) {
  std::map<Index, float> areas;
  for (Index polygon = 0; polygon < std::ssize(graph.polygons); ++polygon) {
    const NavPolygon& own = graph.polygons[polygon];
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      areas[own.island] += edge.length * edge.depthOf(flat(own.centre)) / 2;
    }
  }
  return std::ranges::max_element(areas, {}, [](const auto& area) { return area.second; })->first;
}

Vec3 farthestFrom(const NavGraph& graph, Index island, Vec3 from) {
  const auto distanceTo = [&](const NavPolygon& polygon) {
    return polygon.island == island ? glm::distance(polygon.centre, from) : 0;
  };
  return std::ranges::max_element(graph.polygons, {}, distanceTo)->centre;
}

}  // namespace

class RealLevelsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCrowdCrossesFromEndToEnd_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<double>("scale");
    for (const auto& [file, scale] : std::to_array<std::pair<const char*, double>>(
             {{"kit-bridges/bridges.glb", 1},
              {"mountains/Mountains.gltf", 50},
              {"parking-garage/meshes/parking_garage.dae", 1},
              {"recast-demo/dungeon.obj", 1},
              {"recast-demo/nav_test.obj", 1},
              {"recast-demo/undulating.obj", 1},
              {"street-kit/Streets_all.fbx", 5},
              {"truck-town/town_model.gltf", 1},
              {"zdm2/zdm2.glb", 1}})) {
      QTest::newRow(file) << file << scale;
    }
  }

  void aCrowdCrossesFromEndToEnd() {
    QFETCH(QString, file);
    QFETCH(double, scale);
    const QString path = dataPath("levels/" + file);
    if (path.isEmpty()) {
      QSKIP("The test data is not here.");
    }
    TestLevel level(R"("mesh": {"type": "Mesh", "file": )" + toJson(path.toStdString()) +
                    R"(, "scale": )" + toJson(scale) + "}");
    const Compilation bare = level.compile();
    QVERIFY(bare.navMesh != nullptr);
    const NavGraph& graph = bare.navMesh->graph();
    const Index island = largestIslandOf(graph);
    const Vec3 start = farthestFrom(graph, island, graph.polygons.front().centre);
    const Vec3 end = farthestFrom(graph, island, start);
    QVERIFY(glm::distance(start, end) > 8);

    level.add(R"("person": {"type": "Archetype"},
      "people": {"type": "AgentList", "entries": [{"archetype": "person"}]},
      "start": {"type": "Destination", "nextDestinations": ["end"]},
      "end": {"type": "Destination", "killWhenReached": true},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["start"],
                  "spawnNum": 40, "respawnDeadAgents": false})");
    level.set("start", R"("position": )" + toJson(Value(start)))
        .set("end", R"("position": )" + toJson(Value(end)));
    Run run(level);
    for (int minute = 1; minute <= 15 && run.count(EventKind::Reached, "end") < 40; ++minute) {
      run.until(60 * minute);
    }
    qInfo("%.0f m apart, and the first arrived at %.0f s", glm::distance(start, end),
          run.first(EventKind::Reached, "end"));
    QCOMPARE(run.count(EventKind::Spawned), 40);
    QCOMPARE(run.count(EventKind::Reached, "end"), 40);
  }
};

THRONG_SUITE(RealLevelsTest);

}  // namespace throng::test

#include "real_levels_test.moc"
