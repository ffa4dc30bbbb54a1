#include "model/io/json.h"
#include "simcore/crowd/motion/motion.h"
#include "tests/support/checks.h"
#include "tests/support/jam_meter.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"
#include "tests/support/walk_scenes.h"

namespace throng::test {
namespace {

/// Steps until everyone has gone, or the time is up.
JamMeter runUntilEmpty(World& world, double seconds) {
  JamMeter meter;
  while (world.seconds() < seconds && (world.seconds() < 1 || world.livingCount() > 0)) {
    world.step();
    meter.take(world);
  }
  return meter;
}

/// Ten people cross a wall that has doors of 1 m at these values of z.
TestLevel wallWithDoors(const std::vector<float>& doors) {
  TestLevel level = crowd(10).set("goal", R"("killWhenReached": true)");
  float start = -20;
  for (const float door : doors) {
    level.addBlock({-0.15F, 0, std::exchange(start, door + 0.5F)}, {0.15F, 2.5F, door - 0.5F});
  }
  return level.addBlock({-0.15F, 0, start}, {0.15F, 2.5F, 20});
}

/// Puts people of the archetype "idler" in the door at this z, for good.
void addIdlers(TestLevel& level, float z, int count) {
  const Id id = "chat " + toJson(z);
  level.add(R"("idler": {"type": "Archetype"},
               "idlers": {"type": "AgentList", "entries": [{"archetype": "idler"}]},
               ")" +
            id + R"(": {"type": "Destination", "radius": 0.3, "spawnRadius": 0.6},
               ")" +
            id + R"( spawner": {"type": "Spawner", "agentList": "idlers", "spawnRate": 1000})");
  level.set(id, R"("position": )" + toJson(Value(Vec3(0, 0, z))));
  level.set(id + " spawner", R"("spawnPoints": [")" + id + R"("], "spawnNum": )" + toJson(count));
}

/// Puts a guard at a post in the door at this z.
void addGuard(TestLevel& level, float z) {
  const Id id = "post " + toJson(z);
  level.add(
      R"("guard": {"type": "Archetype"},
               "guards": {"type": "AgentList", "entries": [{"archetype": "guard"}]},
               ")" +
      id +
      R"(": {"type": "InteractionDestination", "startFilled": 1, "startAgentList": "guards"})");
  level.set(id, R"("position": )" + toJson(Value(Vec3(0, 0, z))));
}

std::map<std::uint32_t, Vec3> spotsOf(const Run& run, const Id& archetype) {
  std::map<std::uint32_t, Vec3> spots;
  for (const AgentView& agent : run.agents) {
    if (run.world.pack().archetypes[agent.archetype].id == archetype) {
      spots[agent.number] = agent.position;
    }
  }
  return spots;
}

float farthestFrom(const std::map<std::uint32_t, Vec3>& spots, const Run& run) {
  float farthest = 0;
  for (const AgentView& agent : run.agents) {
    if (const auto spot = spots.find(agent.number); spot != spots.end()) {
      farthest = std::max(farthest, glm::distance(spot->second, agent.position));
    }
  }
  return farthest;
}

}  // namespace

class JamTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void opposingStreamsGetThrough_data() {
    QTest::addColumn<float>("width");
    QTest::addColumn<float>("length");
    QTest::addColumn<int>("people");
    QTest::newRow("street") << 3.2F << 10.0F << 150;
    QTest::newRow("lane") << 1.8F << 7.0F << 70;
    QTest::newRow("alley") << 1.25F << 11.0F << 40;
    QTest::newRow("single file") << 0.8F << 9.0F << 25;
    QTest::newRow("door") << 0.9F << 0.3F << 45;
  }

