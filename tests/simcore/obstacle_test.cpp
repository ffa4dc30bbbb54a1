#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/real_levels.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace throng::test {
namespace {

/// People go both ways along a street 8 m wide at z = 0. Another, at z = 14, joins it at both ends.
TestLevel twoStreets() {
  return TestLevel::plaza(R"(
    "west": {"type": "Destination", "position": [-25, 0, 0], "nextDestinations": ["east"]},
    "east": {"type": "Destination", "position": [25, 0, 0], "nextDestinations": ["west"]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["west", "east"], "spawnNum": 100, "spawnRate": 3})")
      .addBlock({-30, 0, -20}, {30, 5, -4})
      .addBlock({-18, 0, 4}, {18, 5, 11});
}

Obstacle busAt(Vec3 position, float length, float yaw = 0) {
  return {.position = position,
          .height = 3,
          .half = {1.25F, length / 2},
          .heading = directionOfYaw(yaw)};
}

struct Passage {
  double longestStay = 0;  ///< The most seconds that anyone was within 2 m of the obstacles.
  float closest = 9;       ///< The fewest metres between one and anyone's middle.
  int arrivals = 0;
};

/// Parks obstacles among the walkers, and watches from 5 s later for three minutes.
Passage passageOf(Run& run, const std::vector<Obstacle>& obstacles) {
  run.until(40).post(input::SetObstacles{obstacles}).until(45);
  const int before = run.count(EventKind::Reached);
  Passage passage;
  std::map<std::uint32_t, double> since;
  run.until(225, [&] {
    for (const AgentView& agent : run.agents) {
      float gap = 9;
      for (const Obstacle& obstacle : obstacles) {
        gap = std::min(gap, obstacle.gapTo(flat(agent.position)));
      }
      passage.closest = std::min(passage.closest, gap);
      if (gap >= 2) {
        since.erase(agent.number);
        continue;
      }
      const double start = since.try_emplace(agent.number, run.world.seconds()).first->second;
      passage.longestStay = std::max(passage.longestStay, run.world.seconds() - start);
    }
  });
  passage.arrivals = run.count(EventKind::Reached) - before;
  qInfo("%d arrived, the longest stay was %.1f s, and the closest was %.2f m", passage.arrivals,
        passage.longestStay, passage.closest);
  return passage;
}

}  // namespace

class ObstacleTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void peopleGoRoundWhatIsParked_data() {
    QTest::addColumn<int>("kind");
    for (const auto& [name, kind] : {std::pair("a bus across the street", 0),
                                     {"a row of cylinders", 1},
                                     {"a bus that leaves a gap", 2},
                                     {"a bus at an angle", 3},
                                     {"a bus across a lane", 4},
                                     {"a bay", 5}}) {
      QTest::newRow(name) << kind;
    }
  }

  void peopleGoRoundWhatIsParked() {
    QFETCH(int, kind);
    std::vector<std::vector<Obstacle>> obstacles = {
        {busAt(Vec3(0), 12)},      {},
        {busAt({0, 0, -1.5F}, 6)}, {busAt(Vec3(0), 12, 40)},
        {busAt(Vec3(0), 12)},      {busAt({0, 0, -1.5F}, 5), busAt({-4, 0, 0.5F}, 7, 90)}};
    for (int place = -4; place <= 4; ++place) {
      obstacles[1].push_back({.position = {0, 0, place}, .radius = 0.7F, .height = 2});
    }
    Run run(
        kind == 4
            ? twoStreets().add(
                  R"("lane": {"type": "Lane", "points": [[-24, 0, 0], [24, 0, 0]], "width": 4})")
            : twoStreets());
    const Passage passage = passageOf(run, obstacles[kind]);
    VERIFY_BETWEEN(passage.longestStay, 0, kind == 5 ? 40 : 20);
    VERIFY_BETWEEN(passage.closest, 0.15, 9);
    VERIFY_BETWEEN(passage.arrivals, 250, 500);
  }

  void anObstacleThatJittersCountsAndOneThatKeepsRoutesDoesNot() {
    for (const bool keepsRoutes : {false, true}) {
      Run run(twoStreets());
      Random random(1);
      run.until(3, [&] {
        Obstacle bus = busAt(atHeight(random.inDisc(0.02F), 0), 12);
        bus.keepsRoutes = keepsRoutes;
        run.post(input::SetObstacles{{bus}});
      });
      QCOMPARE(run.world.findPath({-25, 0, 0}, {25, 0, 0}, noIndex).size() > 2, !keepsRoutes);
      QCOMPARE(run.post(input::SetObstacles{})
                   .until(5)
                   .world.findPath({-25, 0, 0}, {25, 0, 0}, noIndex)
                   .size(),
               2U);
    }
  }

  void thoseWhoAreCutOffWaitAndDoNotPressAgainstIt() {
    Run run(twoStreets());
    run.until(1)
        .post(input::SetObstacles{{busAt(Vec3(0), 12), busAt({0, 0, 15.5F}, 12)}})
        .until(60);
    QVERIFY(std::ranges::all_of(
        run.agents, [](const AgentView& agent) { return std::abs(agent.position.x) > 15; }));
    VERIFY_BETWEEN(run.post(input::SetObstacles{}).until(130).count(EventKind::Reached), 90, 200);
  }

  void aDestinationUnderAnObstacleIsStillUsed() {
    Run run(crowd(20));
    run.post(input::SetObstacles{{{.position = {10, 0, 0}, .radius = 0.8F, .height = 1}}});
    QCOMPARE(run.until(60).count(EventKind::Reached, "goal"), 20);
  }

  void anObstacleOnAnotherFloorChangesNothing() {
    Run run(twoStreets());
    run.post(input::SetObstacles{{busAt({0, 4, 0}, 12)}}).until(3);
    QCOMPARE(run.world.findPath({-25, 0, 0}, {25, 0, 0}, noIndex).size(), 2U);
  }

  void pathsOnRealMapsKeepOutOfAnyObstacles() {
    for (const std::string& map : realMapsOfTier()) {
      const std::optional<TestLevel> level = levelOfRealMap(map);
      if (!level) {
        QSKIP("There is no test data");
      }
      Run run(*level);
      const NavGraph& graph = run.world.navGraph();
      const std::vector<float> areas = areasOnLargestIsland(graph);
      Random random(7);
      const auto anywhere = [&] {
        return graph
            .polygons[random.weighted(areas.size(), [&](std::size_t at) { return areas[at]; })]
            .centre;
      };
      std::vector<Obstacle> obstacles;
      while (obstacles.size() < 25) {
        const Vec3 place = anywhere();
        const float length = random.between(0.5F, 5);
        obstacles.push_back(busAt(place, length, random.between(0, 180)));
      }
      run.post(input::SetObstacles{obstacles}).until(2);
      int found = 0;
      for (int trip = 0; trip < 100; ++trip) {
        const auto from = run.world.nearestGround(anywhere(), 20);
        const auto to = run.world.nearestGround(anywhere(), 20);
        const std::vector<Vec3> path =
            from && to ? run.world.findPath(*from, *to, noIndex) : std::vector<Vec3>();
        found += path.empty() ? 0 : 1;
        for (std::size_t end = 1; end < path.size(); ++end) {
          for (int part = 0; part <= 20 && std::abs(path[end].y - path[end - 1].y) < 0.1F; ++part) {
            const Vec3 point = glm::mix(path[end - 1], path[end], static_cast<float>(part) / 20);
            QVERIFY2(std::ranges::none_of(obstacles,
                                          [&](const Obstacle& bus) {
                                            return std::abs(point.y - bus.position.y) < 0.3F &&
                                                   bus.gapTo(flat(point)) < 0;
                                          }),
                     map.c_str());
          }
        }
      }
      QVERIFY2(found > 0, map.c_str());
    }
  }

  void aRecordingHoldsOnlyWhatHasChanged() {
    Run run(twoStreets(), {.isRecorded = true});
    std::vector<Obstacle> obstacles(300);
    for (int index = 0; index < 300; ++index) {
      obstacles[index] = {.position = {index, 0, 100}, .radius = 0.4F};
    }
    const auto give = [&] {
      run.post(input::SetObstacles{obstacles}).post(input::SetPlayers{{PlayerState()}});
    };
    const std::size_t start = encodeRecording(*run.until(1, give).world.recording()).size();
    VERIFY_BETWEEN(encodeRecording(*run.until(61, give).world.recording()).size() - start, 0, 1000);
  }
};

THRONG_SUITE(ObstacleTest);

}  // namespace throng::test

#include "obstacle_test.moc"
