#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

/// People go once from "west" to "east", or the other way, and leave.
TestLevel crossing(int eastward, int westward) {
  return TestLevel::plaza(R"(
    "west": {"type": "Destination", "position": [-10, 0, 0], "killWhenReached": true, "spawnRadius": 4},
    "east": {"type": "Destination", "position": [10, 0, 0], "killWhenReached": true, "spawnRadius": 4},
    "eastward": {"type": "Spawner", "agentList": "people", "spawnPoints": ["west"],
                 "destinations": ["east"], "spawnRate": 1000, "respawnDeadAgents": false},
    "westward": {"type": "Spawner", "agentList": "people", "spawnPoints": ["east"],
                 "destinations": ["west"], "spawnRate": 1000, "respawnDeadAgents": false})")
      .set("eastward", "\"spawnNum\": " + std::to_string(eastward))
      .set("westward", "\"spawnNum\": " + std::to_string(westward));
}

constexpr const char* wallWithDoor = R"(
  "north": {"type": "Block", "position": [0, 1.5, -10.6], "size": [0.4, 3, 20]},
  "south": {"type": "Block", "position": [0, 1.5, 10.6], "size": [0.4, 3, 20]})";

/// One door of 1.2 m on the straight way, and another 8 m from it.
constexpr const char* wallWithTwoDoors = R"(
  "north": {"type": "Block", "position": [0, 1.5, -10.6], "size": [0.4, 3, 20]},
  "between": {"type": "Block", "position": [0, 1.5, 4], "size": [0.4, 3, 6.8]},
  "south": {"type": "Block", "position": [0, 1.5, 14.6], "size": [0.4, 3, 12]})";

void addIdler(TestLevel& level, Vec3 position) {
  const Id id = "an idler " + std::to_string(level.level.objects.size());
  level.level.put(id + " spot",
                  std::make_shared<Record>("Marker", Value::Map{{"position", Value(position)}}));
  const Value::Map values = {{"agentList", "people"},
                             {"spawnPoints", Value::List(1, id + " spot")},
                             {"spawnNum", 1},
                             {"spawnRadius", 0}};
  level.level.put(id, std::make_shared<Record>("Spawner", values));
}

bool isOnNavMesh(const Run& run) {
  return std::ranges::all_of(run.agents, [&](const AgentView& agent) {
    const NavPoint nearest = run.world.pack().navMesh->snap(agent.position);
    return nearest.isValid() && glm::distance(nearest.position, agent.position) < 0.01F;
  });
}

}  // namespace

class MovementTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aHeadOnPairSwapsWithoutTouching() {
    TestLevel level = crossing(1, 1).set("person", R"("speedVariation": 0)");
    level.set("west", R"("position": [-5, 0, 0], "radius": 0, "spawnRadius": 0)");
    level.set("east", R"("position": [5, 0, 0], "radius": 0, "spawnRadius": 0)");
    Run run(level);
    float closest = 10;
    run.until(10, [&] { closest = std::min(closest, run.closestPair()); });
    QCOMPARE(run.count(EventKind::Removed), 2);
    VERIFY_BETWEEN(closest, 0.4, 2);
  }

  void twoCrowdsPassThroughOneDoor() {
    Run run(crossing(30, 30).add(wallWithDoor));
    bool staysOnNavMesh = true;
    float closest = 10;
    run.until(120, [&] {
      staysOnNavMesh &= isOnNavMesh(run);
      closest = std::min(closest, run.closestPair());
    });
    QCOMPARE(run.count(EventKind::Removed), 60);
    QVERIFY(staysOnNavMesh);
    VERIFY_BETWEEN(closest, 0.25, 1);
  }

  void walkersLeaveAPluggedDoorForAnother() {
    TestLevel level = crossing(10, 0).add(wallWithTwoDoors);
    addIdler(level, {0, 0, -0.28F});
    addIdler(level, {0, 0, 0.28F});
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(level, {seed});
      double reachedPlug = INFINITY;
      double reachedOther = INFINITY;
      run.until(60, [&] {
        for (const AgentView& agent : run.agents) {
          const double now = agent.position.x < -0.3F ? run.world.seconds() : INFINITY;
          const auto isAt = [&](float z) {
            return glm::distance(agent.position, Vec3(0, 0, z)) < 1;
          };
          reachedPlug = isAt(0) ? std::min(reachedPlug, now) : reachedPlug;
          reachedOther = isAt(8) ? std::min(reachedOther, now) : reachedOther;
        }
      });
      VERIFY_BETWEEN(reachedOther - reachedPlug, 0, 10);
      QCOMPARE(run.count(EventKind::Removed), 10);
    }
  }

  void aSecondDoorRelievesACrowdedOne() {
    const auto timeToClear = [](const char* wall) {
      Run run(crossing(100, 0).add(wall));
      const Happenings gone = run.until(120).all(EventKind::Removed);
      return gone.size() == 100 ? gone.back().time : INFINITY;
    };
    VERIFY_BETWEEN(timeToClear(wallWithTwoDoors) / timeToClear(wallWithDoor), 0.4, 0.85);
  }

  void idlersWhoStandCloseKeepStill() {
    TestLevel level = crossing(0, 0);
    for (int row = 0; row < 5; ++row) {
      for (int column = 0; column < 6; ++column) {
        addIdler(level, Vec3(row, 0, column) * 0.6F);
      }
    }
    Run run(level);
    const std::vector<AgentView> start = run.until(0.5).agents;
    QCOMPARE(start.size(), 30U);
    run.until(30.5);
    for (std::size_t index = 0; index < start.size(); ++index) {
      VERIFY_BETWEEN(glm::distance(start[index].position, run.agents[index].position), 0, 0.02);
    }
  }

  void openGroundIsCrossedInAStraightLine() {
    TestLevel level = crossing(1, 0);
    level.set("west", R"("position": [-28, 0, -17], "spawnRadius": 0)");
    level.set("east", R"("position": [28, 0, 11], "radius": 0)");
    Run run(level);
    float walked = 0;
    run.until(70, [&] { walked = run.agents.empty() ? walked : run.agents[0].distanceWalked; });
    QCOMPARE(run.count(EventKind::Removed), 1);
    VERIFY_NEAR(walked, std::hypot(56, 28), 1);
  }

  void stairsLeadToTheFloorAbove() {
    Run run(crossing(20, 0)
                .add(R"("deck": {"type": "Block", "position": [-10, 2.9, 0], "size": [12, 0.2, 12]},
                        "stairs": {"type": "Block", "shape": "stairs", "position": [-1, 1.5, 0],
                                   "rotation": [0, -90, 0], "size": [2, 3, 6]})")
                .set("east", R"("position": [-10, 3, 0], "killWhenReached": false, "radius": 4)"));
    run.until(1);
    QVERIFY(std::ranges::all_of(run.agents,
                                [](const AgentView& agent) { return agent.position.y == 0; }));
    run.until(70);
    QCOMPARE(run.count(EventKind::Reached, "east"), 20);
    for (const AgentView& agent : run.agents) {
      VERIFY_NEAR(agent.position.y, 3, 0.02);
    }
  }

  void aCrowdSettlesOnDistinctSpotsAndKeepsStill() {
    Run run(crossing(50, 0).set("east", R"("killWhenReached": false, "radius": 3)"));
    run.until(70);
    QCOMPARE(run.count(EventKind::Reached, "east"), 50);
    VERIFY_BETWEEN(run.closestPair(), 0.34, 1);
    const std::vector<AgentView> settled = run.agents;
    run.until(100);
    for (std::size_t index = 0; index < settled.size(); ++index) {
      VERIFY_BETWEEN(glm::distance(settled[index].position, run.agents[index].position), 0, 0.02);
    }
  }

  void everyoneArrivesAtADestinationThatOverflows() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      for (const char* radius : {"1", "3"}) {
        Run run(crossing(50, 0).set(
                    "east", std::string(R"("killWhenReached": false, "radius": )") + radius),
                {seed});
        QCOMPARE(run.until(120).count(EventKind::Reached, "east"), 50);
      }
    }
  }

  void aStreamLeavesAVendorWhereHeStands() {
    Run run(crossing(60, 0).add(R"(
      "spot": {"type": "Marker", "position": [0, 0, 0]},
      "a vendor": {"type": "Spawner", "agentList": "people", "spawnPoints": ["spot"], "spawnNum": 1,
                   "spawnRadius": 0})"));
    run.until(50);
    QCOMPARE(run.agents.size(), 1U);
    VERIFY_BETWEEN(glm::length(run.agents[0].position), 0, 0.05);
  }
};

THRONG_SUITE(MovementTest);

}  // namespace throng::test

#include "movement_test.moc"
