#include <QPushButton>

#include "editor/panels/run/timeline.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

void scrubTo(EditorDriver& editor, double seconds) {
  auto* timeline = editor.find<Timeline>("timeline");
  dragIn(timeline, {timeline->pixelOf(1), timeline->pixelOf(seconds)});
  editor.settle();
}

QImage pictureOf(EditorDriver& editor) {
  editor.settle();
  return editor.window.viewport().grab().toImage();
}

}  // namespace

class PreviewTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theTimelineScrubsBothWaysAndANewSeedIsOneKey() {
    const TestLevel level = thoroughfare(1, 6);
    EditorDriver editor(level);
    const Frame& frame = editor.session.preview().frame();
    for (const double seconds : {50.0, 12.0}) {
      scrubTo(editor, seconds);
      VERIFY_NEAR(frame.seconds, seconds, 0.3);
      QCOMPARE(frame.hash, Run(level).until(frame.seconds).world.hash());
    }
    const Tick tick = frame.tick;
    editor.press(",");
    editor.press("Shift+N");
    editor.settle();
    QCOMPARE(frame.tick, tick - 1);
    QCOMPARE(frame.hash, Run(level, {.seed = editor.session.preview().scenario().seed})
                             .until(frame.seconds)
                             .world.hash());
    editor.pick(editor.find<QWidget>("speed"), "Fastest");
    editor.press("Space");
    QTRY_VERIFY_WITH_TIMEOUT(frame.seconds > 300, 120000);
  }

  void aJamIsFoundAndItsCureIsReadAgainstTheBaseline() {
    EditorDriver editor(thoroughfare(3, 0.9));
    const Frame& frame = editor.session.preview().frame();
    scrubTo(editor, 60);
    const Finding jam = frame.log->findings.at(0);
    auto* timeline = editor.find<Timeline>("timeline");
    QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->pixelOf(jam.time) - QPoint(0, 8));
    editor.settle();
    QCOMPARE(frame.seconds, jam.time);
    VERIFY_BETWEEN(glm::length(editor.window.viewport().camera().pivot), 0, 2);

    editor.press("Alt+2");
    editor.press("Shift+L");
    editor.dragBetween({1, 0, -3.5F}, {1, 0, 3.5F});
    scrubTo(editor, 60);
    editor.press("B");
    editor.clickInOutliner("south");
    editor.type("position", "12.5", 2);
    editor.clickInOutliner("Flow line 1");
    editor.settle();
    QVERIFY(frame.log->findings.empty() && !frame.baseline->log->findings.empty());
    QCOMPARE(frame.baseline->tick, frame.tick);
    editor.press("Ctrl+6");
    const auto means = QRegularExpression(R"(mean (\d+).*Baseline: mean (\d+))")
                           .match(editor.find<QLabel>("summary")->text());
    VERIFY_BETWEEN(means.captured(1).toDouble() / means.captured(2).toDouble(), 1.3, 2.5);
    editor.answer("Ctrl+N", {"Discard"});
    QVERIFY(!frame.baseline);
  }

  void aClickedPersonTellsItsStoryAndIsFollowed() {
    EditorDriver editor(stroll().set("goal", R"("name": "<b>Kiosk")"));
    const Frame& frame = editor.session.preview().frame();
    scrubTo(editor, 6);
    editor.click(frame.agents.at(0).position + Vec3(0, 1, 0));
    editor.settle();
    VERIFY_CONTAINS(editor.find<QLabel>("account")->text().toStdString(),
                    "Walking to <b>Kiosk at 1.3 m/s.\nPlaying walk 100%.");
    VERIFY_CONTAINS(editor.find<QLabel>("story")->text().toStdString(),
                    "Chose &lt;b&gt;Kiosk (100%).");
    QVERIFY(editor.find<QLabel>("story")->isVisible() && !frame.route.empty());
    editor.press("Shift+T");
    scrubTo(editor, 9);
    VERIFY_BETWEEN(glm::distance(editor.window.viewport().camera().eye(),
                                 frame.agents[0].position + Vec3(0, 1.6F, 0)),
                   0, 0.45);
    editor.clickInOutliner("<b>Kiosk");
    scrubTo(editor, 30);
    VERIFY_CONTAINS(editor.find<QLabel>("visits")->text().toStdString(),
                    "1 have reached it, 2 a minute.");
  }

  void eachOverlayChangesThePicture() {
    EditorDriver editor(thoroughfare(3, 0.9));
    scrubTo(editor, 40);
    for (const char* name :
         {"Colour by archetype", "Colour by state", "Colour by destination", "Colour by speed",
          "Heat map of density", "Heat map of speed", "Heat map of waiting", "Labels over heads",
          "Trails", "Traffic on connections", "Statistics"}) {
      const QImage before = pictureOf(editor);
      editor.command(name);
      QVERIFY2(pictureOf(editor) != before, name);
    }
  }

  void aWalkAndAPanicAreRecordedAndRewind() {
    EditorDriver editor(withPanic(thoroughfare(2, 6), 1000, {}));
    Viewport* viewport = &editor.window.viewport();
    const Frame& frame = editor.session.preview().frame();
    scrubTo(editor, 8);
    moveMouse(viewport, editor.pixelOf({-10, 0, 0}), Qt::NoButton);
    editor.press("P");
    editor.press("Shift+W");
    editor.click({-6, 0, 4});
    QTest::keyPress(viewport, Qt::Key_Shift);
    QTest::keyPress(viewport, Qt::Key_W);
    QTRY_VERIFY_WITH_TIMEOUT(
        !frame.players.empty() && glm::distance(frame.players[0].position, Vec3(-6, 0, 4)) > 5,
        60000);
    editor.press("Space");
    editor.settle();
    QVERIFY(std::ranges::any_of(frame.agents, &AgentView::isPanicked));
    const auto [seconds, hash] = std::pair(frame.seconds, frame.hash);
    scrubTo(editor, 3);
    editor.press("Esc");
    QVERIFY(frame.players.empty());
    editor.session.preview().seek(seconds);
    editor.settle();
    QCOMPARE(frame.hash, hash);
    editor.command("save the walk");
    VERIFY_BETWEEN(editor.valueOf("Player 1", "path").list().size(), 2, 10);
  }

  void aSavedWalkKeepsItsCornersAndItsEnd() {
    EditorDriver editor(terrace());
    for (int step = 0; step <= 10; ++step) {
      const Vec3 position = Vec3(std::min(step, 6), 0, std::max(step - 6, 0)) * 0.25F;
      editor.session.preview().post(input::SetPlayers{{{.position = position}}}, step * 0.2);
    }
    editor.command("save the walk");
    QCOMPARE(editor.valueOf("Player 1", "path"), json("[[0, 0, 0], [1.5, 0, 0], [1.5, 0, 1]]"));
  }

  void theCameraBehindThePlayerStaysInFrontOfAWall() {
    EditorDriver editor(
        terrace().add(R"("wall": {"type": "Block", "position": [0, 3, 2], "size": [9, 6, 1]})"));
    editor.press("Alt+2");
    editor.press("Shift+W");
    editor.click({0, 0, 0});
    for (int view = 0; view < 2; ++view) {
      QTest::keyClick(&editor.window.viewport(), Qt::Key_V);
      VERIFY_BETWEEN(editor.window.viewport().camera().eye().z, -0.6, 1.5);
    }
  }

  void aBaselineHasGhostsOnlyWhereTheRunsDiffer() {
    EditorDriver editor(thoroughfare(2, 6));
    scrubTo(editor, 8);
    const QImage alone = pictureOf(editor);
    editor.press("B");
    QCOMPARE(pictureOf(editor), alone);
    editor.press("Shift+N");
    const QImage haunted = pictureOf(editor);
    editor.press("B");
    QVERIFY(pictureOf(editor) != haunted);
  }

  void aFailedCheckOpensAtItsSeedAndMoment() {
    EditorDriver editor(thoroughfare(3, 0.9));
    editor.press("Ctrl+7");
    QTest::mouseClick(editor.find<QWidget>("Add a check"), Qt::LeftButton);
    editor.type("seconds", "40");
    QTest::mouseClick(editor.find<QWidget>("Run"), Qt::LeftButton);
    const auto* results = editor.find<QWidget>("Checks")->findChild<QTreeWidget*>();
    QTRY_COMPARE_WITH_TIMEOUT(results->topLevelItemCount(), 1, 120000);
    QCOMPARE(results->topLevelItem(0)->text(0), "Check 1: failed with 10 of 10 seeds");
    clickRow(results->topLevelItem(0)->child(3));
    editor.settle();
    const Frame& frame = editor.session.preview().frame();
    QCOMPARE(editor.session.preview().scenario().seed.value(), 4U);
    QCOMPARE(frame.log->findings.at(0).time, frame.seconds);
  }

  void cancellingTheBuildStopsTheChecksThatWaitForIt() {
    EditorDriver editor(stroll().add(R"("check": {"type": "Check"})"));
    editor.press("Ctrl+7");
    auto* run = editor.find<QPushButton>("Run");
    QTest::mouseClick(run, Qt::LeftButton);
    QCOMPARE(run->text(), "Stop");
    editor.cancelWork();
    QCOMPARE(run->text(), "Run");
  }

  void anOldFrameKeepsItsOwnCharacters() {
    EditorDriver editor(stroll()
                            .add(R"("hero": {"type": "Character", "name": "Hero", "height": 1.6})")
                            .set("person", R"("character": "hero")"));
    editor.clickInOutliner("Hero");
    editor.session.preview().seek(5);
    const auto drawnSkin = [&] {
      editor.window.viewport().grab().toImage();
      SkinPtr skin;
      for (const auto& batch :
           editor.window.viewport().scene().crowdRenderer().instanceBatches().batches) {
        skin = batch.figures.empty() ? skin : batch.skin;
      }
      return skin;
    };
    editor.settle();
    const SkinPtr before = drawnSkin();
    SkinPtr whileCatchingUp;
    const QObject listener;
    connect(&editor.session.builds(), &BuildService::built, &listener,
            [&] { whileCatchingUp = drawnSkin(); });
    editor.type("height", "2");
    editor.settle();
    QVERIFY(before && whileCatchingUp == before);
    QVERIFY(drawnSkin() != before);
  }
};

THRONG_WINDOW_SUITE(PreviewTest);

}  // namespace throng::test

#include "preview_test.moc"
