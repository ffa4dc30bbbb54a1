#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

TestLevel terrace() {
  return TestLevel::plaza(R"(
    "terrace": {"type": "Block", "position": [6, 0.5, -4], "size": [6, 1, 6]},
    "a": {"type": "Destination", "position": [-12, 0, 8], "nextDestinations": ["b"]},
    "b": {"type": "Destination", "position": [12, 0, 8], "nextDestinations": ["a"]},
    "c": {"type": "Destination", "position": [0, 0, -12]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["a"], "spawnNum": 20})");
}

float missBy(const EditorDriver& editor, const Id& id, Vec3 expected) {
  return glm::distance(positionOf(editor.session.level(), id), expected);
}

}  // namespace

class ViewportTest : public QObject {
  Q_OBJECT

 public:
  static void initMain() { EditorDriver::prepare(); }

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
    const QPoint from = editor.pixelOf({6, 1, -4});
    const QPoint to = editor.pixelOf({2, 1, -1});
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
    QCOMPARE(editor.notice(), "Removed 2 links.");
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
};

}  // namespace throng::test

QTEST_MAIN(throng::test::ViewportTest)
#include "viewport_test.moc"
