#include "model/populate/populate.h"

#include "model/analysis/playback.h"
#include "model/document/document.h"
#include "model/populate/ground_grid.h"
#include "tests/support/checks.h"
#include "tests/support/real_levels.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

TestLevel populated(TestLevel level, const Survey& survey, int people) {
  Document document;
  document.replace(level.level);
  Transaction edit(document, "Populate");
  populate(edit, survey, people);
  edit.commit();
  level.level = document.level();
  return level;
}

/// Cells are 4 m wide, and each floor has its own.
std::array<int, 3> cellOf(Vec3 point) {
  const glm::ivec3 cell = glm::floor((point + Vec3(0, 0.5F, 0)) / Vec3(4, 3, 4));
  return {cell.x, cell.y, cell.z};
}

}  // namespace

class PopulateTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aRealMapGetsACrowdThatCoversIt_data() {
    QTest::addColumn<QString>("map");
    for (const std::string& map : realMapsOfTier()) {
      QTest::addRow("%s", map.c_str()) << QString::fromStdString(map);
    }
  }

  void aRealMapGetsACrowdThatCoversIt() {
    QFETCH(QString, map);
    const auto bare = levelOfRealMap(map.toStdString());
    if (!bare) {
      QSKIP("The test data is not here.");
    }
    const Survey survey = *surveyGround(bare->compile(), 1);
    const int people = suggestedHeadcount(survey);
    const Compilation build = populated(*bare, survey, people).compile();
    QCOMPARE(build.problems.empty() ? "" : build.problems.front().message, "");
    const GroundGrid ground(*build.navMesh, build.navMesh->graph(), {Vec3(-1e9F), Vec3(1e9F)});
    for (int seed = 1; seed <= byTier(1, 5); ++seed) {
      Playback playback({.pack = build.pack, .seed = seed});
      std::set<std::array<int, 3>> visited;
      while (playback.world().seconds() < 120) {
        playback.goTo(playback.world().tick() + 15);
        for (const AgentPlace& agent : playback.world().livingAgents()) {
          visited.insert(cellOf(agent.position));
        }
      }
      const auto covered = std::ranges::count_if(ground.cells(), [&](const GroundGrid::Cell& cell) {
        return visited.contains(cellOf(cell.point.position));
      });
      qInfo("%d people visit %.0f%% of %.0f m²", people,
            100.0 * static_cast<double>(covered) / ground.size(), ground.squareMetres());
      VERIFY_BETWEEN(static_cast<double>(covered) / ground.size(), 0.8, 1);
      VERIFY_BETWEEN(playback.world().livingCount(), 0.85 * people, people + 2);
      QCOMPARE(playback.log()->findings.empty() ? "" : playback.log()->findings.front().message,
               "");
    }
  }

  void streetsGetLanesAndClosedGroundIsLeftOut() {
    TestLevel town = TestLevel::plaza(
        R"("yard": {"type": "Volume", "effect": "blocker", "position": [25, 1, 15], "size": [10, 2, 10]})");
    town.addBlock({-12, 0, -20}, {12, 9, -2.5F}).addBlock({-12, 0, 2.5F}, {12, 9, 20});
    const Survey survey = *surveyGround(town.compile(), 1);
    QVERIFY(std::ranges::any_of(survey.streets, [](const Survey::Street& street) {
      return street.width > 2.5F && street.width < 5 &&
             std::ranges::any_of(street.points, [](Vec3 point) {
               return std::abs(point.x) < 13 && std::abs(point.z) < 1;
             });
    }));
    QCOMPARE(populated(town, survey, 100).compile().problems.size(), 0U);
  }

  void aLevelWithNoGroundIsRefused() {
    VERIFY_CONTAINS(surveyGround(TestLevel().compile(), 1).error().message, "too little ground");
  }
};

THRONG_SUITE(PopulateTest);

}  // namespace throng::test

#include "populate_test.moc"
