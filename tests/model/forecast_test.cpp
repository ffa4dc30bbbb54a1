#include "model/analysis/forecast.h"

#include "tests/support/checks.h"
#include "tests/support/place_scenes.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// Weights, a way back, a filter, a group, and `nearest`.
TestLevel fair() {
  return TestLevel::plaza(R"(
    "guard": {"type": "Archetype", "agentClass": "staff", "maxWalkingSpeed": 1},
    "in": {"type": "Destination", "position": [-25, 0, 0], "nextDestinations": ["square", "lane"]},
    "lane": {"type": "Destination", "position": [-10, 0, 14], "frequency": 0.4, "choice": "nearest",
             "nextDestinations": ["office", "square"]},
    "square": {"type": "Destination", "position": [-5, 0, 0], "radius": 4, "dwellTime": [0, 6],
               "nextDestinations": ["lane", "stage", "office", "hall"]},
    "office": {"type": "Destination", "position": [-2, 0, 16], "supportedAgentClasses": ["staff"],
               "dwellTime": [5, 9], "nextDestinations": ["square", "hall"]},
    "stage": {"type": "Destination", "position": [0, 0, -14], "frequency": 2, "radius": 4,
              "dwellTime": [10, 20], "nextDestinations": ["square", "hall"]},
    "hall": {"type": "Destination", "position": [12, 0, 0], "choice": "shortestWait",
             "nextDestinations": ["out"]},
    "out": {"type": "Destination", "position": [26, 0, 0], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnRate": 0.8,
                "spawnNum": 500})")
      .set("people", R"("entries": [{"archetype": "person", "frequency": 2}, {"archetype": "guard"},
                                    {"archetype": "person", "groupMembers": ["person"]}])");
}

/// Six people a minute walk 37 m to a desk that could serve twice as many.
TestLevel farDesk() {
  return TestLevel::plaza(R"(
    "in": {"type": "Destination", "position": [-27, 0, 0], "nextDestinations": ["desk"]},
    "desk": {"type": "InteractionDestination", "position": [10, 0, 0], "dwellTime": [3, 3],
             "nextDestinations": ["out"]},
    "out": {"type": "Destination", "position": [20, 0, 0], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"], "spawnRate": 0.1,
                "spawnNum": 500})");
}

}  // namespace

class ForecastTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void eachPlaceShowsItsBusiestHour() {
    const auto arrivalsAt = [](const TestLevel& level, const Id& id) {
      return level.compile().forecast.at(id).arrivals;
    };
    TestLevel few = fair().set("spawner", R"("spawnRate": 9, "spawnNum": 20)");
    const float usual = arrivalsAt(few, "out");
    few.set("spawner", R"("byHour": [{"hour": 6, "factor": 0}, {"hour": 8, "factor": 3}])");
    VERIFY_NEAR(arrivalsAt(few, "out"), 3 * usual, 0.01);