  void opposingStreamsGetThrough() {
    QFETCH(float, width);
    QFETCH(float, length);
    QFETCH(int, people);
    const PackPtr pack = passageScene(width, length, people).pack();
    for (int seed = 1; seed <= seedCount(); ++seed) {
      World world(pack, {.seed = seed});
      const JamMeter meter = runUntilEmpty(world, 180);
      QCOMPARE(world.spawnedCount(), 2U * people);
      QCOMPARE(world.livingCount(), 0);
      VERIFY_BETWEEN(meter.closest(), 0.2, 1);
      VERIFY_BETWEEN(meter.percentClose(), 0, 3);
      VERIFY_BETWEEN(meter.topSpeed(), 0, 2.5);
    }
  }

  void aCrossroadsKeepsMoving() {
    for (const auto& [width, people] : {std::pair(4.0F, 300), std::pair(2.6F, 170)}) {
      const PackPtr pack = crossroadsScene(width, people).pack();
      for (int seed = 1; seed <= seedCount() / 3; ++seed) {
        World world(pack, {.seed = seed});
        JamMeter meter;
        for (int minutes = 2; minutes <= 6; minutes += 2) {
          std::ptrdiff_t arrivals = 0;
          while (world.seconds() < 60 * minutes) {
            world.step();
            meter.take(world);
            arrivals += std::ranges::count(world.events(), EventKind::Reached, &Event::kind);
          }
          VERIFY_BETWEEN(arrivals, 240, 1e9);
        }
        VERIFY_BETWEEN(meter.closest(), 0.2, 1);
        VERIFY_BETWEEN(meter.percentClose(), 0, 3);
      }
    }
  }

  void peopleWhoStartInsideAnAlleyGetPastEachOther() {
    for (const auto& [length, people] : {std::pair(10.0F, 4), std::pair(14.0F, 6)}) {
      TestLevel level = passageScene(0.8F, length, people);
      for (const auto& [id, side] : {std::pair<Id, float>("eastward", -1), {"westward", 1}}) {
        level.set(id + " start", R"("lineSpawner": true, "spawnRadius": )" + toJson(length / 5) +
                                     R"(, "position": )" +
                                     toJson(Value(Vec3(side * length / 4, 0, 0))));
        level.set(id, R"("spawnRate": 1000)");
      }
      const PackPtr pack = level.pack();
      for (int seed = 1; seed <= 4 * seedCount(); ++seed) {
        World world(pack, {.seed = seed});
        VERIFY_BETWEEN(runUntilEmpty(world, 90).closest(), 0.2, 1);
        QCOMPARE(world.spawnedCount(), 2U * people);
        QCOMPARE(world.livingCount(), 0);
      }
    }
  }

  void thoseInADeadEndGetOutPastThoseWhoWantIn() {
    const TestLevel level = crowd(40)
                                .set("spawner", R"("spawnRate": 0.5)")
                                .set("goal", R"("position": [5, 0, 0], "dwellTime": [1, 5])")
                                .set("exit", R"("position": [-12, 0, -8])")
                                .addBlock({0, 0, 0.45F}, {10, 3, 6})
                                .addBlock({0, 0, -6}, {10, 3, -0.45F})
                                .addBlock({9.5F, 0, -1}, {10, 3, 1});
    for (int seed = 1; seed <= seedCount(); ++seed) {
      World world(level.pack(), {.seed = seed});
      VERIFY_BETWEEN(runUntilEmpty(world, 200).closest(), 0.2, 1);
      QCOMPARE(world.spawnedCount(), 40U);
      QCOMPARE(world.livingCount(), 0);
    }
  }

