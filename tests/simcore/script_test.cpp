#include "simcore/crowd/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using enum EventKind;

TestLevel bowingAtTheGoal() {
  return stroll().set("goal", R"("capacity": 1)").add(R"(
    "reach": {"type": "OnReached", "destination": "goal", "links": [{"target": "bow"}]},
    "bow": {"type": "PlayAgentAnimation", "animationList": ["talk"], "links": [
      {"output": "started", "target": "a"}, {"output": "finished", "target": "b"},
      {"output": "stopped", "target": "c"}]},
    "a": {"type": "SendGameEvent", "event": "a"},
    "b": {"type": "SendGameEvent", "event": "b"},
    "c": {"type": "SendGameEvent", "event": "c"})");
}

std::vector<std::string> codesOf(const TestLevel& level) {
  std::vector<std::string> codes;
  std::ranges::transform(level.compile().problems, std::back_inserter(codes), &Problem::code);
  return codes;
}

}  // namespace

class ScriptTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aPlaceIsHeldUntilTheScriptsAnimationEnds() {
    Run run(bowingAtTheGoal());
    VERIFY_NEAR(timeBetween(Reached, Left, "goal")(run), 4, 0.1);
    QCOMPARE(agentsOf(run.all(GameEvent, "a")), std::vector({1U}));
    QCOMPARE(agentsOf(run.all(GameEvent, "b")), std::vector({1U}));
    QCOMPARE(run.count(GameEvent, "c"), 0);
  }

  void someoneWhoHasReachedAnExitGoesThoughItCloses() {
    Run run(bowingAtTheGoal().set("goal", R"("killWhenReached": true)"));
    QCOMPARE(run.until(16).post(input::Enable{"goal", false}).until(17).count(Removed, "goal"), 1);
  }

  void anAnimationCanBeStopped() {
    Run run(bowingAtTheGoal());
    run.until(16).post(input::Send{"bow", "stop"}).until(20);
    VERIFY_NEAR(run.first(Left, "goal"), 16, 0.1);
    QCOMPARE(run.count(GameEvent, "b"), 0);
    QCOMPARE(run.count(GameEvent, "c"), 1);
  }

  void anAgentResumesWhatAScriptInterrupted() {
    Run run(bowingAtTheGoal()
                .add(R"("rest": {"type": "PlayAnimation", "duration": 5})")
                .set("person", R"("spawnBehaviors": [{"behavior": "rest"}])"));
    run.post(input::Send{"bow", "play", run.until(2).agents.at(0).handle}).until(12);
    VERIFY_NEAR(run.all(BehaviorStarted, "rest").at(1).time, 6, 0.1);
    VERIFY_NEAR(run.all(BehaviorEnded, "rest").at(1).time, 9, 0.1);
  }

  void aDelayHasATimerForEachAgentAndCanBeCancelled() {
    const TestLevel level =
        crowd(3).set("spawner", R"("spawnRate": 1, "links": [{"target": "later"}])").add(R"(
      "later": {"type": "Delay", "seconds": 5, "links": [{"target": "bell"}]},
      "bell": {"type": "SendGameEvent", "event": "ding"})");
    Run run(level);
    run.post(input::Send{"later", "cancel", run.until(3).agents.at(1).handle}).until(10);
    QCOMPARE(agentsOf(run.all(GameEvent)), std::vector({1U, 3U}));
    VERIFY_NEAR(run.all(GameEvent).at(1).time, 7, 0.15);
  }

  void aSpawnerStartsStopsAndDestroys() {
    Run run(crowd(10).set("spawner", R"("autoStart": false, "spawnRate": 2)"));
    QCOMPARE(run.until(1).post(input::Send{"spawner", "start"}).until(2.9).agents.size(), 4U);
    QCOMPARE(run.post(input::Send{"spawner", "stop"}).until(5).agents.size(), 4U);
    QCOMPARE(run.post(input::Send{"spawner", "start"}).until(12).agents.size(), 14U);
    QCOMPARE(run.post(input::Send{"spawner", "destroyAll"}).until(13).agents.size(), 0U);
    QCOMPARE(run.count(Died), 0);
  }

  void aLoopWithNoDelayIsReportedAndGoesRoundOnce() {
    TestLevel level = stroll().add(R"(
      "begin": {"type": "OnStart", "links": [{"target": "a"}]},
      "a": {"type": "SendGameEvent", "event": "a", "links": [{"target": "b"}]},
      "b": {"type": "SendGameEvent", "event": "b", "links": [{"target": "a"}]})");
    QCOMPARE(codesOf(level), std::vector<std::string>{"script-loop"});
    Run run(level);
    QCOMPARE(run.until(2).count(GameEvent, "b"), 1);
    QCOMPARE(run.count(ScriptLoop), 1);

    level.add(R"("pause": {"type": "Delay", "links": [{"target": "a"}]})")
        .set("b", R"("links": [{"target": "pause"}])");
    QCOMPARE(codesOf(level), std::vector<std::string>{});
    QCOMPARE(Run(level).until(9.5).count(GameEvent, "b"), 10);
  }

  void noScriptCanMultiplyWithoutEnd() {
    TestLevel level = crowd(20).set("spawner", R"("links": [{"target": "twitch"}])").add(R"(
      "begin": {"type": "OnStart", "links": [{"target": "node 0"}]},
      "node 60": {"type": "SetEnabled"},
      "twitch": {"type": "PlayAgentAnimation", "animationList": ["wave"], "links": [
        {"output": "started", "target": "twitch", "input": "stop"},
        {"output": "started", "target": "twitch"},
        {"output": "started", "target": "twitch", "input": "stop"},
        {"output": "started", "target": "twitch"}]})");
    for (int node = 0; node < 60; ++node) {
      const Value link = Value::Map{{"target", "node " + std::to_string(node + 1)}};
      level.level.put(
          "node " + std::to_string(node),
          std::make_shared<Record>("SetEnabled", Value::Map{{"links", Value::List(2, link)}}));
    }
    Run run(level);
    QCOMPARE(run.until(3).count(ScriptLoop), 1);
    VERIFY_BETWEEN(run.world.internals().script->signals.size(), 20, 100);
  }

  void aPortThatDoesNotExistIsNamed() {
    const TestLevel level = stroll().add(
        R"("begin": {"type": "OnStart", "links": [{"target": "spawner", "input": "go"}]})");
    QCOMPARE(
        level.compile().problems.at(0).message,
        R"(OnStart "begin": links[0] has the input "go", and "spawner" takes start, stop or destroyAll.)");
  }

  void aScriptThatCanDoNothingIsPointedOut() {
    const TestLevel level = stroll()
                                .add(R"(
      "alarm": {"type": "RaisePanic", "links": [{"target": "switch"}]},
      "switch": {"type": "SetEnabled"})")
                                .set("person", R"("randomBehaviors": [{}])");
    QCOMPARE(codesOf(level), (std::vector<std::string>{"empty-entry", "script-unfinished",
                                                       "nobody-panics", "script-unfinished"}));
  }

  void anInputThatMakesNoSenseIsRefused() {
    Run run(stroll());
    VERIFY_CONTAINS(run.world.post(input::Enable{"spawner"}).error().message, "\"spawner\"");
    VERIFY_CONTAINS(run.world.post(input::Send{"spawner", "go"}).error().message,
                    "no input \"go\"");
    QVERIFY(!run.world.post(input::Damage{.amount = NAN}));
    QVERIFY(!run.world.post(input::SetPlayers{{{.position = Vec3(NAN)}}}));
    QCOMPARE(run.until(1).world.hash(), Run(stroll()).until(1).world.hash());
  }
};

THRONG_SUITE(ScriptTest);

}  // namespace throng::test

#include "script_test.moc"
