#include "tests/support/checks.h"
#include "tests/support/ground_scenes.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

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
      }
      before = now;
    });
  }

  std::vector<double> metres;
  float leastGap = 100;
  float longestBlocked = 0;
};

}  // namespace

class VehicleTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCartKeepsItsPaceThroughACrowd_data() {
    QTest::addColumn<int>("seed");
    QTest::addColumn<double>("speed");
    for (int seed = 1; seed <= seedCount(); ++seed) {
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
    TestLevel level = pavement()
                          .remove("lane")
                          .addBlock({-6, 0, -20}, {6, 3, -1.2F})
                          .addBlock({-6, 0, 1.2F}, {6, 3, 20});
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
    float closest = 100;
    run.until(300, [&] {
      const std::vector<VehicleView> views = run.world.vehicles();
      for (std::size_t one = 0; one < views.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          closest = std::min(closest, glm::distance(views[one].position, views[other].position));
        }
      }
    });
    VERIFY_BETWEEN(closest, 2, 5);
    VERIFY_BETWEEN(std::ranges::min(Journey(run, 600).metres), 200, 900);
  }
};

THRONG_SUITE(VehicleTest);

}  // namespace throng::test

#include "vehicle_test.moc"
