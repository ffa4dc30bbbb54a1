#include <set>

#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

/// Two people stand 2 m apart on x = `x`, and face as given.
TestLevel pair(int secondYaw, int x) {
  return withDoors(stroll())
      .add(R"(
    "wave": {"type": "PlayAnimation", "animationList": ["wave"]},
    "a": {"type": "InteractionDestination", "position": [)" +
           std::to_string(x - 1) + R"(, 0, 6], "rotation": [0, 90, 0]},
    "b": {"type": "InteractionDestination", "position": [)" +
           std::to_string(x + 1) + R"(, 0, 6], "rotation": [0, )" + std::to_string(secondYaw) +
           R"(, 0]})")
      .set("start", R"("nextDestinations": ["a", "b"], "choice": "nearest")")
      .set("spawner", R"("spawnNum": 2, "spawnRate": 0.1)")
      .set("person", R"("encounterAgentBehaviors": [{"behavior": "wave"}])");
}

}  // namespace

class BehaviorTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anEncounterNeedsTwoWhoFaceEachOtherAndHappensOnce() {
    QCOMPARE(Run(pair(-90, -8)).until(90).count(BehaviorStarted), 2);
    QCOMPARE(Run(pair(-90, 0)).until(90).count(BehaviorStarted), 0);
    QCOMPARE(Run(pair(0, -8)).until(90).count(BehaviorStarted), 0);
  }

  void aPairWhoHavePartedMeetAgain() {
    Run run(pair(0, -8)
                .set("start", R"("nextDestinations": ["goal"], "allowAsPreviousDestination": true)")
                .set("goal", R"("nextDestinations": ["start"])")
                .set("spawner", R"("spawnRate": 0.066)"));
    VERIFY_BETWEEN(run.until(120).count(BehaviorStarted), 8, 16);
  }

  void aCrowdNeverStartsALoopInUnison() {
    Run run(
        withPanic(crowd(20), 1, {-10, 0, 0})
            .add(
                R"("cower": {"type": "PlayAnimation", "animationList": ["cower"], "looping": true})")
            .set("person", R"("panicBehaviors": [{"behavior": "cower"}])"));
    std::set<double> starts;
    for (const Happening& start : run.until(3).all(BehaviorStarted)) {
      starts.insert(start.time);
    }
    VERIFY_BETWEEN(starts.size(), 7, 20);
    const Trait clipTime = [](const AgentView& agent) { return agent.clips.playing.time; };
    VERIFY_BETWEEN(greatest(clipTime)(run) - smallest(clipTime)(run), 1, 2.5);
  }

  void aGamesBehaviorSteersItsAgentAndIsToldWhenItEnds() {
    std::map<BehaviorStage, int> calls;
    const BehaviorHandler wander = [&](const BehaviorCall& call) {
      ++calls[call.stage];
      return Directive{.isDone = call.position.z > 5, .velocity = {0, 2}};
    };
    Run run(stroll()
                .add(R"("wander": {"type": "CustomBehavior", "className": "Wander"})")
                .set("person", R"("spawnBehaviors": [{"behavior": "wander"}])"),
            {.behaviors = {{"Wander", wander}}});
    QCOMPARE(run.until(60).count(Removed), 1);
    VERIFY_NEAR(run.all(BehaviorEnded).at(0).position.z, 5, 0.1);
    QCOMPARE(calls[BehaviorStage::Started], 1);
    QCOMPARE(calls[BehaviorStage::Ended], 1);
  }

  void aTracedAgentSaysWhatItWeighedAndWhyItRefusedTheRest() {
    Run run(stroll()
                .set("goal", R"("frequency": 3)")
                .set("start", R"("nextDestinations": ["goal", "shut", "staff", "adrift", "stool"])")
                .set("start", R"("spawnRadius": 2)")
                .set("spawner", R"("spawnNum": 3)")
                .add(R"(
      "shut": {"type": "Destination", "isEnabled": false},
      "staff": {"type": "Destination", "supportedAgentClasses": ["staff"]},
      "adrift": {"type": "Destination", "position": [90, 0, 0]},
      "stool": {"type": "InteractionDestination", "frequency": 100000})"));
    run.world.trace(2);
    run.step();
    QCOMPARE(run.world.decisions().size(), 1U);
    const Decision& decision = run.world.decisions()[0];
    std::vector<Refusal> refusals;
    std::ranges::transform(decision.candidates, std::back_inserter(refusals), &Candidate::refusal);
    QCOMPARE(decision.agent, 2U);
    QCOMPARE(run.world.pack().destinations[decision.chosen].id, "goal");
    QCOMPARE(decision.candidates[0].weight, 3);
    QCOMPARE(refusals, std::vector({Refusal::None, Refusal::Disabled, Refusal::NotAdmitted,
                                    Refusal::Unreachable, Refusal::Full}));
  }

  void someoneWhoFindsNoRoomLeftOnComingNearChoosesAgain() {
    Run run(crowd(10)
                .set("start", R"("nextDestinations": ["goal", "exit"], "choice": "nearest")")
                .set("goal", R"("capacity": 2, "reserveDistance": 5, "nextDestinations": [])"));
    QCOMPARE(run.until(1).count(DestinationChosen, "goal"), 10);
    QCOMPARE(run.until(60).count(Reached, "goal"), 2);
    QCOMPARE(run.count(Reached, "exit"), 8);
    VERIFY_BETWEEN(run.first(DestinationChosen, "exit"), 8, 15);
  }

  void anExactSpotIsReachedByAllWhoWantIt() {
    Run run(crowd(20).set("goal", R"("mustReachExactly": true, "dwellTime": [1, 1])"));
    QCOMPARE(run.until(200).count(Removed), 20);
  }

  void aGameCanAnswerForSightLines() {
    const TestLevel level =
        stroll().add(R"("player": {"type": "Player", "position": [0, 0, -18]})");
    QVERIFY(Run(level).until(1).agents.at(0).isSeen);
    QVERIFY(!Run(level, {.isSightBlocked = [](Vec3, Vec3) { return true; }})
                 .until(1)
                 .agents.at(0)
                 .isSeen);
  }

  void aLevelStartsAliveAfterItsPreRollAndItsScriptStartsThen() {
    const TestLevel level = stroll().set("", R"("preRoll": 5)").add(R"(
      "begin": {"type": "OnStart", "links": [{"target": "bell"}]},
      "bell": {"type": "SendGameEvent", "event": "ding"})");
    Run run(level);
    QCOMPARE(run.world.tick(), 0);
    QCOMPARE(run.world.livingCount(), 1U);
    VERIFY_NEAR(run.until(1).first(GameEvent), 0, 0.04);
    QCOMPARE(Run(level, {.defersPreRoll = true}).until(1).world.hash(), run.world.hash());
  }
};

THRONG_SUITE(BehaviorTest);

}  // namespace throng::test

#include "behavior_test.moc"
