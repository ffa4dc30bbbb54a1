#include "editor/viewport/fitting.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

float missBy(const EditorDriver& editor, const Id& id, Vec3 expected) {
  return glm::distance(positionOf(editor.session.level(), id), expected);
}

}  // namespace

class ViewportTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aDraggedMarkerSticksToTheFloorInOneStep() {
    EditorDriver editor(terrace());
    editor.drag(editor.pixelOf({-12, 0, 8}), editor.pixelOf({6, 1, -4}));
    VERIFY_BETWEEN(missBy(editor, "a", {6, 1, -4}), 0, 0.15);
    QCOMPARE(positionOf(editor.session.level(), "a").y, 1.0F);
    editor.press("Ctrl+Z");
    QCOMPARE(missBy(editor, "a", {-12, 0, 8}), 0.0F);
    QVERIFY(!editor.session.document().canUndo());
  }

  void escapeCancelsADrag() {
    EditorDriver editor(terrace());
    editor.drag(editor.pixelOf({-12, 0, 8}), editor.pixelOf({0, 0, 0}), false);
    VERIFY_BETWEEN(missBy(editor, "a", {0, 0, 0}), 0, 0.15);
    editor.press("Del");
    editor.press("Esc");
    QTest::mouseRelease(&editor.window.viewport(), Qt::LeftButton);
    QCOMPARE(missBy(editor, "a", {-12, 0, 8}), 0.0F);
    QVERIFY(!editor.session.document().isModified());
  }

  void geometryMovesOnlyOnceItIsSelected() {
    EditorDriver editor(terrace());
    const QPoint from = editor.pixelOf({4, 1, -6});
    const QPoint to = editor.pixelOf({0, 1, -3});
    editor.drag(from, to);
    QVERIFY(!editor.session.document().isModified());
    editor.click({6, 1, -4});
    editor.drag(from, to);
    VERIFY_BETWEEN(missBy(editor, "terrace", {2, 0.5F, -1}), 0, 0.15);
  }

  void aBoxSelectsAndTheShortcutsUnlinkAndDelete() {
    EditorDriver editor(terrace());
    editor.drag(editor.pixelOf({-12, 0, 8}) - QPoint(14, 14),
                editor.pixelOf({12, 0, 8}) + QPoint(14, 14));
    QVERIFY(editor.session.isSelected("a") && editor.session.isSelected("b") &&
            !editor.session.isSelected("c"));
    editor.press("Ctrl+Shift+U");
    QCOMPARE(editor.notice(), "Removed 2 connections.");
    editor.press("Del");
    QCOMPARE(editor.session.level().withRole(role::destination), Ids({"c"}));
    QCOMPARE(editor.session.selection(), Ids());
  }

  void anEmptyLevelCanBeBlockedOutAndPlayed() {
    EditorDriver editor;
    editor.press("6");
    editor.click({0, 0, 0});
    editor.press("2");
    editor.click({6, 0, 0});
    editor.press("5");
    editor.click({-6, 0, 0});
    editor.settle();
    QTreeWidgetItem* problem = editor.find<QTreeWidget>("Problems")->topLevelItem(0);
    QCOMPARE(problem->text(2).trimmed(), "Make it an exit");
    clickRow(problem, 2);
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->problems.size(), 0U);
    editor.press(".");
    editor.settle();
    QCOMPARE(editor.session.preview().frame().agents.at(0).activity, Activity::Walking);
  }

  void theWheelZoomsToTheCursor() {
    EditorDriver editor(terrace());
    Viewport& viewport = editor.window.viewport();
    const Vec3 spot(8, 0, 5);
    const QPoint pixel = editor.pixelOf(spot);
    const float before = glm::distance(viewport.camera().eye(), spot);
    QWheelEvent wheel(pixel, viewport.mapToGlobal(pixel), {}, {0, 360}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&viewport, &wheel);
    VERIFY_BETWEEN(glm::distance(viewport.camera().eye(), spot) / before, 0.4, 0.8);
    VERIFY_BETWEEN((editor.pixelOf(spot) - pixel).manhattanLength(), 0, 3);
  }

  void anEditCatchesUpToTheSameMomentAndResetGoesBack() {
    EditorDriver editor(terrace());
    const Frame& frame = editor.session.preview().frame();
    editor.session.preview().seek(12);
    editor.settle();
    editor.type("seed", "2");
    editor.settle();
    QCOMPARE(frame.hash, Run(terrace().set("", R"("seed": 2)")).until(12).world.hash());
    editor.press("Ctrl+R");
    editor.settle();
    QCOMPARE(frame.tick, 0);
    QCOMPARE(frame.agents.size(), 0U);
  }

  void theMouseAndKeysFlyOrbitAndPan() {
    EditorDriver editor(terrace());
    Viewport* viewport = &editor.window.viewport();
    const Camera start = viewport->camera();
    const Camera& now = viewport->camera();
    dragIn(viewport, {{100, 100}, {180, 100}}, Qt::AltModifier);
    QCOMPARE(std::pair(now.yaw, now.pivot), std::pair(start.yaw - 20, start.pivot));
    const QPoint spot = editor.pixelOf({0, 0, 0});
    dragIn(viewport, {spot, spot + QPoint(40, 30)}, {}, Qt::MiddleButton);
    VERIFY_BETWEEN((editor.pixelOf({0, 0, 0}) - spot - QPoint(40, 30)).manhattanLength(), 0, 2);
    const Vec3 eye = now.eye();
    QTest::mousePress(viewport, Qt::RightButton);
    QTest::keyPress(viewport, Qt::Key_E);
    QTRY_VERIFY(now.eye().y > eye.y + 1);
    QTest::mouseRelease(viewport, Qt::RightButton);
    VERIFY_BETWEEN(glm::distance(flat(now.eye()), flat(eye)), 0, 0.001);
    QVERIFY(editor.window.findChild<QAction*>("Move")->isChecked());
  }

  void aLevelOpensFillingTheView() {
    Camera camera;
    const Bounds bounds{{-30, 0, -20}, {30, 2, 20}};
    fillView(camera, bounds);
    QPolygonF outline;
    for (unsigned corner = 0; corner < 8; ++corner) {
      outline << *camera.project(bounds.corner(corner));
    }
    QVERIFY(QRectF(QPointF(), camera.size).contains(outline.boundingRect()));
    VERIFY_BETWEEN(outline.boundingRect().width() / camera.size.width(), 0.9, 1);
    VERIFY_NEAR(camera.pivot.y, 1, 0.001);
  }

  void orthographicViewsKeepTheirScaleAndCanBeWorkedIn() {
    EditorDriver editor(terrace());
    editor.press("Alt+2");
    editor.press("Shift+F");
    QCOMPARE(editor.pixelOf({6, 9, -4}), editor.pixelOf({6, 0, -4}));
    QVERIFY(editor.pixelOf({1, 0, -1}).x() > editor.pixelOf({0, 0, 0}).x());
    editor.dragBetween({-12, 0, 8}, {5, 0, -5});
    QCOMPARE(positionOf(editor.session.level(), "a"), Vec3(5, 1, -5));
    editor.press("Alt+3");
    editor.press("F");
    editor.click({8, 0.5F, 0});
    editor.dragBetween({4.5F, 0.5F, 0}, {4.5F, 2.5F, 0});
    QCOMPARE(positionOf(editor.session.level(), "terrace"), Vec3(6, 2.5F, -4));
    editor.press("Alt+4");
    editor.press("Shift+F");
    QCOMPARE(editor.pixelOf({9, 1, 2}), editor.pixelOf({-9, 1, 2}));
    editor.press("Alt+1");
    QCOMPARE(editor.window.viewport().camera().pitch, Camera().pitch);
  }

  void whatIsAboveTheCeilingIsNeitherDrawnNorClicked() {
    EditorDriver editor(terrace().add(
        R"("roof": {"type": "Block", "position": [0, 4, 0], "size": [60, 0.2, 40], "color": "#ff0000"})"));
    const auto redness = [&] {
      const QColor color =
          editor.window.viewport().grab().toImage().pixelColor(editor.pixelOf({-5, 0, 0}));
      return color.red() - color.green();
    };
    editor.press("N");
    VERIFY_BETWEEN(redness(), 150, 255);
    editor.press("X");
    VERIFY_BETWEEN(redness(), -20, 20);
    editor.click({-5, 0, 0});
    QCOMPARE(editor.session.selection(), Ids({"floor"}));
  }

  void theViewStaysLiveAfterGoingToAnotherSizeAndBack() {
    EditorDriver editor(terrace().set("floor", R"("color": "#ff0000")"));
    Viewport& viewport = editor.window.viewport();
    const auto showsTheFloor = [&] {
      const QColor color = viewport.grab().toImage().pixelColor(editor.pixelOf({0, 0, 0}));
      return color.red() > color.green() + 50;
    };
    editor.press("N");
    for (const bool isFloorShown : {false, true, false}) {
      for (const int change : {-20, 20}) {
        const int wanted = viewport.width() + change;
        editor.window.resize(editor.window.size() + QSize(change, 0));
        QTRY_COMPARE(viewport.width(), wanted);
        QCOMPARE(showsTheFloor(), !isFloorShown);
      }
      editor.press("Space");
      viewport.setCeiling(isFloorShown ? 10 : -10);
      QCOMPARE(showsTheFloor(), isFloorShown);
    }
  }

  void aLevelOpensInTheUsualView() {
    EditorDriver editor(terrace());
    const Camera usual = editor.window.viewport().camera();
    editor.press("X");
    editor.press("Alt+3");
    editor.session.document().replace(terrace().level);
    editor.settle();
    QVERIFY(editor.window.viewport().camera() == usual);
  }

  void aPlaceUnderAFloorIsUncovered() {
    EditorDriver editor(terrace().add(
        R"("deck": {"type": "Block", "position": [-15, 4, 0], "size": [30, 0.2, 40]})"));
    const auto ceilingAfterShowing = [&](Vec3 place) {
      editor.session.showMoment(0, place);
      return editor.window.viewport().camera().ceiling.value_or(-1);
    };
    QCOMPARE(ceilingAfterShowing({20, 0, 0}), -1.0F);
    QCOMPARE(ceilingAfterShowing({-15, 0, 0}), headroom);
    QCOMPARE(ceilingAfterShowing({-15, 4.1F, 0}), 4.1F + headroom);
  }

  void linksFollowTheRouteAndShowTheirShares() {
    EditorDriver editor(terrace()
                            .set("terrace", R"("position": [0, 0.5, 8])")
                            .set("a", R"("nextDestinations": ["b", "c"])")
                            .set("c", R"("frequency": 3)"));
    editor.clickInOutliner("a");
    editor.window.viewport().grab().toImage();
    const auto& labels = editor.window.viewport().scene().labels();
    QCOMPARE(labels.at(0).text + labels.at(1).text, "25%75%");
    VERIFY_BETWEEN(std::abs(labels[0].position.z - 8), 2, 3.5);
  }
};

THRONG_WINDOW_SUITE(ViewportTest);

}  // namespace throng::test

#include "viewport_test.moc"
