#include "model/analysis/checks.h"
#include "simcore/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/place_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

std::vector<CheckRun> trialsOf(TestLevel level, const std::string& check = R"("seconds": 150)",
                               std::size_t seeds = 4) {
  level.add(R"("check": {"type": "Check"})").set("check", check);
  return runChecks(level.level, level.pack(), 1, seeds, {.parallelFor = threadPool()});
}

/// Half of those who come in want the kiosk, if it has room.
TestLevel withKiosk(const std::string& properties) {
  return thoroughfare(0.4, 6)
      .add(
          R"("kiosk": {"type": "InteractionDestination", "position": [-6, 0, 8], "nextDestinations": ["out"]})")
      .addQueue("kiosk", 6, {-7.2F, 0, 8}, {-0.8F, 0, 0})
      .set("kiosk", properties)
      .set("in", R"("nextDestinations": ["out", "kiosk"])");
}

TestLevel withGate(bool isClosed) {
  return thoroughfare(0.4, 4)
      .add(
          R"("gate": {"type": "Volume", "effect": "blocker", "position": [0, 1, 0], "size": [0.3, 3, 5]})")
      .set("gate", isClosed ? "" : R"("isEnabled": false)");
}

void expectOnly(const TestLevel& faulty, const TestLevel& repaired, Finding::Kind kind, Vec3 place,
                float reach, const char* words) {
  for (const CheckRun& trial : trialsOf(faulty)) {
    QVERIFY2(!trial.findings.empty() && !trial.verdicts[0].hasPassed, words);
    VERIFY_BETWEEN(glm::distance(trial.findings[0].position, place), 0, reach);
    for (const Finding& finding : trial.findings) {
      QVERIFY2(finding.kind == kind, finding.message.c_str());
      VERIFY_CONTAINS(finding.message, words);
    }
  }
  for (const CheckRun& trial : trialsOf(repaired)) {
    QVERIFY2(trial.verdicts[0].hasPassed, trial.verdicts[0].message.c_str());
  }
}

}  // namespace

class FindingsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aNarrowDoorIsAJam() {
    expectOnly(thoroughfare(3, 0.9), thoroughfare(3, 3), Finding::Kind::Jam, {0, 0, 0}, 1.5F,
               "held up");
  }

  void aJamThatBeganEarlierStillFailsACheck() {
    VERIFY_BETWEEN(trialsOf(thoroughfare(3, 0.9), R"("from": 50)", 1)[0].verdicts[0].time, 50, 51);
  }

  void aFilterThatAdmitsNobodyStarvesItsDestination() {
    expectOnly(withKiosk(R"("supportedAgentClasses": ["staff"])"), withKiosk(""),
               Finding::Kind::Starved, {-6, 0, 8}, 0, "kiosk does not admit person");
  }

  void aTinyWeightStarvesADestinationAndASmallOneDoesNot() {
    const auto findingsWith = [](const char* weight) {
      std::size_t count = 0;
      for (const CheckRun& trial : trialsOf(withKiosk(weight), R"("seconds": 400)", 10)) {
        count += trial.findings.size();
      }
      return count;
    };
    QCOMPARE(findingsWith(R"("frequency": 0.0001)"), 10U);
    QCOMPARE(findingsWith(R"("frequency": 0.12)"), 0U);
  }

  void aWaitForWhatTheScriptEnablesIsGivenTime() {
    const auto enabledAfter = [](const std::string& seconds) {
      return thoroughfare(0.1, 6)
          .set("out", R"("isEnabled": false)")
          .add(R"(
        "start": {"type": "OnStart", "links": [{"target": "wait"}]},
        "wait": {"type": "Delay", "links": [{"target": "open"}]},
        "open": {"type": "SetEnabled", "targets": ["out"]})")
          .set("wait", R"("seconds": )" + seconds);
    };
    expectOnly(enabledAfter("100"), enabledAfter("40"), Finding::Kind::NowhereToGo, {-14, 0, 0}, 5,
               "out was disabled");
  }

  void nobodyIsSentToAndFroAcrossTheEdgeOfATile() {
    // The edge at z = 12.8 leaves long, thin polygons beside the stools.
    TestLevel level(R"(
      "floor": {"type": "Block", "position": [0, -0.1, 0], "size": [70, 0.2, 40]},
      "top": {"type": "Block", "shape": "cylinder", "position": [-4, 0.72, 14.2],
              "size": [0.8, 0.04, 0.8], "isWalkable": false},
      "table": {"type": "Destination", "position": [-4, 0, 16.2], "radius": 0.6,
                "dwellTime": [1, 3], "nextDestinations": ["out"], "slots": [
                  {"position": [0.74, 0, -1.26], "yaw": 225},
                  {"position": [0.74, 0, -2.74], "yaw": 315},
                  {"position": [-0.74, 0, -2.74], "yaw": 45},
                  {"position": [-0.74, 0, -1.26], "yaw": 135}]},
      "in": {"type": "Destination", "position": [-4, 0, 16.7], "spawnRadius": 5,
             "spawnAtEdge": true, "nextDestinations": ["table"]},
      "out": {"type": "Destination", "position": [1, 0, 14.2], "killWhenReached": true},
      "person": {"type": "Archetype"},
      "people": {"type": "AgentList", "entries": [{"archetype": "person"}]},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnNum": 4})");
    for (const std::string spot : {"[-3.26, 0.23, 14.94]", "[-3.26, 0.23, 13.46]",
                                   "[-4.74, 0.23, 13.46]", "[-4.74, 0.23, 14.94]"}) {
      level.add(inQuotes(spot) + R"(: {"type": "Block", "shape": "cylinder", "isWalkable": false,
                                      "size": [0.38, 0.45, 0.38]})");
      level.set(spot, R"("position": )" + spot);
    }
    for (const CheckRun& trial : trialsOf(level, R"("seconds": 900)")) {
      QVERIFY2(trial.verdicts[0].hasPassed, trial.verdicts[0].message.c_str());
    }
  }

  void aSlowKioskHasAFullQueue() {
    expectOnly(withKiosk(R"("dwellTime": [20, 20])"), withKiosk(R"("dwellTime": [0.5, 0.5])"),
               Finding::Kind::QueueFull, {-6, 0, 8}, 0, "queue for kiosk");
  }

  void anExitBehindAClosedGateLeavesNowhereToGo() {
    expectOnly(withGate(true), withGate(false), Finding::Kind::NowhereToGo, {-14, 0, 0}, 4.1F,
               "out could not be reached");
  }

  void someoneWhoWalksIntoAWallIsStuck() {
    const TestLevel level =
        thoroughfare(1, 2)
            .set("spawner", R"("spawnNum": 1)")
            .add(R"("screen": {"type": "Block", "position": [-4, 1.5, 0], "size": [0.4, 3, 8]},
      "left": {"type": "Block", "position": [-7, 1.5, -4], "size": [6, 3, 0.4]},
      "right": {"type": "Block", "position": [-7, 1.5, 4], "size": [6, 3, 0.4]})");
    expectOnly(TestLevel(level).set("person", R"("useNavMeshPathing": false)"), level,
               Finding::Kind::Stuck, {-4.4F, 0, 0}, 4, "no nearer to out");
  }

  void aQueueThatNeverMovesIsStuck() {
    // A kiosk with no way on keeps its first customer for good.
    const TestLevel level = withKiosk("")
                                .set("in", R"("nextDestinations": ["kiosk"])")
                                .set("spawner", R"("spawnNum": 3, "respawnDeadAgents": false)");
    expectOnly(TestLevel(level).set("kiosk", R"("nextDestinations": [])"), level,
               Finding::Kind::Stuck, {-7.6F, 0, 8}, 1, "not moved up in the queue for kiosk");
  }

  void aLinkWhoseLandingIsTakenIsStuck() {
    const TestLevel level = overTheWall(2).set("goal", R"("killWhenReached": true)").add(R"(
      "post": {"type": "InteractionDestination", "position": [2, 0, 0], "startFilled": 1,
               "startAgentList": "people"})");
    expectOnly(level, TestLevel(level).set("post", R"("position": [2, 0, 9])"),
               Finding::Kind::Stuck, {0, 0, 0}, 3.5F, " link for 60 s");
  }

  void aWalkThatABehaviourStopsForGoodIsStuck() {
    TestLevel level = stroll().add(
        R"("dream": {"type": "PlayAnimation", "animationList": ["wave"], "duration": 80000})");
    level.set("person", R"("spawnBehaviors": [{"behavior": "dream"}])");
    VERIFY_CONTAINS(trialsOf(level, R"("seconds": 620)", 1)[0].verdicts[0].message,
                    "been stopped on its way by a behaviour for 600 s");
  }

  void aWaitCountsFromBeforeTheQueueHasRoom() {
    // Nobody is in the queue of six for over 45 s, but the last of 20 waits for twice that.
    const TestLevel level =
        withKiosk(R"("dwellTime": [4, 4])")
            .set("in", R"("nextDestinations": ["kiosk"])")
            .set("spawner", R"("spawnNum": 20, "spawnRate": 10, "respawnDeadAgents": false)");
    const auto verdictOf = [&](const std::string& wait) {
      return trialsOf(
                 level,
                 R"("kind": "waitUnder", "seconds": 200, "destination": "kiosk", "wait": )" + wait,
                 1)[0]
          .verdicts[0];
    };
    VERIFY_CONTAINS(verdictOf("70").message, "Someone has waited for kiosk for over 70 s.");
    QVERIFY(verdictOf("160").hasPassed);
  }

  void aSpawnInViewIsFound() {
    const TestLevel level =
        thoroughfare(0.5, 6).add(R"("player": {"type": "Player", "position": [-14, 0, -12]})");
    expectOnly(level, TestLevel(level).set("player", R"("rotation": [0, 180, 0])"),
               Finding::Kind::SpawnInView, {-14, 0, 0}, 4.1F, "spawner spawned");
  }

  void whatGivesACrowdAwayIsFoundFromAPlayersEye() {
    const auto kindsIn = [](const TestLevel& level) {
      const CheckRun trial = trialsOf(level, R"("seconds": 20)", 1)[0];
      std::set<Finding::Kind> kinds;
      for (const Finding& finding : trial.findings) {
        kinds.insert(finding.kind);
      }
      kinds.erase(Finding::Kind::SpawnInView);
      return kinds;
    };
    const std::string player = R"("player": {"type": "Player", "position": [0, 0, -12]})";
    const TestLevel square = bystanders(30, 8).add(player);
    const Scratch scratch;
    QCOMPARE(kindsIn(square), std::set<Finding::Kind>());
    QCOMPARE(kindsIn(withDoll(square, scratch)), std::set{Finding::Kind::Twins});
    QCOMPARE(kindsIn(withDoll(square, scratch).set("player", R"("rotation": [0, 180, 0])")),
             std::set<Finding::Kind>());
    QVERIFY(trialsOf(withDoll(square, scratch), R"("seconds": 5)", 1)[0].verdicts[0].hasPassed);
    QCOMPARE(kindsIn(TestLevel(square)
                         .add(R"("clap": {"type": "PlayAnimation", "animationList": ["clap"]})")
                         .set("person", R"("spawnBehaviors": [{"behavior": "clap"}])")),
             std::set{Finding::Kind::InStep});
    const TestLevel seated =
        crowd(2)
            .add(player)
            .set("start", R"("position": [-2, 0, 0], "spawnRadius": 1)")
            .set(
                "goal",
                R"("position": [0, 0, 0], "dwellTime": [60, 60], "slots": [{}, {"position": [0.1, 0, 0]}])");
    QCOMPARE(kindsIn(seated), std::set{Finding::Kind::Overlap});
  }

  void eachKindOfCheckPassesAndFails() {
    const TestLevel level = withKiosk(R"("dwellTime": [20, 20])")
                                .set("spawner", R"("spawnNum": 12, "respawnDeadAgents": false)")
                                .add(R"("east": {"type": "Volume", "position": [20, 1, 15]})");
    const auto verdictOf = [&](const std::string& check) {
      return trialsOf(level, check, 1)[0].verdicts[0];
    };
    QVERIFY(verdictOf(R"("kind": "emptyBy", "seconds": 300)").hasPassed);
    QVERIFY(verdictOf(R"("kind": "emptyBy", "seconds": 30, "volume": "east")").hasPassed);
    VERIFY_CONTAINS(verdictOf(R"("kind": "emptyBy", "seconds": 30)").message,
                    "people are still in the level.");
    QVERIFY(verdictOf(R"("kind": "waitUnder", "wait": 200, "seconds": 300)").hasPassed);
    QVERIFY(verdictOf(R"("kind": "waitUnder", "wait": 10, "destination": "out")").hasPassed);
    VERIFY_BETWEEN(verdictOf(R"("kind": "waitUnder", "wait": 10)").time, 15, 50);
    QVERIFY(
        verdictOf(R"("kind": "alwaysAtLeast", "people": 3, "from": 10, "seconds": 30)").hasPassed);
    QCOMPARE(verdictOf(R"("kind": "alwaysAtLeast", "people": 3)").message,
             "At 0:00: 0 people are in the level, and there should be 3.");
  }
};

THRONG_SUITE(FindingsTest);

}  // namespace throng::test

#include "findings_test.moc"
