#include "model/analysis/rehearsal.h"

#include <numeric>

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

Scenario eventful() {
  Scenario scenario{withPanic(thoroughfare(3, 1), 1000, {}).set("", R"("preRoll": 2)").pack()};
  addCue(scenario.cues, 0, input::SetPlayers{{{.position = {-6, 0, 0}}}});
  addCue(scenario.cues, 200, Blow{{-8, 0, 0}, 4, 200});
  addCue(scenario.cues, 330, input::Panic{{-3, 0, 0}, 5});
  return scenario;
}

std::uint64_t straightHash(const Scenario& scenario, Tick tick) {
  Rehearsal rehearsal(scenario);
  rehearsal.goTo(tick);
  return rehearsal.world().hash();
}

}  // namespace

class RehearsalTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void scrubbingGivesWhatPlayingStraightDoes() {
    const Scenario scenario = eventful();
    QVERIFY(straightHash(scenario, 600) != straightHash({scenario.pack}, 600));
    for (const std::size_t budget : {Rehearsal::usualBudget, std::size_t{300000}, std::size_t{0}}) {
      Rehearsal rehearsal(scenario, {}, budget);
      for (const Tick tick : {900, 0, 331, 330, 329, 201, 960, 45, 700}) {
        rehearsal.follow({tick % 2 == 0 ? 0U : 5U, 0});
        rehearsal.goTo(tick);
        QCOMPARE(rehearsal.world().hash(), straightHash(scenario, tick));
      }
      QCOMPARE(rehearsal.log()->samples.size(), 33U);
    }
  }

  void recordingInThePastRewritesWhatFollows() {
    Scenario scenario = eventful();
    Rehearsal rehearsal(scenario);
    rehearsal.goTo(1200);
    rehearsal.record(100, Blow{{-14, 0, 0}, 9, 200});
    rehearsal.goTo(1200);
    addCue(scenario.cues, 100, Blow{{-14, 0, 0}, 9, 200});
    Rehearsal straight(scenario);
    straight.goTo(1200);
    QCOMPARE(rehearsal.world().hash(), straight.world().hash());
    QVERIFY(rehearsal.log()->findings == straight.log()->findings);
    QCOMPARE(rehearsal.log()->seriesOf(Log::Measure::Population, {}),
             straight.log()->seriesOf(Log::Measure::Population, {}));
  }

  void aStoryGivesTheOddsAndTheRefusalsFromThePast() {
    Rehearsal rehearsal(
        {stroll()
             .add(
                 R"("staff": {"type": "Destination", "name": "Staff door", "restrictedArchetypes": ["person"]},
                                     "rare": {"type": "Destination", "position": [9, 0, 9], "frequency": 0.0101})")
             .set("start", R"("nextDestinations": ["goal", "staff", "rare"])")
             .pack()});
    rehearsal.goTo(600);
    rehearsal.follow({1, 1});
    rehearsal.goTo(600);
    QCOMPARE(rehearsal.story().at(1).second, "Chose goal (99%). Staff door does not admit person.");
    QCOMPARE(rehearsal.story().at(2).second, "Reached goal.");
    rehearsal.goTo(30);
    QCOMPARE(rehearsal.story().size(), 2U);
  }

  void flowTrafficAndHeatAreCountedOnTheirOwnFloor() {
    Rehearsal rehearsal(
        {.pack = thoroughfare(1, 6).pack(),
         .tripwires = {{"door", {0, 0, -4}, {0, 0, 4}}, {"upstairs", {0, 3, -4}, {0, 3, 4}}}});
    rehearsal.goTo(30 * 90);
    const std::vector<float> flow = rehearsal.log()->seriesOf(Log::Measure::Flow, "door");
    VERIFY_NEAR(std::accumulate(flow.begin() + 30, flow.end(), 0.0) / 61, 60, 3);
    QCOMPARE(rehearsal.log()->seriesOf(Log::Measure::Flow, "upstairs").back(), 0.0F);
    VERIFY_BETWEEN(rehearsal.watch().traffic.at({0, 1}), 64, 74);
    QVERIFY(rehearsal.watch().heat.contains(cellKeyOf({0.5F, 0, 0.5F}, 1)));
    QVERIFY(!rehearsal.watch().heat.contains(cellKeyOf({0.5F, 2.5F, 0.5F}, 1)));
  }
};

THRONG_SUITE(RehearsalTest);

}  // namespace throng::test

#include "rehearsal_test.moc"
