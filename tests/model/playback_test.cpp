#include "model/analysis/playback.h"

#include <numeric>

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

Scenario eventful() {
  Scenario scenario{withPanic(thoroughfare(3, 1), 1000, {}).set("", R"("preRoll": 2)").pack()};
  addInput(scenario.inputs, 0, input::SetPlayers{{{.position = {-6, 0, 0}}}});
  addInput(scenario.inputs, 200, AreaDamage{{-8, 0, 0}, 4, 200});
  addInput(scenario.inputs, 330, input::Panic{{-3, 0, 0}, 5});
  return scenario;
}

std::uint64_t straightHash(const Scenario& scenario, Tick tick) {
  Playback playback(scenario);
  playback.goTo(tick);
  return playback.world().hash();
}

}  // namespace

class PlaybackTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void scrubbingGivesWhatPlayingStraightDoes() {
    const Scenario scenario = eventful();
    QVERIFY(straightHash(scenario, 600) != straightHash({scenario.pack}, 600));
    for (const std::size_t budget : {Playback::usualBudget, std::size_t{300000}, std::size_t{0}}) {
      Playback playback(scenario, {}, budget);
      for (const Tick tick : {900, 0, 331, 330, 329, 201, 960, 45, 700}) {
        playback.follow({tick % 2 == 0 ? 0U : 5U, 0});
        playback.goTo(tick);
        QCOMPARE(playback.world().hash(), straightHash(scenario, tick));
      }
      QCOMPARE(playback.log()->samples.size(), 33U);
    }
  }

  void recordingInThePastRewritesWhatFollows() {
    Scenario scenario = eventful();
    Playback playback(scenario);
    playback.goTo(1200);
    playback.record(100, AreaDamage{{-14, 0, 0}, 9, 200});
    playback.goTo(1200);
    addInput(scenario.inputs, 100, AreaDamage{{-14, 0, 0}, 9, 200});
    Playback straight(scenario);
    straight.goTo(1200);
    QCOMPARE(playback.world().hash(), straight.world().hash());
    QVERIFY(playback.log()->findings == straight.log()->findings);
    QCOMPARE(playback.log()->seriesOf(RunLog::Measure::Population, {}),
             straight.log()->seriesOf(RunLog::Measure::Population, {}));
  }

  void aStoryGivesTheOddsAndTheRefusalsFromThePast() {
    Playback playback(
        {stroll()
             .add(
                 R"("staff": {"type": "Destination", "name": "Staff door", "restrictedArchetypes": ["person"]},
                                     "rare": {"type": "Destination", "position": [9, 0, 9], "frequency": 0.0101})")
             .set("start", R"("nextDestinations": ["goal", "staff", "rare"])")
             .pack()});
    playback.goTo(600);
    playback.follow({1, 1});
    playback.goTo(600);
    QCOMPARE(playback.story().at(1).second, "Chose goal (99%). Staff door does not admit person.");
    QCOMPARE(playback.story().at(2).second, "Reached goal.");
    playback.goTo(30);
    QCOMPARE(playback.story().size(), 2U);
  }

  void flowTrafficAndHeatAreCountedOnTheirOwnFloor() {
    Playback playback(
        {.pack = thoroughfare(1, 6).pack(),
         .countingLines = {{"door", {0, 0, -4}, {0, 0, 4}}, {"upstairs", {0, 3, -4}, {0, 3, 4}}}});
    playback.goTo(30 * 90);
    const std::vector<float> flow = playback.log()->seriesOf(RunLog::Measure::Flow, "door");
    VERIFY_NEAR(std::accumulate(flow.begin() + 30, flow.end(), 0.0) / 61, 60, 3);
    QCOMPARE(playback.log()->seriesOf(RunLog::Measure::Flow, "upstairs").back(), 0.0F);
    VERIFY_BETWEEN(playback.stats().traffic.at({0, 1}), 64, 74);
    QVERIFY(playback.stats().heat.contains(cellKeyOf({0.5F, 0, 0.5F}, 1)));
    QVERIFY(!playback.stats().heat.contains(cellKeyOf({0.5F, 2.5F, 0.5F}, 1)));
  }
};

THRONG_SUITE(PlaybackTest);

}  // namespace throng::test

#include "playback_test.moc"
