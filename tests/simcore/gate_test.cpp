#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

/// The z at which each agent crosses the wall.
std::vector<float> crossings(Run& run, double seconds) {
  std::map<std::uint32_t, float> places;
  run.until(seconds, [&] {
    for (const AgentView& agent : run.agents) {
      if (agent.position.x > 0) {
        places.emplace(agent.number, agent.position.z);
      }
    }
  });
  const auto values = places | std::views::values;
  return {values.begin(), values.end()};
}

}  // namespace

class GateTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void peopleFindAnotherWayWhenTheirGateCloses() {
    Run run(withDoors(crowd(30)));
    run.until(3).post(input::Enable{"door"});
    const std::vector<float> places = crossings(run, 90);
    QCOMPARE(places.size(), 30U);
    VERIFY_NEAR(std::ranges::min(places), 12, 1);
    QCOMPARE(run.count(Removed), 30);
  }

  void withEveryGateClosedTheyWaitAndSayWhy() {
    Run run(withDoors(crowd(30)));
    run.until(3).post(input::Enable{"door"}).post(input::Enable{"sideDoor"});
    QVERIFY(crossings(run, 30).empty());
    QCOMPARE(
        total([](const AgentView& agent) { return agent.waitReason == Refusal::Unreachable; })(run),
        30);
    QCOMPARE(run.post(input::Enable{"door", false}).until(100).count(Removed), 30);
  }

  void someoneCaughtInAGateWalksOut() {
    Run run(stroll().add(R"("gate": {"type": "Volume", "effect": "blocker", "position": [0, 1, 0],
                                    "size": [6, 2, 50], "isEnabled": false})"));
    run.until(7).post(input::Enable{"gate"});
    VERIFY_NEAR(run.until(30).first(Reached, "goal"), 15, 0.5);
  }

  void someoneWhoStandsInAGateStepsOut() {
    Run run(stroll().set("start", R"("nextDestinations": [])").add(R"(
      "gate": {"type": "Volume", "effect": "blocker", "position": [-10, 1, 0], "isEnabled": false})"));
    run.until(1).post(input::Enable{"gate"}).until(10);
    VERIFY_BETWEEN(oldest(distanceTo({-10, 0, 0}))(run), 2.2, 3.2);
  }

  void aGateLeavesTheFloorAboveItOpen() {
    Run run(stroll()
                .set("start", R"("position": [-10, 4, 0])")
                .set("goal", R"("position": [10, 4, 0])")
                .add(R"(
      "bridge": {"type": "Block", "position": [0, 3.9, 0], "size": [24, 0.2, 4]},
      "gate": {"type": "Volume", "effect": "blocker", "position": [0, 1.5, 0], "size": [1, 3, 50]})"));
    VERIFY_NEAR(run.until(30).first(Reached, "goal"), 15, 0.5);
  }

  void aDisabledDestinationIsGivenUpOnTheWay() {
    Run run(twoWays());
    run.until(2).post(input::Enable{"right", false});
    QCOMPARE(run.until(120).count(Removed, "left"), 200);
  }

  void aQueueClosesUpOverAPointThatIsDisabled() {
    Run run(crowd(4)
                .set("goal", R"("capacity": 1, "radius": 0.3, "dwellTime": [100, 100])")
                .addQueue("goal", 4, {8.5F, 0, 0}, {-1, 0, 0}));
    run.until(30).post(input::Enable{"goal2", false}).until(40);
    VERIFY_BETWEEN(smallest(distanceTo({7.5F, 0, 0}))(run), 0.8, 1.2);
    VERIFY_BETWEEN(smallest(distanceTo({5.5F, 0, 0}))(run), 0, 0.15);
  }

  void boundsLetAVastPlaneBeBaked() {
    TestLevel level = stroll().set("floor", R"("size": [9000, 0.2, 9000])");
    VERIFY_CONTAINS(level.compile().problems.at(0).message, "choose the part with a bounds volume");
    Run run(level.add(R"("bounds": {"type": "Volume", "effect": "bounds", "size": [40, 4, 40]})"));
    QCOMPARE(run.until(40).count(Removed), 1);
    QVERIFY(!run.world.pack().navMesh->snap({23, 0, 0}).isValid());
  }
};

THRONG_SUITE(GateTest);

}  // namespace throng::test

#include "gate_test.moc"
