#include <QDir>

#include "model/document/resolve.h"
#include "model/geometry/raycast.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

Result<BakedNavMesh> bake(NavBaker& baker, const TestLevel& scene, const Job& job = {}) {
  return baker.bake(collectGeometry(scene.level, {}), collectBakeVolumes(scene.level),
                    resolve<Settings>(scene.level, settingsId), job);
}

}  // namespace

class BakeTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theNavMeshLiesOnTheRealGround() {
    const TestLevel scene = TestLevel::plaza(R"(
      "deck": {"type": "Block", "position": [10, 0.617, 0], "size": [8, 1.234, 8]},
      "ramp": {"type": "Block", "shape": "ramp", "position": [3, 0.617, 0], "rotation": [0, 90, 0],
               "size": [8, 1.234, 6]})");
    const auto navMesh = scene.compile().navMesh;
    QCOMPARE(navMesh->snap({-20, 0.5F, 3}).position.y, 0.0F);
    VERIFY_NEAR(navMesh->snap({12, 1, 1}).position.y, 1.234, 0.01);
    VERIFY_NEAR(navMesh->snap({3, 1, 1}).position.y, 0.617, 0.05);
    QVERIFY(navMesh->graph().connects(navMesh->snap({-20, 0, 3}), navMesh->snap({12, 1, 1})));
  }

  void whatIsOnTopDecidesWhetherItIsAFloor() {
    // The ids put the pavement before the road in one case, and after it in the other.
    for (const std::string pavement : {"pavement", "walkway"}) {
      const auto navMesh = TestLevel::plaza(R"(
        "road": {"type": "Block", "position": [0, 0.005, 0], "size": [60, 0.01, 12],
                 "isWalkable": false},
        ")" + pavement + R"(": {"type": "Block", "position": [0, 0.1, 0], "size": [4, 0.2, 14]})")
                               .compile()
                               .navMesh;
      VERIFY_NEAR(navMesh->snap({0, 0.2F, 0}).position.y, 0.2, 0.01);
      QVERIFY(navMesh->graph().connects(navMesh->snap({-20, 0, 10}), navMesh->snap({-20, 0, -10})));
      QVERIFY(!navMesh->snap({15, 0, 0}).isValid());
    }
  }

  void blocksTurnAsTheConventionsSay() {
    const TestLevel scene(
        R"("wedge": {"type": "Block", "shape": "ramp", "rotation": [0, 90, 0], "size": [2, 2, 4]},
      "post": {"type": "Block", "position": [0, 0, 20], "rotation": [90, 90, 0], "size": [1, 6, 2]})");
    const auto geometryInstances = collectGeometry(scene.level, {});
    VERIFY_NEAR(castRay(geometryInstances, {{1, 9, 0}})->position.y, 0.5, 1e-4);
    QCOMPARE(geometryInstances[0].bounds().size(), Vec3(6, 2, 1));
  }

  void nobodySpawnsInsideOrOnTopOfABox() {
    Run run(TestLevel::plaza(R"(
      "box": {"type": "Block", "position": [0, 2, 0], "size": [6, 4, 6]},
      "spot": {"type": "Marker", "position": [4, 0, 0]},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["spot"], "spawnRadius": 9,
                  "spawnNum": 300, "spawnRate": 1000})"));
    QVERIFY(!run.world.pack().navMesh->snap({0, 0, 0}).isValid());
    QCOMPARE(run.until(2).agents.size(), 300U);
    VERIFY_BETWEEN(run.closestPair(), 0.4, 1);
    for (const AgentView& agent : run.agents) {
      QVERIFY(std::max(std::abs(agent.position.x), std::abs(agent.position.z)) > 3);
    }
  }

  void movingACrateRebakesOnlyItsTiles() {
    TestLevel scene =
        TestLevel::plaza(R"("crate": {"type": "Block", "position": [5, 1, 5], "size": [2, 2, 2]})");
    NavBaker baker;
    QCOMPARE(bake(baker, scene)->tilesBaked, 24U);
    QCOMPARE(bake(baker, scene)->tilesBaked, 0U);
    const auto moved = bake(baker, scene.set("crate", R"("position": [-5, 1, 5])"));
    QCOMPARE(moved->tilesBaked, 2U);
    NavBaker fresh;
    QCOMPARE(moved->section->bytes,
             bake(fresh, scene, {.parallelFor = plainThreads(4)})->section->bytes);
  }

  void aCancelledBakeStopsAndKeepsItsTiles() {
    std::stop_source source;
    NavBaker baker;
    const Job job{source.get_token(),
                  [&](const std::string& /*stage*/, float /*share*/) { source.request_stop(); }};
    QVERIFY(!bake(baker, TestLevel::plaza(), job));
    QCOMPARE(bake(baker, TestLevel::plaza())->tilesBaked, 23U);
  }

  void moreFloorsThanRecastCanLinkAreRefused() {
    const auto towerOf = [](int floors) {
      TestLevel tower;
      for (int floor = 0; floor < floors; ++floor) {
        tower.add(R"(")" + std::to_string(floor) +
                  R"(": {"type": "Block", "size": [4, 0.2, 4], "position": [5, )" +
                  std::to_string(3 * floor) + ", 5]}");
      }
      return tower.compile();
    };
    QVERIFY(towerOf(60).navMesh->snap({5, 177, 5}).isValid());
    VERIFY_CONTAINS(towerOf(70).problems.at(0).message, "more than 63 floors above one another");
  }

  void aLevelFarFromTheOriginIsOneFloor() {
    const auto navMesh =
        TestLevel::plaza().set("floor", R"("position": [5000, 899.9, -5000])").compile().navMesh;
    const NavPoint corner = navMesh->snap({4972, 900, -5018});
    VERIFY_NEAR(corner.position.y, 900, 0.001);
    QVERIFY(navMesh->graph().connects(corner, navMesh->snap({5028, 900, -4982})));
  }

  void aGapBesideAGateThatIsTooNarrowIsGoneRound() {
    TestLevel level = withDoors(stroll());
    level.set("door", R"("isEnabled": true, "position": [0, 1, -0.15], "size": [0.4, 2, 1.7])");
    Run run(level);
    float farthest = 0;
    run.until(40, [&] {
      farthest = std::max(farthest, run.agents.empty() ? 0 : run.agents[0].position.z);
    });
    QCOMPARE(run.count(EventKind::Reached, "goal"), 1);
    VERIFY_BETWEEN(farthest, 11, 20);
  }

  void storedTilesAreUsedUnlessTheyAreDamaged() {
    const Scratch scratch;
    const auto bakeAfresh = [&] {
      NavBaker baker(TileStore(scratch.path("tiles")));
      return *bake(baker, TestLevel::plaza());
    };
    const BakedNavMesh first = bakeAfresh();
    QCOMPARE(bakeAfresh().tilesBaked, 0U);
    const QString tile = QDir(scratch.path("tiles")).entryInfoList(QDir::Files).at(0).filePath();
    QVERIFY(QFile::resize(tile, 40));
    const BakedNavMesh last = bakeAfresh();
    QCOMPARE(last.tilesBaked, 1U);
    QCOMPARE(last.section->bytes, first.section->bytes);
  }

  void rulesDecideWhatBlocksTheWayAndTheView_data() {
    QTest::addColumn<QString>("rules");
    QTest::addColumn<bool>("blocksWay");
    QTest::addColumn<bool>("blocksView");
    QTest::newRow("none") << "" << true << true;
    QTest::newRow("node") << R"({"pattern": "p*N*", "role": "ignore"})" << false << false;
    QTest::newRow("material") << R"({"pattern": "*lass", "role": "seeThrough"})" << true << false;
    QTest::newRow("no match") << R"({"pattern": "P*n", "role": "ignore"})" << true << true;
    QTest::newRow("last") << R"({"pattern": "Pane", "role": "ignore"}, {"pattern": "*"})" << true
                          << true;
  }

  void rulesDecideWhatBlocksTheWayAndTheView() {
    QFETCH(QString, rules);
    const Scratch scratch;
    const QString mesh = QString(R"("garden": {"type": "Mesh", "file": "%1", "nodeRules": [%2]})")
                             .arg(scratch.write("garden.obj", gardenObj(0, 6)), rules);
    const PackPtr pack = TestLevel(mesh.toStdString()).pack();
    const NavMesh& navMesh = *pack->navMesh;
    QTEST(!navMesh.graph().connects(navMesh.snap({-9, 0, 0}), navMesh.snap({10, 0, 0})),
          "blocksWay");
    QTEST(pack->collisionMesh->blocks({-9, 1, 0}, {10, 1, 0}), "blocksView");
  }
};

THRONG_SUITE(BakeTest);

}  // namespace throng::test

#include "bake_test.moc"
