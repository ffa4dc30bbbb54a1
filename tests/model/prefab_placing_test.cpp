#include "model/edit/prefab_placing.h"

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/queue_edits.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

/// People go from "in" to "out", and to whatever joins "in".
TestLevel thoroughfare() {
  return TestLevel::plaza(R"(
    "in": {"type": "Destination", "position": [0, 0, 14], "radius": 3, "nextDestinations": ["out"]},
    "out": {"type": "Destination", "position": [25, 0, 14], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnRate": 0.5, "spawnNum": 100})");
}

Id dropInto(TestLevel& scene, const std::string& name, Vec3 spot, float yaw = 0) {
  const std::vector<GeometryInstance> walls = collectGeometry(scene.level, {});
  Document document;
  document.replace(scene.level);
  Transaction edit(document, "Drop");
  Id copy = dropSetup(edit, *std::ranges::find(setups(), name, &Setup::name), {spot, yaw, walls});
  edit.commit();
  scene.level = document.level();
  return copy;
}

std::vector<Vec3> queueLineOf(const Level& level, const Id& destination) {
  std::vector<Vec3> line;
  for (const Id& id : withQueues(level, {destination})) {
    line.push_back(positionOf(level, id));
  }
  return line;
}

}  // namespace

class PrefabPlacingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void eachSetUpIsOnePrefabHoweverOftenItIsPlaced() {
    for (const Setup& setup : setups()) {
      TestLevel scene = thoroughfare();
      const Id first = dropInto(scene, setup.name, {-15, 0, 0}, 90);
      const std::size_t growth = membersOf(scene.level, first).size() + 1;
      const std::size_t before = scene.level.objects.size();
      dropInto(scene, setup.name, {15, 0, 0});
      QVERIFY2(growth > 1 && scene.level.objects.size() == before + growth, setup.name);
      QCOMPARE(prefabFilesOf(scene.level).size(), 1);
      QVERIFY2(scene.compile().pack, setup.name);
    }
  }

  void thoseThatJoinTheNetworkAreVisitedWithNoProblem() {
    for (const Setup& setup : setups()) {
      if (setup.joins) {
        TestLevel scene = thoroughfare().set("spawner", R"("spawnRate": 0.05)");
        const Id copy = dropInto(scene, setup.name, Vec3(0), 90);
        const Problems problems = scene.compile().problems;
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().message.c_str());
        const Happenings arrivals = Run(scene).until(200).all(EventKind::Reached);
        QVERIFY2(std::ranges::any_of(arrivals,
                                     [&](const Happening& arrival) {
                                       return arrival.destination.starts_with(copy + "/");
                                     }),
                 setup.name);
      }
    }
  }

  void peopleTalkAtAChatSpot() {
    TestLevel scene = thoroughfare();
    const Id copy = dropInto(scene, "Chat spot", Vec3(0));
    VERIFY_BETWEEN(Run(scene).until(180).count(EventKind::BehaviorStarted, copy + "/chat"), 10,
                   1000);
  }

  void aPatrolWalksItsRound() {
    TestLevel scene = TestLevel::plaza();
    dropInto(scene, "Patrol", {10, 0, 5}, 90);
    Run run(scene);
    Bounds walked;
    run.until(60, [&] { walked.include(run.agents.at(0).position); });
    QCOMPARE(run.agents.size(), 2);
    VERIFY_NEAR(walked.size().x, 5, 1.2);
    VERIFY_NEAR(walked.size().z, 8, 1.2);
    VERIFY_BETWEEN(glm::distance(walked.centre(), Vec3(10, 0, 5)), 0, 1);
  }

  void twoBellsRingApart() {
    TestLevel scene = thoroughfare();
    const Id first = dropInto(scene, "Bell", {-5, 0, 0});
    const Id second = dropInto(scene, "Bell", {5, 0, 0});
    QCOMPARE(effectiveValue(scene.level, first + "/bell", "event").text(), "bell");
    QCOMPARE(effectiveValue(scene.level, second + "/bell", "event").text(), "bell2");
  }

  void aQueueBendsAlongAWallAndRoundACorner() {
    for (const float yaw : {0.0F, 20.0F, -35.0F, 60.0F}) {
      for (const bool isCorner : {false, true}) {
        TestLevel scene = thoroughfare().addBlock({-20, 0, 2.6F}, {20, 3, 3});
        if (isCorner) {
          scene.addBlock({-2.4F, 0, -10}, {-2, 3, 3}).addBlock({2, 0, -10}, {2.4F, 3, 3});
        }
        const Id copy = dropInto(scene, "Kiosk", Vec3(0), yaw);
        const std::vector<Vec3> line = queueLineOf(scene.level, copy + "/kiosk");
        QCOMPARE(line.size(), 7);
        for (std::size_t index = 2; index < line.size(); ++index) {
          VERIFY_NEAR(glm::distance(line[index], line[index - 1]), queueSpacing, 0.01);
          VERIFY_BETWEEN(line[index].z, -10, 2.2);
          VERIFY_BETWEEN(std::abs(line[index].x), 0, isCorner ? 1.6 : 20);
          VERIFY_BETWEEN(glm::distance(line[index], line[index - 2]), 1, 2.01);
        }
      }
    }
  }

  void aQueueInTheOpenStaysAsThePrefabHasIt() {
    TestLevel scene = thoroughfare();
    QVERIFY(scene.level.object(dropInto(scene, "Kiosk", Vec3(0), 30))->own("overrides").isNull());
  }
};

THRONG_SUITE(PrefabPlacingTest);

}  // namespace throng::test

#include "prefab_placing_test.moc"
