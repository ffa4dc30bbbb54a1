#include "tests/support/checks.h"
#include "tests/support/life_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

const std::string dusk =
    R"("byHour": [{"hour": 20, "factor": 0.1}, {"hour": 18, "factor": 1}, {"hour": 22, "factor": 0.1}, {"hour": 23, "factor": 0.5}])";
const std::string door =
    R"("door": {"type": "Destination", "position": [28, 0, 18], "killWhenReached": true})";

/// 100 people come from one of the three kinds of source, and 17:00 is time 0.
TestLevel evening(const QString& source) {
  TestLevel level = source == "square" ? strollers(100) : terrace();
  if (source == "manager") {
    level.remove("spawner").add(
        R"("manager": {"type": "PopulationManager", "agentList": "people", "maxAgents": 100})");
  } else if (source == "spawner") {
    level.set("spawner", R"("spawnNum": 100)")
        .set("a", R"("radius": 5, "spawnRadius": 5)")
        .set("b", R"("radius": 5)");
  }
  return level.set(source.toStdString(), dusk).set("", R"("startHour": 17)");
}

}  // namespace

class ClockTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anHourFiresOnceADay() {
    Run run(TestLevel::plaza(R"(
      "dawn": {"type": "OnHour", "hour": 6, "links": [{"target": "crow"}]}, "crow": {"type": "SendGameEvent", "event": "crow"},
      "late": {"type": "OnHour", "hour": 23, "links": [{"target": "lamps"}]}, "lamps": {"type": "SendGameEvent", "event": "lamps"})")
                .set("", R"("startHour": 23, "secondsPerHour": 1, "preRoll": 5)"));
    const Happenings crows = run.until(60).all(EventKind::GameEvent, "crow");
    QCOMPARE(crows.size(), 3U);
    VERIFY_NEAR(crows[0].time, 7, 0.05);
    VERIFY_NEAR(crows[2].time, 55, 0.05);
    VERIFY_NEAR(run.first(EventKind::GameEvent, "lamps"), 0, 0.05);
    VERIFY_NEAR(run.world.hour(), 11, 0.001);
    run.post(input::SetHour{5}).until(62);
    QCOMPARE(run.count(EventKind::GameEvent, "crow"), 4);
    QCOMPARE(run.count(EventKind::GameEvent, "lamps"), 3);
  }

  void aCrowdThinsAndComesBack_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<bool>("hasExit");
    for (const char* source : {"square", "spawner", "manager"}) {
      QTest::addRow("%s with an exit", source) << source << true;
      QTest::addRow("%s with none", source) << source << false;
    }
  }

  void aCrowdThinsAndComesBack() {
    QFETCH(QString, source);
    QFETCH(bool, hasExit);
    Run run(hasExit ? evening(source).add(door) : evening(source));
    QCOMPARE(run.until(60).world.livingCount(), 100);
    VERIFY_BETWEEN(run.until(120).world.livingCount(), 54, hasExit ? 85 : 56);
    QCOMPARE(run.until(260).world.livingCount(), 10);
    QCOMPARE(run.count(EventKind::Removed, "door"), hasExit ? 90 : 0);
    QCOMPARE(run.until(370).world.livingCount(), 50);
  }

  void aGroupGoesHomeThoughItIsMoreThanTheSurplus() {
    TestLevel level = evening("square");
    level.set("people",
              R"("entries": [{"archetype": "person", "groupMembers": ["person", "person"]}])");
    Run run(level.set("square", R"("population": 12)"));
    QCOMPARE(run.until(60).world.livingCount(), 12);
    VERIFY_BETWEEN(run.until(260).world.livingCount(), 0, 1);
  }

  void nobodyVanishesInAPlayersView() {
    for (const bool hasExit : {false, true}) {
      TestLevel level =
          evening("square").add(R"("player": {"type": "Player", "position": [0, 0, 0]})");
      Run run(hasExit ? level.add(door) : level);
      VERIFY_BETWEEN(run.until(290).world.livingCount(), 10, 12);
      for (const Happening& removal : run.all(EventKind::Removed)) {
        QVERIFY(removal.cause == Removal::Reached ||
                !run.world.players()[0].hasInView(removal.position));
      }
    }
  }

  void aBellSendsItsShareWhateverTheyWereDoing() {
    TestLevel level = stall(9).add(door).add(R"(
      "square": {"type": "Area", "position": [-15, 0, 10], "radius": 8, "population": 91},
      "bell": {"type": "SendCrowd", "destination": "door", "share": 0.8})");
    Run run(level);
    run.until(18).post(input::Send{"bell", "send"}).until(100);
    QCOMPARE(run.count(EventKind::Removed, "door"), 80);
  }

  void aShutPlaceIsNotChosen() {
    Run run(twoWays()
                .set("left", R"("byHour": [{"hour": 13, "factor": 0}, {"hour": 14}])")
                .set("start", R"("choice": "nearest")"));
    QCOMPARE(run.until(5).count(EventKind::DestinationChosen, "left"), 0);
  }

  void theScriptCountsBranchesAndChooses() {
    Run run(TestLevel::plaza(R"(
      "knock": {"type": "OnGameEvent", "event": "knock", "links": [{"target": "add", "input": "add"}, {"target": "third"}, {"target": "dice"}]},
      "add": {"type": "SetVariable", "variable": "knocks", "links": [{"target": "test"}]},
      "test": {"type": "Branch", "when": "knocks > 100", "links": [{"output": "true", "target": "many"}, {"output": "false", "target": "few"}]},
      "third": {"type": "Counter", "repeats": true, "links": [{"target": "rang"}]},
      "dice": {"type": "RandomChoice", "weights": [3, 0, 1], "links": [{"output": "third", "target": "rare"}]},
      "many": {"type": "SendGameEvent"}, "few": {"type": "SendGameEvent"}, "rang": {"type": "SendGameEvent"}, "rare": {"type": "SendGameEvent"})")
                .set("", R"("variables": [{"name": "knocks"}])"));
    for (int knock = 0; knock < 400; ++knock) {
      run.post(input::GameEvent{"knock"}).step();
    }
    QCOMPARE(run.world.variable(0), 400.0F);
    QCOMPARE(run.count(EventKind::GameEvent, "few"), 100);
    QCOMPARE(run.count(EventKind::GameEvent, "many"), 300);
    QCOMPARE(run.count(EventKind::GameEvent, "rang"), 133);
    VERIFY_NEAR(run.count(EventKind::GameEvent, "rare"), 100, 30);
    QVERIFY(!run.world.post(input::SetLevelVariable{"knoks", 1}));
  }

  void aSaveKeepsVariablesAndTheClockAcrossAPatch() {
    TestLevel level = stroll().set("", R"("variables": [{"name": "kept"}, {"name": "patched"}])");
    Run run(level);
    run.post(input::SetLevelVariable{"kept", 4})
        .post(input::SetLevelVariable{"patched", 5})
        .post(input::SetHour{3})
        .step();
    World world(
        level
            .set(
                "",
                R"("variables": [{"name": "new", "value": 1}, {"name": "patched", "value": 2}, {"name": "kept"}])")
            .pack());
    QVERIFY(world.load(run.world.save()));
    QCOMPARE(world.variable(0), 1.0F);
    QCOMPARE(world.variable(1), 2.0F);
    QCOMPARE(world.variable(2), 4.0F);
    VERIFY_NEAR(world.hour(), 3, 0.01);
  }
};

THRONG_SUITE(ClockTest);

}  // namespace throng::test

#include "clock_test.moc"
