

#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

TestLevel trio() {
  return family()
      .set("people", R"("entries": [{"archetype": "person", "groupMembers": ["child", "person"]}])")
      .set("spawner", R"("spawnNum": 3)");
}

}  // namespace

class GroupTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void walksAbreastAtItsSlowestPace() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(trio(), {seed});
      run.until(18);
      VERIFY_BETWEEN(greatest(along(0))(run) - smallest(along(0))(run), 0, 0.35);
      VERIFY_BETWEEN(greatest(along(2))(run) - smallest(along(2))(run), 1, 1.7);
      VERIFY_NEAR(greatest(&AgentView::speed)(run), 0.67, 0.05);
      QCOMPARE(run.until(70).count(Removed), 3);
      QVERIFY(std::ranges::all_of(run.happenings,
                                  [](const Happening& each) { return each.group == 1; }));
    }
  }

  void passesThroughADestinationWithoutStopping() {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Run run(trio().set("exit", R"("position": [28, 0, 0])"), {seed});
      VERIFY_BETWEEN(least(40, smallest(&AgentView::speed))(run.until(15)), 0.3, 0.7);
      QCOMPARE(run.count(Left, "goal"), 3);
    }
  }

  void needsRoomForAllAndDoesNotQueue() {
    TestLevel level = trio()
                          .set("goal", R"("capacity": 2, "dwellTime": [1, 1])")
                          .addQueue("goal", 5, {7, 0, 0}, {-1, 0, 0});
    Run tooSmall(level);
    QCOMPARE(tooSmall.until(10).agents.at(2).waitReason, Refusal::NoRoomForGroup);
    Run largeEnough(level.set("goal", R"("capacity": 3)"));
    QCOMPARE(largeEnough.until(60).count(Left, "goal"), 3);
    QCOMPARE(largeEnough.count(QueueJoined), 0);
  }

  void goesThroughATurnstileOneByOneAndGathersAgain() {
    for (const int points : {0, 1, 4}) {
      Run run(
          trio()
              .add(R"("wait": {"type": "WaitForGroup"})")
              .set("person", R"("groupWaitingBehaviors": [{"behavior": "wait"}])")
              .set(
                  "goal",
                  R"("capacity": 1, "mustReachExactly": true, "radius": 0.5, "dwellTime": [2, 2], "groupsMayQueue": true)")
              .addQueue("goal", points, {8.5F, 0, 0}, {-1, 0, 0}));
      const Happenings left = run.until(120).all(Left, "goal");
      QCOMPARE(left.size(), 3U);
      VERIFY_BETWEEN(left[2].time - left[0].time, 4, 30);
      QCOMPARE(run.first(DestinationChosen, "exit"), left[2].time);
      QCOMPARE(run.count(Removed), 3);
    }
  }

  void neverBlocksANarrowTurnstileAsItGathers() {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      Run run(
          trio()
              .add(R"(
      "north": {"type": "Block", "position": [10, 1, -10.45], "size": [2, 2, 20]},
      "south": {"type": "Block", "position": [10, 1, 10.45], "size": [2, 2, 20]})")
              .set("start", R"("spawnRadius": 4)")
              .set("spawner", R"("spawnNum": 12)")
              .set("exit", R"("position": [20, 0, 0])")
              .set(
                  "goal",
                  R"("capacity": 1, "mustReachExactly": true, "radius": 0.5, "groupsMayQueue": true)")
              .addQueue("goal", 4, {8, 0, 0}, {-1, 0, 0}),
          {seed});
      QCOMPARE(run.until(400).count(Removed), 12);
    }
  }

  void thoseAheadTurnAndWaitUntilTheLastIsNear() {
    Run run(
        family()
            .add(
                R"("wait": {"type": "WaitForGroup"}, "dawdle": {"type": "PlayAnimation", "duration": 15})")
            .set("person", R"("groupWaitingBehaviors": [{"behavior": "wait"}])")
            .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])"));
    VERIFY_NEAR(run.until(14).agents.at(0).yaw, -90, 20);
    QCOMPARE(run.agents.at(0).speed, 0);
    VERIFY_BETWEEN(run.until(80).first(BehaviorEnded, "wait"), 17, 21);
    QCOMPARE(run.count(Removed), 2);
  }

  void goesOnWhenItsLeaderDies() {
    Run run(trio());
    run.post(input::Damage{run.until(5).agents.at(0).handle, 100});
    QCOMPARE(run.until(70).count(Reached, "exit"), 2);
  }

  void aMemberWhomAGateCutsOffGoesOnAlone() {
    Run run(withDoors(family())
                .add(R"("dawdle": {"type": "PlayAnimation", "duration": 35})")
                .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])"));
    run.until(34).post(input::Enable{"door"}).post(input::Enable{"sideDoor"});
    QCOMPARE(run.until(80).count(Removed), 1);
    QCOMPARE(run.agents.at(0).waitReason, Refusal::Unreachable);
  }
};

THRONG_SUITE(GroupTest);

}  // namespace throng::test

#include "group_test.moc"
