#include "tests/support/real_levels.h"

#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

/// Returns the centre of the polygon that is farthest from a point, among those that have an area.
Vec3 farthestFrom(const NavGraph& graph, const std::vector<float>& areas, Vec3 from) {
  const auto distanceTo = [&](std::size_t polygon) {
    return areas[polygon] > 0 ? glm::distance(graph.polygons[polygon].centre, from) : 0;
  };
  return graph
      .polygons[std::ranges::max(std::views::iota(std::size_t{0}, areas.size()), {}, distanceTo)]
      .centre;
}

}  // namespace

class RealLevelsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCrowdCrossesFromEndToEnd_data() {
    QTest::addColumn<QString>("map");
    for (const std::string& map : realMapsOfTier()) {
      QTest::newRow(map.c_str()) << QString::fromStdString(map);
    }
  }

  void aCrowdCrossesFromEndToEnd() {
    QFETCH(QString, map);
    const std::optional<TestLevel> found = levelOfRealMap(map.toStdString());
    if (!found) {
      QSKIP("The test data is not here.");
    }
    TestLevel level = *found;
    const Compilation bare = level.compile();
    QVERIFY(bare.navMesh != nullptr);
    const NavGraph& graph = bare.navMesh->graph();
    const std::vector<float> areas = areasOnLargestIsland(graph);
    const Vec3 start = farthestFrom(graph, areas, graph.polygons.front().centre);
    const Vec3 end = farthestFrom(graph, areas, start);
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
