#include <sstream>

#include "simcore/base/footprint.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/ground_scenes.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// The box is a little small, because a yaw is rounded and two may stand touching.
Footprint boxOf(const World& world, const VehicleView& view) {
  const Vec3 size = world.pack().vehicles[view.vehicle].size;
  return {view.position, directionOfYaw(view.yaw), flat(size) / 2.0F - 0.005F, size.y};
}

/// What the vehicles of a run do in some seconds.
struct Journey {
  Journey(Run& run, double seconds) {
    std::vector<VehicleView> before = run.world.vehicles();
    metres.resize(before.size());
    run.until(seconds, [&] {
      leastGap = std::min(leastGap, leastGapToVehicles(run.world));
      const std::vector<VehicleView> now = run.world.vehicles();
      for (std::size_t index = 0; index < now.size(); ++index) {
        metres[index] += glm::distance(before[index].position, now[index].position);
        longestBlocked = std::max(longestBlocked, now[index].secondsBlocked);
        farthestAside = std::max(farthestAside, std::abs(now[index].position.z));
        hasReversed |= now[index].speed < 0;
        for (std::size_t other = 0; other < index; ++other) {
          hasCollided |= boxOf(run.world, now[index]).overlaps(boxOf(run.world, now[other]));
        }
      }
      before = now;
    });
  }

  std::vector<double> metres;
  float leastGap = 100;
  float longestBlocked = 0;
  float farthestAside = 0;  ///< From the x axis.
  bool hasReversed = false;
  bool hasCollided = false;
};

/// Two carts go to and fro along the x axis, and so keep meeting.
TestLevel twoCarts() {
  return cartRound()
      .set("road", R"("mode": "pingPong", "points": [[-22, 0, 0], [22, 0, 0]])")
      .add(R"("cart 2": {"type": "Vehicle", "route": "road", "speed": 2})");
}

TestLevel withAlley(TestLevel level, float halfLength) {
  return level.addBlock({-halfLength, 0, -20}, {halfLength, 3, -1.2F})
      .addBlock({-halfLength, 0, 1.2F}, {halfLength, 3, 20});
}

