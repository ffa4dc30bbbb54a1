#include "simcore/anim/condition.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/poses.h"

namespace throng::test {
namespace {

/// Those that the oldest agent passes through, from now until then.
std::string statesOf(Run& run, double until) {
  std::string names;
  Index last = noIndex;
  run.until(until, [&] {
    if (const Index state = run.agents.at(0).machineState; std::exchange(last, state) != state) {
      names += (names.empty() ? "" : " ") + run.world.pack().animSets[0].machine->nameOf(state);
    }
  });
  return names;
}

TestLevel withMoods() {
  return withMode(standing(), "stateMachine").set("graph", R"(
    "parameters": [{"name": "mood"}],
    "states": [{"name": "calm"},
               {"name": "glad", "blendTime": 1,
                "clips": [{"clip": "juggle"}, {"clip": "cheer", "when": "mood >= 2"}, {"clip": "clap"}]},
               {"name": "parting", "looping": false, "clips": [{"clip": "wave"}]}],
    "transitions": [{"from": "calm", "to": "glad", "when": "mood > 0"},
                    {"from": "parting", "to": "calm", "when": "isFinished and not mood"},
                    {"to": "parting", "when": "mood < 0"}])");
}

Run& feel(Run& run, float mood) {
  return run.post(input::SetParameter{run.agents.at(0).handle, "mood", mood});
}

}  // namespace

class StateMachineTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aConditionIsRead_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<bool>("holds");
    for (const char* text : {"", "speed", "speed>1", " speed <= 1.5 ", "speed = 1.5", "speed != 2",
                             "not isPanicked", "speed > -1 and speed < 2 and not turnRate"}) {
      QTest::addRow("'%s'", text) << text << true;
    }
    for (const char* text : {"turn or speed", "speed or turn and isPanicked"}) {
      QTest::addRow("'%s'", text) << text << true;
    }
    for (const char* text : {"not speed", "speed < 1.5", "speed == 1", "speed and isPanicked",
                             "turn or isPanicked", "turn or speed and isPanicked"}) {
      QTest::addRow("'%s'", text) << text << false;
    }
  }

  void aConditionIsRead() {
    QFETCH(QString, text);
    QFETCH(bool, holds);
    const Condition condition(text.toStdString(), {});
    QVERIFY(!condition.fault());
    QCOMPARE(condition.holds({1.5F}), holds);
  }

  void aFaultyConditionNeverHolds() {
    for (const char* text :
         {"sped", "not sped", "speed >", "speed => 1", "speed > fast", "> 1", "speed > nan",
          "speed and ", "speed or ", "speed nor turn", "speed > 1m"}) {
      const Condition condition(text, {});
      QVERIFY2(condition.fault() && !condition.holds({1.5F}), text);
    }
  }

  void theBuiltInStatesStartStopAndFidget() {
    Run run = steered(withMode(march(1.34), "stateMachine"), [](float seconds) {
      return Vec2(0, seconds > 1 && seconds < 5 ? 1.34F : 0);
    });
    VERIFY_CONTAINS(statesOf(run, 30), "start loop stop idle idleBreak idle");
  }

  void someoneWhoTurnsOnTheSpotPlaysATurn() {
    Run run(withMode(turningOnTheSpot(), "stateMachine"));
    VERIFY_BETWEEN(shareOf("turnLeft")(run.until(0.5)), 0.9, 1);
    QCOMPARE(statesOf(run, 3), "turn idle");
  }

  void aTableGivesTheFirstClipThatFitsAndTheStackBlendsItIn() {
    Run run(withMoods());
    feel(run.until(1), 1).until(1.5);
    VERIFY_NEAR(shareOf("clap")(run), 0.5, 0.05);
    feel(run, 2).until(2);
    VERIFY_NEAR(shareOf("cheer")(run), 0.5, 0.05);
    VERIFY_NEAR(shareOf("clap")(run), 0.25, 0.05);
    VERIFY_NEAR(shareOf("idle")(run), 0.25, 0.05);
    QCOMPARE(shareOf("cheer")(run.until(3)), 1);
  }

  void aStateCanWaitForItsClipToFinish() {
    Run run(withMoods());
    feel(run.until(1), -1).until(1.2);
    QCOMPARE(statesOf(feel(run, 0), 2.9), "parting");
    QCOMPARE(statesOf(run, 3.2), "parting calm");
  }

  void aRestoredWorldIsInTheSameState() {
    Run run(withMoods());
    feel(run.until(1), 1).until(1.5);
    Run other(withMoods());
    QVERIFY(other.world.load(run.world.save()));
    QCOMPARE(shareOf("clap")(other.until(1.8)), shareOf("clap")(run.until(1.8)));
    QCOMPARE(other.world.hash(), run.world.hash());
  }
};

THRONG_SUITE(StateMachineTest);

}  // namespace throng::test

#include "state_machine_test.moc"
