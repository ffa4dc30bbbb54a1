#include "model/edit/life_setups.h"

#include "model/analysis/playback.h"
#include "model/document/document.h"
#include "model/io/json.h"
#include "model/populate/populate.h"
#include "tests/support/checks.h"
#include "tests/support/real_levels.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

void editLevel(TestLevel& level, const std::function<void(Transaction&)>& change) {
  Document document;
  document.replace(level.level);
  Transaction edit(document, "Edit");
  change(edit);
  edit.commit();
  level.level = document.level();
}

/// Adds the weapon's stimuli, and a script that draws it after 50 s and fires it 10 s later.
void addShooting(TestLevel& level, Vec3 spot) {
  Ids stimuli;
  editLevel(level, [&](Transaction& edit) { stimuli = addWeapon(edit); });
  level.add(R"("draw": {"type": "RaiseStimulus"}, "fire": {"type": "RaiseStimulus"},
    "begin": {"type": "OnStart", "links": [{"target": "calm"}]},
    "calm": {"type": "Delay", "seconds": 50, "links": [{"target": "draw"}, {"target": "threat"}]},
    "threat": {"type": "Delay", "seconds": 10,
               "links": [{"target": "draw", "input": "stop"}, {"target": "fire"}]})");
  const std::string position = R"("position": )" + toJson(Value(spot));
  level.set("draw", position + R"(, "stimulus": ")" + stimuli[0] + '"');
  level.set("fire", position + R"(, "stimulus": ")" + stimuli[1] + '"');
}

void playUntil(Playback& playback, double seconds) {
  playback.goTo(playback.world().pack().settings.ticksIn(static_cast<float>(seconds)));
}

int countNear(Playback& playback, Vec3 spot, float metres) {
  return static_cast<int>(std::ranges::count_if(
      playback.world().livingAgents(),
      [&](const AgentPlace& agent) { return glm::distance(agent.position, spot) < metres; }));
}

std::string findingsOf(Playback& playback) {
  std::string text;
  for (const Finding& finding : playback.log()->findings) {
    text += finding.message + " " + toJson(Value(finding.position)) + " ";
  }
  return text;
}

}  // namespace

class LifeSetupsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theMarketFlowsRoundAPerformer_data() {
    QTest::addColumn<QPointF>("place");
    QTest::newRow("between a stall and tables") << QPointF(6.5, 10.75);
    QTest::newRow("at the foot of the steps") << QPointF(12, 2);
    QTest::newRow("beside a destination") << QPointF(-12.25, 6);
  }

  void theMarketFlowsRoundAPerformer() {
    QFETCH(QPointF, place);
    const Vec3 spot(place.x(), 0, place.y());
    TestLevel level = TestLevel::sample("market");
    editLevel(level, [&](Transaction& edit) { addPerformer(edit, spot, 0); });
    const PackPtr pack = level.pack();
    for (int seed = 1; seed <= byTier(1, 5); ++seed) {
      Playback playback({.pack = pack, .seed = seed});
      int onStage = 0;
      int nearby = 0;
      constexpr int seconds = 120;
      for (int second = 1; second <= seconds; ++second) {
        playUntil(playback, second);
        onStage += countNear(playback, spot, 2) - 1;
        nearby += countNear(playback, spot, 5);
      }
      VERIFY_BETWEEN(nearby, 12 * seconds, 60 * seconds);
      VERIFY_BETWEEN(onStage, 0, 0.25 * seconds);
      QCOMPARE(findingsOf(playback), "");
    }
  }

  void aShotWithNoFleeDestinationRaisesNoFinding() {
    TestLevel level = TestLevel::sample("market");
    for (const char* exit : {"east-exit", "west-exit", "lane"}) {
      level.set(exit, R"("fleeDestination": false)");
    }
    addShooting(level, {6.5F, 0, 10.75F});
    Playback playback({.pack = level.pack()});
    playUntil(playback, 75);
    QCOMPARE(countNear(playback, {6.5F, 0, 10.75F}, 12), 0);
    playUntil(playback, 150);
    QCOMPARE(findingsOf(playback), "");
  }

  void aRealMapHasAShowAShootingAndAnEvening_data() {
    QTest::addColumn<QString>("map");
    for (const std::string& map : realMapsOfTier()) {
      QTest::addRow("%s", map.c_str()) << QString::fromStdString(map);
    }
  }

  void aRealMapHasAShowAShootingAndAnEvening() {
    QFETCH(QString, map);
    auto level = levelOfRealMap(map.toStdString());
    if (!level) {
      QSKIP("The test data is not here.");
    }
    const Survey survey = *surveyGround(level->compile(), 1);
    const int people = suggestedHeadcount(survey);
    const Vec3 spot = std::ranges::max(survey.districts, {}, &Survey::District::clearance).heart;
    editLevel(*level, [&](Transaction& edit) {
      populate(edit, survey, people);
      addPerformer(edit, spot, 0);
      addSmallTalk(edit);
      thinAtDusk(edit);
    });
    addShooting(*level, spot);
    const PackPtr pack = level->set("", R"("startHour": 15)").pack();
    for (int seed = 1; seed <= byTier(1, 3); ++seed) {
      Playback playback({.pack = pack, .seed = seed});
      playUntil(playback, 80);
      VERIFY_BETWEEN(countNear(playback, spot, 5), 0, 1);
      playUntil(playback, 180);
      VERIFY_BETWEEN(playback.world().livingCount(), 0.8 * people, people + 4);
      // From the top of the garage, the walk home takes five minutes.
      playUntil(playback, 620);
      VERIFY_BETWEEN(playback.world().livingCount(), 1, 0.15 * people + 4);
      QCOMPARE(findingsOf(playback), "");
    }
  }
};

THRONG_SUITE(LifeSetupsTest);

}  // namespace throng::test

#include "life_setups_test.moc"
