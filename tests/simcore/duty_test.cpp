#include "tests/support/checks.h"
#include "tests/support/ground_scenes.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

const AgentView& guardIn(const Run& run) {
  return *std::ranges::find(run.agents, 0, &AgentView::person);
}

TestLevel withPanicAtAnExit(TestLevel level) {
  return level
      .add(R"("flee": {"type": "RunFromPanic", "duration": 15},
              "exit": {"type": "Destination", "position": [27, 0, 17], "fleeDestination": true, "killWhenReached": true})")
      .set("soldier", R"("panicBehaviors": [{"behavior": "flee"}])");
}

}  // namespace

class DutyTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aPatrolKeepsToItsRouteWithItsCompanion() {
    Run run(patrol().set("guard", R"("companions": ["soldier"])"));
    float farthest = 0;
    float widest = 0;
    run.until(180, [&] {
      farthest =
          std::max(farthest, distanceToRoute(run.world.pack().routes[0], guardIn(run).position));
      widest = std::max(widest, glm::distance(run.agents[0].position, run.agents[1].position));
    });
    VERIFY_BETWEEN(farthest, 0, 0.6);
    VERIFY_BETWEEN(widest, 0.5, 2);
    VERIFY_BETWEEN(guardIn(run).distanceWalked / 180, 1.2, 1.4);
  }

  void itWaitsTurnsAndActsAtAStop() {
    Run run(
        patrol()
            .add(
                R"("salute": {"type": "PlayAnimation", "animationList": ["wave"], "looping": true, "loopTime": -1})")
            .set(
                "beat",
                R"("stops": [{"point": 1, "wait": [8, 8], "facing": -90, "behaviors": [{"behavior": "salute"}]}])"));
    run.until(33);
    VERIFY_BETWEEN(glm::distance(guardIn(run).position, Vec3(18, 0, -10)), 0, 0.15);
    VERIFY_NEAR(guardIn(run).yaw, -90, 2);
    run.until(50);
    VERIFY_NEAR(run.first(EventKind::BehaviorEnded) - run.first(EventKind::BehaviorStarted), 8,
                0.1);
    VERIFY_BETWEEN(guardIn(run).position.z, 5, 10.5);
  }

  void aVendorGoesBackToItsPostAfterAPanic() {
    Run run(withPanicAtAnExit(patrol().set(
        "guard", R"("route": "", "rotation": [0, 45, 0], "companions": ["soldier"])")));
    run.until(5).post(input::Panic{.position = {-20, 0, -12}, .radius = 10}).until(20);
    VERIFY_BETWEEN(guardIn(run).position.x, 15, 30);
    run.until(90);
    QCOMPARE(run.agents.size(), 2U);
    VERIFY_BETWEEN(glm::distance(guardIn(run).position, Vec3(-18, 0, -10)), 0, 0.15);
    VERIFY_NEAR(guardIn(run).yaw, 45, 2);
    VERIFY_BETWEEN(glm::distance(run.agents[1].position, Vec3(-18, 0, -10)), 0.4, 1.3);
  }

  void aPatrolGoesBackToItsRouteAfterAPanic() {
    Run run(withPanicAtAnExit(patrol()));
    run.until(5).post(input::Panic{.position = {-20, 0, -12}, .radius = 20}).until(70);
    const float walked = guardIn(run).distanceWalked;
    run.until(130);
    VERIFY_BETWEEN(distanceToRoute(run.world.pack().routes[0], guardIn(run).position), 0, 0.6);
    VERIFY_BETWEEN(guardIn(run).distanceWalked - walked, 70, 85);
  }

  void anyoneAtADeadEndGoesBackThereAfterAPanic() {
    Run run(
        withPanicAtAnExit(patrol().remove("guard"))
            .set("exit", R"("killWhenReached": false)")
            .add(
                R"("stall": {"type": "Destination", "mustReachExactly": true, "capacity": 1, "startFilled": 1, "startAgentList": "staff"},
                        "staff": {"type": "AgentList", "entries": [{"archetype": "soldier"}]})"));
    run.until(5).post(input::Panic{.position = {-2, 0, 0}, .radius = 10}).until(18);
    VERIFY_BETWEEN(run.agents.at(0).position.x, 15, 30);
    VERIFY_BETWEEN(glm::length(run.until(70).agents.at(0).position), 0, 0.1);
  }

  void aPatrolLeavesOutAPointThatAGateHasClosed() {
    Run run(patrol().add(
        R"("works": {"type": "Volume", "effect": "blocker", "position": [18, 1, 10], "size": [8, 2, 8]})"));
    VERIFY_BETWEEN(guardIn(run.until(200)).distanceWalked, 230, 275);
  }

  void eventsNameThePersonAndNotItsCompanions() {
    World world(patrol().set("guard", R"("companions": ["person"])").pack());
    world.step();
    QCOMPARE(world.events().size(), 2U);
    QCOMPARE(world.events()[0].person, 0);
    QCOMPARE(world.events()[1].person, noIndex);
  }

  void aCrowdPartsForAGuard_data() {
    QTest::addColumn<int>("seed");
    QTest::addColumn<bool>("isPair");
    for (int seed = 1; seed <= seedCount(); ++seed) {
      QTest::addRow("alone %d", seed) << seed << false;
      QTest::addRow("pair %d", seed) << seed << true;
    }
  }

  void aCrowdPartsForAGuard() {
    QFETCH(int, seed);
    QFETCH(bool, isPair);
    Run run(withSquareOf(patrol(), 0.35)
                .set("soldier", R"("rightOfWay": 1)")
                .set("guard", isPair ? R"("companions": ["soldier"])" : R"("companions": [])"),
            {.seed = seed});
    float farthest = 0;
    float closest = 10;
    run.until(90, [&] {
      const AgentView& guard = guardIn(run);
      farthest = std::max(farthest, distanceToRoute(run.world.pack().routes[0], guard.position));
      for (const AgentView& other : run.agents) {
        closest = &other != &guard
                      ? std::min(closest, glm::distance(other.position, guard.position))
                      : closest;
      }
    });
    const double pace = guardIn(run).distanceWalked / 90 / 1.34;
    qInfo("pace %.2f, off its route %.2f m, closest %.2f m", pace, farthest, closest);
    VERIFY_BETWEEN(pace, 0.8, 1.02);
    VERIFY_BETWEEN(farthest, 0, 0.8);
    VERIFY_BETWEEN(closest, 0.25, 1);
  }

  void onlyThoseWhoAreExemptSetFootOnClosedGround() {
    TestLevel level = withPanicAtAnExit(withSquareOf(patrol(), 0.3))
                          .set("person", R"("panicBehaviors": [{"behavior": "flee"}])");
    level.add(
        R"("yard": {"type": "Volume", "effect": "blocker", "position": [8, 1, 0], "exemptAgentClasses": ["staff"],
                          "points": [[-8, -13], [8, -13], [8, 13], [0, 13], [0, -4], [-8, -4]]})");
    Run run(level);
    const Prism yard = run.world.pack().volumes[0].prism();
    std::map<Id, int> inside;
    const auto count = [&] {
      for (const AgentView& agent : run.agents) {
        inside[run.world.pack().archetypes[agent.archetype].id] +=
            yard.holdsPersonAt(agent.position) ? 1 : 0;
      }
    };
    run.until(30, count)
        .post(input::Panic{.position = {-20, 0, -12}, .radius = 60})
        .until(70, count);
    QCOMPARE(inside["person"], 0);
    VERIFY_BETWEEN(inside["soldier"], 300, 1000);
    VERIFY_BETWEEN(run.count(EventKind::Removed), 300, 2000);
  }
};

THRONG_SUITE(DutyTest);

}  // namespace throng::test

#include "duty_test.moc"