  void idlersMakeWayAndGoBack() {
    TestLevel level = wallWithDoors({0});
    addIdlers(level, 0, 3);
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(level, {.seed = seed});
      const auto spots = spotsOf(run.until(1), "idler");
      QCOMPARE(spots.size(), 3U);
      QCOMPARE(run.until(70).count(EventKind::Removed), 10);
      VERIFY_BETWEEN(farthestFrom(spots, run.until(85)), 0, 0.15);
    }
  }

  void walkersGoRoundTwoBlockedDoorsAndDisturbNobody() {
    TestLevel level = wallWithDoors({-4, 4, 14});
    addGuard(level, -4);
    addGuard(level, 4);
    for (int seed = 1; seed <= seedCount(); ++seed) {
      Run run(level, {.seed = seed});
      const auto spots = spotsOf(run.until(1), "guard");
      run.until(90, [&] { QCOMPARE(farthestFrom(spots, run), 0.0F); });
      QCOMPARE(run.count(EventKind::Removed), 10);
    }
  }

  void aWalkerWhoCannotPassAPostGivesUpAndSaysWhy() {
    TestLevel level = wallWithDoors({0}).set("spawner", R"("spawnNum": 1)");
    addGuard(level, 0);
    Run run(level);
    const auto spots = spotsOf(run.until(1), "guard");
    double gaveUpAt = 0;
    run.until(110, [&] {
      const bool hasGivenUp =
          std::ranges::count(run.agents, Refusal::Blocked, &AgentView::waitReason) > 0;
      gaveUpAt = gaveUpAt == 0 && hasGivenUp ? run.world.seconds() : gaveUpAt;
    });
    VERIFY_BETWEEN(gaveUpAt, 60, 85);
    QCOMPARE(farthestFrom(spots, run), 0.0F);
    QCOMPARE(run.count(EventKind::Removed), 0);
    QCOMPARE(run.count(EventKind::DestinationChosen, "goal"), 2);
  }

  void aWalkerFindsItsWayRoundAWallOfStanders() {
    std::string slots;
    for (int slot = -8; slot <= 8; ++slot) {
      const auto z = 0.45F * static_cast<float>(slot);
      slots += (slots.empty() ? "" : ",") + (R"({"height": 0, "position": )" +
                                             toJson(Value(Vec3(-std::abs(z) / 2, 0, z))) + "}");
    }
    Run run(
        stroll().add(R"("row": {"type": "Destination", "startFilled": 1, "startAgentList": "people",
                                    "slots": [)" +
                     slots + "]}"));
    JamMeter meter;
    run.until(35, [&] { meter.take(run.world); });
    QCOMPARE(run.count(EventKind::Reached, "goal"), 1);
    VERIFY_BETWEEN(meter.closest(), 0.32, 1);
  }

  void runnersWhoMeetAStreamDoNotPassThroughIt() {
    const TestLevel level = corridorScene(3, 40, 40)
                                .add(R"("runner": {"type": "Archetype", "maxWalkingSpeed": 4.5},
                "runners": {"type": "AgentList", "entries": [{"archetype": "runner"}]})")
                                .set("eastward", R"("agentList": "runners")");
    for (int seed = 1; seed <= seedCount(); ++seed) {
      World world(level.pack(), {.seed = seed});
      VERIFY_BETWEEN(runUntilEmpty(world, 90).closest(), 0.2, 1);
      QCOMPARE(world.livingCount(), 0);
    }
  }

  void thoseWhoComeToRestInsideEachOtherStepApart() {
    Run run(crowd(2).set("start", R"("nextDestinations": [])"));
    run.step();
    Simulation& sim = run.world.internals();
    // Only someone who has appeared in this tick can be placed.
    --sim.tick;
    const auto living = sim.agents.living();
    placeBody(sim, living[1], footingOf(sim, living[0]));
    ++sim.tick;
    VERIFY_BETWEEN(run.until(6).closestPair(), 0.34, 1);
  }

  void aDoorPassesAsManyWhenThePlayerIsFarOff() {
    TestLevel level = doorScene(1.2F, 120);
    const auto secondsToEmpty = [&] {
      World world(level.pack());
      const JamMeter meter = runUntilEmpty(world, 150);
      return meter.closest() >= 0.2F ? world.seconds() : 0;
    };
    const double watched = secondsToEmpty();
    level.add(R"("player": {"type": "Player", "position": [-300, 0, 0], "rotation": [0, -90, 0]})");
    VERIFY_BETWEEN(secondsToEmpty() / watched, 0.9, 1.1);
  }
};

THRONG_SUITE(JamTest);

}  // namespace throng::test

#include "jam_test.moc"
