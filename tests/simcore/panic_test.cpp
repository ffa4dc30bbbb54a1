#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

/// 40 people stand in a line along x, from -20 to 20.
TestLevel line() {
  return crowd(40)
      .set(
          "start",
          R"("position": [0, 0, 0], "spawnRadius": 20, "lineSpawner": true, "nextDestinations": [])")
      .set("person", R"("awareRadius": 6)");
}

}  // namespace

class PanicTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void peopleMakeForTheNearestExitAwayFromTheSource() {
    Run run(withPanic(stroll(), 3, {-9, 0, 0}).set("flee", R"("duration": 1)").add(R"(
      "behind": {"type": "Destination", "position": [-12, 0, 0], "fleeDestination": true},
      "far": {"type": "Destination", "position": [28, 0, 15], "fleeDestination": true},
      "near": {"type": "Destination", "position": [20, 0, -10], "fleeDestination": true})"));
    QCOMPARE(run.until(30).all(Reached).at(0).destination, "near");
    // The panic's second is long over, but nobody calms down on the way.
    VERIFY_NEAR(run.first(BehaviorEnded, "flee"), run.first(Reached), 0.1);
    VERIFY_BETWEEN(run.first(Reached), 9, 12);
  }

  void withNoExitTheyTakeLinksThatLeadAway() {
    Run run(withPanic(stroll(), 10, {8, 0, 0}));
    QCOMPARE(run.until(20).all(Reached).at(0).destination, "start");
    QCOMPARE(run.until(80).count(Reached, "exit"), 1);
  }

  void runningBackToTheSpawnPointStrandsNobody() {
    Run run(withPanic(stroll(), 10, {8, 0, 0})
                .set("start", R"("nextDestinations": [])")
                .set("spawner", R"("destinations": ["goal"])"));
    QCOMPARE(run.until(20).count(Reached, "start"), 1);
    QCOMPARE(run.until(90).count(Removed), 1);
  }

  void anExitThatNobodyWouldChooseStillServesInAPanic() {
    Run run(withPanic(stroll(), 1, {-12, 0, 0})
                .set("exit", R"("frequency": 0, "fleeDestination": true)"));
    QCOMPARE(run.until(20).all(Reached).at(0).destination, "exit");
  }

  void aQueueScattersAndItsPlacesAreFreed() {
    Run run(
        withPanic(crowd(6), 25, {9, 0, 1})
            .set(
                "goal",
                R"("capacity": 1, "radius": 0.4, "dwellTime": [100, 100], "avoidWhenPanicked": true)")
            .addQueue("goal", 5, {8.5F, 0, 0}, {-0.9F, 0, 0}));
    const Index goal = findById(run.world.pack().destinations, "goal");
    QCOMPARE(run.until(25).world.viewDestination(goal).queue.size(), 5U);
    QCOMPARE(run.until(26).world.viewDestination(goal).claims, 0);
    QCOMPARE(run.count(Left, "goal"), 1);
    VERIFY_BETWEEN(smallest(distanceTo({9, 0, 1}))(run.until(31)), 6, 40);
  }

  void itSpreadsToEachOnceAndDiesOut() {
    Run run(withPanic(line(), 1, {-20, 0, 0})
                .set("alarm", R"("radius": 4)")
                .set("flee", R"("duration": 3)"));
    const Happenings started = run.until(60).all(BehaviorStarted);
    QCOMPARE(started.size(), 40U);
    QCOMPARE(run.count(BehaviorEnded), 40);
    VERIFY_BETWEEN(started.back().time - started.front().time, 1, 10);
  }

  void aWallStopsAViralBehavior() {
    Run run(
        withPanic(withDoors(stroll()), 1, {-1, 0, 6})
            .add(
                R"("west": {"type": "Marker", "position": [-1, 0, 6]}, "east": {"type": "Marker", "position": [1, 0, 6]},
                        "further": {"type": "Marker", "position": [-3, 0, 6]})")
            .set(
                "spawner",
                R"("spawnPoints": ["west", "east", "further"], "cycleSpawnLocs": true, "spawnRadius": 0, "spawnNum": 3)")
            .set("flee", R"("idleBehavior": true)")
            .set("alarm", R"("radius": 1)"));
    QCOMPARE(agentsOf(run.until(10).all(BehaviorStarted)), std::vector({1U, 3U}));
  }

  void stoppingTheNodeCalmsEveryone() {
    Run run(withPanic(line(), 1, {0, 0, 0}));
    QCOMPARE(total(&AgentView::isPanicked)(run.until(8)), 40);
    QCOMPARE(total(&AgentView::isPanicked)(run.post(input::Send{"alarm", "stop"}).until(8.1)), 0);
  }

  void aHitTestFindsTheFirstAgentBeforeAnyWall() {
    Run run(withDoors(line())
                .set("start", R"("position": [-10, 0, 6], "spawnRadius": 5)")
                .set("spawner", R"("spawnNum": 5)"));
    const double first = smallest(along(0))(run.until(1));
    const auto hit = run.world.hitTest({-20, 1, 6}, {0, 1, 6});
    VERIFY_NEAR(run.world.viewAgent(hit.value().agent)->position.x, first, 0);
    VERIFY_NEAR(hit->point.x, first - 0.2, 0.001);
    QVERIFY(!run.world.hitTest({-20, 2.5F, 6}, {0, 2.5F, 6}));
    QVERIFY(!run.world.hitTest({10, 1, 6}, {-20, 1, 6}));

    run.post(input::Damage{hit->agent, 100}).step();
    QCOMPARE(run.world.viewAgent(hit->agent)->state(), "dead");
    QVERIFY(run.world.hitTest({-20, 1, 6}, {0, 1, 6})->agent != hit->agent);
  }
};

THRONG_SUITE(PanicTest);

}  // namespace throng::test

#include "panic_test.moc"
