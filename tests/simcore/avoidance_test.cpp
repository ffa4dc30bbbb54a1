#include "simcore/crowd/motion/motion.h"
#include "tests/support/checks.h"
#include "tests/support/realism.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"
#include "tests/support/walk_scenes.h"

namespace throng::test {
namespace {

/// The stroll along z = 0, while 40 others come the other way between two points.
TestLevel strollPast(Vec3 from, Vec3 to) {
  const auto at = [](Vec3 point) {
    return QString(R"("position": [%1, %2, %3])")
        .arg(point.x)
        .arg(point.y)
        .arg(point.z)
        .toStdString();
  };
  return stroll()
      .add(R"("from": {"type": "Destination", "spawnRadius": 0, "nextDestinations": ["to"]},
              "to": {"type": "Destination", "radius": 0, "killWhenReached": true},
              "the others": {"type": "Spawner", "agentList": "people", "spawnPoints": ["from"],
                             "spawnNum": 40})")
      .set("from", at(from))
      .set("to", at(to));
}

/// Metres by which the others have moved the stroller from where it would be without them.
float disturbance(const TestLevel& level) {
  Run alone(TestLevel(level).set("the others", R"("spawnNum": 0)"));
  Run among(level);
  const auto stroller = [&] {
    return std::ranges::find(among.agents, 1U, &AgentView::number)->position;
  };
  float most = 0;
  while (alone.world.seconds() < 13) {
    alone.step();
    among.step();
    most = std::max(most, glm::distance(alone.agents.at(0).position, stroller()));
  }
  return most;
}

/// The share of agent-steps in which a body is a fifth or more of the way into another.
class OverlapMeter {
 public:
  void take(const Simulation& sim) {
    for (const AgentIndex agent : sim.agents.living()) {
      ++steps_;
      overlaps_ += std::ranges::any_of(sim.agents.living(), [&](AgentIndex other) {
        return other != agent && glm::distance(positionOf(sim, agent), positionOf(sim, other)) <
                                     0.8F * (bodyOf(sim, agent).radius + bodyOf(sim, other).radius);
      });
    }
  }

  double percent() const { return 100 * overlaps_ / steps_; }

 private:
  double steps_ = 0;
  double overlaps_ = 0;
};

}  // namespace

class AvoidanceTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void peopleMoveAsMeasuredPeopleDo() {
    QString misses;
    for (const Reading& reading : measureRealism(startThrong, 2)) {
      if (!reading.isMet()) {
        misses += QString("\n%1: %2 to %3")
                      .arg(reading.name.c_str())
                      .arg(reading.least)
                      .arg(reading.greatest);
      }
    }
    QVERIFY2(misses.isEmpty(), qPrintable(misses));
  }

  void peopleBehindAWallAreIgnored() {
    TestLevel level = strollPast({10, 0, 1.2F}, {-10, 0, 1.2F});
    level.set("person", R"("avoidOtherRadius": 0.45)");
    VERIFY_BETWEEN(disturbance(level), 0.05, 10);
    level.add(R"("screen": {"type": "Block", "position": [0, 1, 0.6], "size": [50, 2, 0.1]})");
    QCOMPARE(disturbance(level), 0.0F);
  }

  void peopleOnAnotherFloorAreIgnored() {
    const TestLevel level =
        strollPast({10, 2.4F, 0}, {-10, 2.4F, 0})
            .add(R"("deck": {"type": "Block", "position": [0, 2.3, 0], "size": [30, 0.2, 10]})");
    QCOMPARE(disturbance(level), 0.0F);
  }

  void stairsSlowPeopleDown() {
    const auto speedOnStairs = [](int up, int down) {
      Run run(staircaseScene(up, down).set("person", R"("speedVariation": 0)"));
      int ticks = 0;
      run.until(30,
                [&] { ticks += !run.agents.empty() && std::abs(run.agents[0].position.x) < 1.5F; });
      return 3 / (ticks / 30.0);
    };
    VERIFY_NEAR(speedOnStairs(1, 0), 0.61, 0.06);
    VERIFY_NEAR(speedOnStairs(0, 1), 0.69, 0.06);
  }