    // While the stage is shut, those who would have gone there go elsewhere.
    const TestLevel shut = fair().set("stage", R"("isEnabled": false)");
    const TestLevel evenings =
        fair().set("stage", R"("byHour": [{"hour": 17, "factor": 0}, {"hour": 19, "factor": 2}])");
    VERIFY_NEAR(arrivalsAt(evenings, "office"), arrivalsAt(shut, "office"), 0.01);
    VERIFY_NEAR(arrivalsAt(evenings, "stage"),
                arrivalsAt(fair().set("stage", R"("frequency": 4)"), "stage"), 0.01);
  }

  void arrivalsAreThoseOfALongRun_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("properties");
    QTest::addRow("set by the rate") << "spawner"
                                     << R"("spawnRate": 0.8)";
    QTest::addRow("set by the number") << "spawner"
                                       << R"("spawnRate": 9, "spawnNum": 40)";
    QTest::addRow("with no exit") << "out"
                                  << R"("killWhenReached": false, "nextDestinations": ["in"])";
  }

  void arrivalsAreThoseOfALongRun() {
    QFETCH(QString, id);
    QFETCH(QString, properties);
    TestLevel level = fair().set(id.toStdString(), properties.toStdString());
    if (id == "out") {
      // People who never leave are drawn only once, so a mixed list would be left to chance.
      level.set("spawner", R"("spawnNum": 60)")
          .set("people", R"("entries": [{"archetype": "guard"}])");
    }
    Forecast forecast = level.compile().forecast;
    Run run(level);
    run.until(300).happenings.clear();
    const double minutes = byTier(40, 120);
    run.until(300 + 60 * minutes);
    for (const Destination& place : run.world.pack().destinations) {
      const double counted = run.count(EventKind::Reached, place.id) / minutes;
      qInfo("%s: %.2f for %.2f", place.id.c_str(), forecast[place.id].arrivals, counted);
      VERIFY_NEAR(forecast[place.id].arrivals, counted, 0.15 * counted);
    }
  }

  void aPlaceThatCannotKeepUpIsNamedBeforeAnyRun() {
    TestLevel level =
        fair().set("hall", R"("capacity": 4, "dwellTime": [8, 8], "groupsMayQueue": true,
                              "reserveDistance": 4)");
    level.addQueue("hall", 3, {9, 0, 0}, {-0.8F, 0, 0});
    const Problems problems = level.compile().problems;
    QCOMPARE(problems.size(), 1U);
    QCOMPARE(
        problems[0].message,
        R"(Destination "hall" cannot keep up: it expects 48 people a minute, and can serve 24.)");
    QCOMPARE(problems[0].fix.label, "Raise its capacity to 9");
    QCOMPARE(level.set("hall", R"("capacity": 9)").compile().problems.size(), 0U);
    level.set("spawner", R"("rateCurve": [{"time": 0}, {"time": 60, "factor": 3}])");
    QCOMPARE(level.compile().problems.at(0).code, "overloaded");
  }

  void theWalkThatAReservationHoldsCountsAgainstCapacity() {
    TestLevel level = farDesk();
    const Compilation slow = level.compile();
    Run run(level);
    VERIFY_NEAR(slow.forecast.at("desk").turnover,
                run.until(1200).count(EventKind::Left, "desk") / 20.0, 0.2);
    QCOMPARE(slow.problems.size(), 1U);
    VERIFY_CONTAINS(slow.problems[0].message, "s while they walk to it.");
    QCOMPARE(slow.problems[0].fix.label, "Reserve room only from 3 m away");
    level.set("desk", R"("reserveDistance": 3)");
    QCOMPARE(level.compile().problems.size(), 0U);
    VERIFY_BETWEEN(Run(level).until(1200).count(EventKind::Left, "desk") / 20.0, 5.7, 6);
  }

  void fewerComeToWhatLiesBehindABottleneck() {
    const TestLevel level = farDesk().set("desk", R"("nextDestinations": ["till"])").add(R"(
          "till": {"type": "InteractionDestination", "position": [14, 0, 0], "dwellTime": [10, 10],
                   "nextDestinations": ["out"]})");
    const Compilation compilation = level.compile();
    const double counted = Run(level).until(1200).count(EventKind::Reached, "till") / 20.0;
    VERIFY_NEAR(compilation.forecast.at("till").arrivals, counted, 0.15 * counted);
    QCOMPARE(compilation.problems.size(), 1U);
    QCOMPARE(compilation.problems[0].object, "desk");
  }

  void theManagerThatRunsIsTheOneThatCounts() {
    TestLevel level = fair().remove("spawner").add(R"(
      "day": {"type": "PopulationManager", "agentList": "people", "maxAgents": 200, "autoStart": false},
      "night": {"type": "PopulationManager", "agentList": "people", "maxAgents": 20})");
    const auto leavers = [&] { return level.compile().forecast.at("out").arrivals; };
    const float byNight = leavers();
    level.add(R"("begin": {"type": "OnStart", "links": [{"target": "day", "input": "start"}]})");
    VERIFY_NEAR(leavers() / byNight, 10, 0.1);
  }

  void aPlaceThatOnlyTurnsPeopleAwayIsOftenFull() {
    QCOMPARE(summaryOf({.arrivals = 30, .turnover = 10, .isRelied = true}), "300% load");
    QCOMPARE(summaryOf({.arrivals = 30, .turnover = 10}), "often full");
    QCOMPARE(summaryOf({.arrivals = 5, .turnover = 10}), "50% load");
    QCOMPARE(summaryOf({.arrivals = 30}), "30/min");
  }

  void aBurstCountsOnlyWhenNothingLasts() {
    TestLevel level = fair().add(R"("burst": {"type": "Spawner", "agentList": "people",
                                    "spawnPoints": ["in"], "respawnDeadAgents": false})");
    VERIFY_NEAR(level.compile().forecast.at("out").arrivals, 48, 0.1);
    level.set("spawner", R"("spawnNum": 0, "respawnDeadAgents": false)");
    VERIFY_BETWEEN(level.compile().forecast.at("out").arrivals, 50, 150);
  }

  void linksAndSlotsAreChecked_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("properties");
    QTest::addColumn<QString>("codes");
    const auto row = [](const char* id, const char* properties, const char* codes) {
      QTest::addRow("%s %s", id, properties) << id << properties << codes;
    };
    row("link", "", "");
    row("link", R"("position": [2, 0, 0], "end": [-2, 0, 0])", "unreachable");
    row("link", R"("end": [2, 9, 0])", "unreachable off-navmesh");
    row("link", R"("end": [-2, 0, 0])", "unreachable link-too-short");
    row("link", R"("clip": "valt")", "missing-clip");
    row("goal", R"("slots": [{"enterClip": ""}, {"position": [0.1, 0, 0]}])", "slots-overlap");
    row("goal", R"("slots": [{"position": [0, 12, 0]}])", "slot-out-of-reach");
    row("goal", R"("startFilled": 1)", "nothing-to-fill");
    row("goal", R"("startFilled": 1, "slots": [{}])", "nobody-to-spawn");
  }

  void linksAndSlotsAreChecked() {
    QFETCH(QString, id);
    QFETCH(QString, properties);
    QStringList codes;
    for (const Problem& problem :
         overTheWall(1).set(id.toStdString(), properties.toStdString()).compile().problems) {
      codes << QString::fromStdString(problem.code);
    }
    QTEST(codes.join(" "), "codes");
  }
};

THRONG_SUITE(ForecastTest);

}  // namespace throng::test

#include "forecast_test.moc"