/// Six vehicles of all sizes share three routes, which cross and meet at any angle.
TestLevel randomTraffic(int seed) {
  Random random(scramble(seed));
  TestLevel level = cartRound().remove("cart").remove("road");
  for (int route = 0; route < 3; ++route) {
    std::ostringstream road;
    road << "\"road " << route << R"(": {"type": "Route", "mode": "pingPong", "points": [)";
    for (const Vec2 span : {Vec2(-24, -16), Vec2(-5, 5), Vec2(16, 24)}) {
      road << '[' << random.between(span.x, span.y) << ", 0, " << random.between(-14, 14)
           << (span.y < 24 ? "], " : "]]}");
    }
    for (const char* name : {"cart ", "van "}) {
      road << ", \"" << name << route << R"(": {"type": "Vehicle", "route": "road )" << route
           << R"(", "speed": )" << random.between(1, 4) << R"(, "size": [1.6, 2, )"
           << random.between(2, 5) << "]}";
    }
    level.add(road.str());
  }
  return level;
}

}  // namespace

class VehicleTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCartKeepsItsPaceThroughACrowd_data() {
    QTest::addColumn<int>("seed");
    QTest::addColumn<double>("speed");
    for (int seed = 1; seed <= byTier(1, seedCount()); ++seed) {
      QTest::addRow("walking %d", seed) << seed << 1.5;
      QTest::addRow("trotting %d", seed) << seed << 2.5;
    }
  }

  void aCartKeepsItsPaceThroughACrowd() {
    QFETCH(int, seed);
    QFETCH(double, speed);
    Run run(withSquareOf(cartRound(), 0.35).set("cart", R"("speed": )" + std::to_string(speed)),
            {.seed = seed});
    const Journey journey(run, 90);
    qInfo("pace %.2f, least gap %.2f m", journey.metres[0] / 90 / speed, journey.leastGap);
    VERIFY_BETWEEN(journey.metres[0] / 90 / speed, 0.6, 1);
    VERIFY_BETWEEN(journey.leastGap, 0.1, 1);
  }

  void nobodyIsInsideOneInAPanickingCrush() {
    TestLevel level =
        withSquareOf(cartRound(), 1).set("cart", R"("speed": 8, "size": [2.5, 3, 9])");
    Run run(level.add(R"("flee": {"type": "RunFromPanic", "duration": 10})")
                .set("person", R"("panicBehaviors": [{"behavior": "flee"}])"));
    run.until(1).post(input::Panic{.position = {0, 0, 0}, .radius = 60});
    const Journey journey(run, 40);
    VERIFY_BETWEEN(journey.leastGap, 0.05, 1);
    VERIFY_BETWEEN(journey.metres[0], 10, 320);
  }

  void peopleGoRoundOneThatIsParked() {
    Run run(pavement().remove("lane").add(
        R"("spot": {"type": "Route", "points": [[0, 0, 0], [0, 0, 1]], "mode": "once"},
                                            "bus": {"type": "Vehicle", "route": "spot", "size": [2.5, 3, 10]})"));
    VERIFY_BETWEEN(Journey(run, 120).leastGap, 0.1, 1);
    VERIFY_BETWEEN(run.count(EventKind::Reached), 70, 90);
  }

  void peopleBackOutOfAnAlleyThatItFills() {
    TestLevel level = withAlley(pavement().remove("lane"), 6);
    level.set("spawner", R"("spawnRate": 0.3)")
        .add(R"("road": {"type": "Route", "points": [[-15, 0, 0], [15, 0, 0]], "mode": "pingPong"},
                 "cart": {"type": "Vehicle", "route": "road", "size": [2, 2, 3]})");
    Run run(level);
    const Journey journey(run, 400);
    VERIFY_BETWEEN(journey.leastGap, 0.1, 1);
    VERIFY_BETWEEN(journey.longestBlocked, 0, 30);
    // It comes back before a walker can get through behind it, so few do until it parks.
    VERIFY_BETWEEN(run.count(EventKind::Reached), 30, 120);
    Run resting(level.set(
        "road", R"("stops": [{"point": 0, "wait": [30, 30]}, {"point": 1, "wait": [30, 30]}])"));
    VERIFY_BETWEEN(Journey(resting, 400).leastGap, 0.1, 1);
    VERIFY_BETWEEN(resting.count(EventKind::Reached), 85, 120);
  }

  void itTurnsRoundAtTheEndOfAPingPongRoute() {
    Run run(cartRound().set("road", R"("mode": "pingPong", "points": [[-10, 0, 0], [10, 0, 0]])"));
    VERIFY_NEAR(Journey(run, 24).metres[0], 29, 2);
    VERIFY_NEAR(run.world.vehicles()[0].position.x, 1, 2);
    VERIFY_NEAR(run.world.vehicles()[0].yaw, -90, 1);
  }

  void itStopsForAPlayer() {
    Run run(cartRound().add(R"("player": {"type": "Player", "position": [0, 0, -10]})"));
    VERIFY_BETWEEN(run.until(30).world.vehicles()[0].position.x, -3.5, -2);
  }

  void vehiclesQueueAndCrossWithoutLocking() {
    Run run(cartRound().set("road", R"("stops": [{"point": 1, "wait": [20, 20]}])").add(R"(
        "cart 2": {"type": "Vehicle", "route": "road", "speed": 4},
        "cart 3": {"type": "Vehicle", "route": "road", "speed": 3},
        "across": {"type": "Route", "points": [[0, 0, -18], [0, 0, 18]], "mode": "pingPong"},
        "van": {"type": "Vehicle", "route": "across", "speed": 3})"));
    QVERIFY(!Journey(run, 300).hasCollided);
    VERIFY_BETWEEN(std::ranges::min(Journey(run, 600).metres), 200, 900);
  }

  void twoThatMeetPassOnTheirOwnSides() {
    for (const bool isLeft : {false, true}) {
      Run run(twoCarts().set("", isLeft ? R"("laneSide": "left")" : R"("laneSide": "right")"));
      // The first heads along +x, and so has +z on its right.
      float aside = 0;
      run.until(25, [&] { aside += run.world.vehicles()[0].position.z; });
      VERIFY_BETWEEN(isLeft ? -aside : aside, 30, 300);
      const Journey journey(run, 325);
      QVERIFY(!journey.hasCollided);
      VERIFY_BETWEEN(journey.farthestAside, 0.9, 2.1);
      VERIFY_BETWEEN(std::ranges::min(journey.metres), 300, 450);
    }
  }

  void twoPassInACrowd() {
    for (int seed = 1; seed <= byTier(1, seedCount()); ++seed) {
      Run run(withSquareOf(twoCarts(), 0.2), {.seed = seed});
      const Journey journey(run, 150);
      QVERIFY(!journey.hasCollided);
      VERIFY_BETWEEN(journey.leastGap, 0.1, 1);
      VERIFY_BETWEEN(std::ranges::min(journey.metres), 0.6 * 1.5 * 150, 225);
    }
  }

  void itGoesRoundOneThatIsParked() {
    // The van stands in the open, and then by a wall on either side.
    for (const float wall : {19.0F, -1.2F, 1.2F}) {
      Run run(twoCarts()
                  .remove("cart 2")
                  .addBlock({-10, 0, std::min(wall, 1.05F * wall)},
                            {10, 3, std::max(wall, 1.05F * wall)})
                  .add(R"(
          "bay": {"type": "Route", "points": [[0, 0, 0], [1, 0, 0]], "mode": "once"},
          "van": {"type": "Vehicle", "route": "bay"})"));
      const Journey journey(run, 200);
      QVERIFY(!journey.hasCollided);
      VERIFY_BETWEEN(journey.metres[0], 220, 300);
    }
  }

  void oneReversesOutOfAnAlley() {
    Run run(withAlley(twoCarts(), 7));
    float nearestToWall = 0;
    run.until(600, [&] {
      for (const VehicleView& view : run.world.vehicles()) {
        nearestToWall = std::max(nearestToWall,
                                 std::abs(view.position.x) < 8.4F ? std::abs(view.position.z) : 0);
      }
    });
    VERIFY_BETWEEN(nearestToWall, 0, 0.45);
    const Journey journey(run, 1200);
    QVERIFY(journey.hasReversed && !journey.hasCollided);
    VERIFY_BETWEEN(std::ranges::min(journey.metres), 500, 900);
  }

  void twoWithNowhereToPassAreReportedAndThenGoOn() {
    Run run(withAlley(twoCarts(), 28));
    QVERIFY(!Journey(run, 65).hasCollided);
    const Journey journey(run, 130);
    VERIFY_BETWEEN(journey.longestBlocked, 60, 66);
    VERIFY_BETWEEN(std::ranges::min(journey.metres), 20, 130);
  }

  void randomTrafficKeepsMoving_data() {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= byTier(3, 3 * seedCount()); ++seed) {
      QTest::addRow("%d", seed) << seed;
    }
  }

  void randomTrafficKeepsMoving() {
    QFETCH(int, seed);
    Run run(randomTraffic(seed));
    // Some start inside each other.
    run.until(60);
    const Journey journey(run, 600);
    QVERIFY(!journey.hasCollided);
    VERIFY_BETWEEN(std::ranges::min(journey.metres), 100, 2200);
  }
};

THRONG_SUITE(VehicleTest);

}  // namespace throng::test

#include "vehicle_test.moc"