  void aMirroredPairDoesNotBlockADoor() {
    TestLevel level = doorScene(1.2F, 50).add(R"(
      "left": {"type": "Marker", "position": [-1.5, 0, -1.5]},
      "right": {"type": "Marker", "position": [-1.5, 0, 1.5]},
      "the pair": {"type": "Spawner", "agentList": "people", "spawnPoints": ["left", "right"],
                   "cycleSpawnLocs": true, "spawnRadius": 0, "spawnNum": 2, "spawnRate": 1000,
                   "destinations": ["eastward end"], "respawnDeadAgents": false})");
    level.set("person", R"("speedVariation": 0)").set("eastward end", R"("radius": 0)");
    const Compilation compiled = level.compile();
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      const Motion motion = measureMotion(*startThrong(compiled, seed), *compiled.navMesh, 90);
      QCOMPARE(motion.crossings.size(), 52U);
      VERIFY_BETWEEN(motion.crossings.front(), 0, 3);
      VERIFY_BETWEEN(motion.longestStall(), 0, 3);
    }
  }

  void nobodyWalksAwayFromADoorAfterWaitingForIt() {
    const Compilation level = doorScene(0.8F, 80).compile();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
      World world(level.pack, WorldOptions{seed});
      const Simulation& sim = world.internals();
      while (world.seconds() < 1 || world.livingCount() > 0) {
        world.step();
        VERIFY_BETWEEN(world.seconds(), 0, 90);
        for (const AgentIndex agent : sim.agents.living()) {
          const bool stepsAside =
              sim.motion->progress[agent].bendsLeft > 0 || blockedWayCountOf(sim, agent) > 0;
          QVERIFY(!stepsAside || glm::length(positionOf(sim, agent)) > 1);
        }
      }
    }
  }

  void mixedCrowdsPassEachOther_data() {
    QTest::addColumn<QString>("other");
    QTest::addColumn<QString>("companions");
    QTest::addColumn<int>("seconds");
    QTest::newRow("runners") << R"("maxWalkingSpeed": 4)"
                             << "" << 75;
    QTest::newRow("wide") << R"("avoidOtherRadius": 0.45)"
                          << "" << 75;
    QTest::newRow("small") << R"("avoidOtherRadius": 0.1)"
                           << "" << 75;
    QTest::newRow("groups") << R"("maxWalkingSpeed": 1.2)"
                            << R"("person", "person")" << 75;
  }

  void mixedCrowdsPassEachOther() {
    QFETCH(QString, other);
    QFETCH(QString, companions);
    QFETCH(int, seconds);
    const TestLevel level =
        corridorScene(4, 40, 40)
            .add(R"("other": {"type": "Archetype"})")
            .set("other", other.toStdString())
            .set("people", R"("entries": [{"archetype": "person", "frequency": 2},
                                          {"archetype": "other", "groupMembers": [)" +
                               companions.toStdString() + "]}]");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      Run run(level, {seed});
      OverlapMeter overlap;
      run.until(seconds, [&] { overlap.take(run.world.internals()); });
      QCOMPARE(run.count(EventKind::Removed), 80);
      VERIFY_BETWEEN(overlap.percent(), 0, 0.5);
    }
  }

  void aLargeCrowdNeverWedgesInANarrowDoor() {
    const Compilation level = experimentScene(0.8F, 1.8F).compile();
    for (std::uint64_t seed = 1; seed <= byTier(3U, 10U); ++seed) {
      const Motion motion = measureMotion(*startThrong(level, seed), *level.navMesh, 80);
      VERIFY_BETWEEN(motion.crossings.size(), 80, 150);
    }
  }

  void everyNarrowDoorLetsPeopleThrough() {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
      // A door that is square to the cells, or to their diagonals, loses the most to them.
      const float yaw =
          trial % 2 == 0 ? 22.5F * static_cast<float>(trial % 16) : random.between(0, 360);
      const Vec2 centre = random.inDisc(3) + Vec2(trial % 3 == 0 ? 12.8F : 0);
      Run run(turnedDoorScene(centre, yaw, trial % 5 == 0 ? 2 : random.between(0.02F, 0.5F)));
      QVERIFY2(run.until(40).count(EventKind::Removed) == 8, qPrintable(QString::number(trial)));
    }
  }
};

THRONG_SUITE(AvoidanceTest);

}  // namespace throng::test

#include "avoidance_test.moc"
