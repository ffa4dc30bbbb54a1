#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/prefab_edits.h"
#include "model/geometry/raycast.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/prefab_studio.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

/// A "Till" with its "Counter", which people visit from "hub".
TestLevel oneStall() {
  return TestLevel::plaza(R"(
    "counter": {"type": "Block", "name": "Counter", "position": [-15, 0.5, -1.5], "size": [2, 1, 1]},
    "till": {"type": "Destination", "name": "Till", "position": [-15, 0, 0], "dwellTime": [2, 2],
             "nextDestinations": ["hub"]},
    "hub": {"type": "Destination", "position": [0, 0, 12], "nextDestinations": ["till"]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["hub"], "spawnNum": 12})");
}

void lookDown(EditorDriver& editor) {
  editor.window.viewport().lookAt(Vec3(0), 36, 0, 60);
}

float distanceOf(const EditorDriver& editor, const std::string& name, Vec3 expected) {
  return glm::distance(editor.valueOf(name, "position").vector(), expected);
}

}  // namespace

class StallsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void sixStallsAreBuiltOnceAndChangedTogether() {
    const Scratch scratch;
    EditorDriver editor(oneStall());
    lookDown(editor);
    editor.clickInOutliner("Counter");
    editor.clickInOutliner("Till", Qt::ControlModifier);
    editor.answer("Ctrl+Shift+G", {"Stall"});
    editor.answer([&] { editor.command("copies along a line"); }, {"6"});
    editor.click({15, 0, -0.75F});
    QCOMPARE(targetsOf(editor.session.level(), "hub", "nextDestinations").size(), 6U);
    VERIFY_BETWEEN(distanceOf(editor, "Stall 3/Till", {-3, 0, 0}), 0, 0.5);

    const Vec3 till = editor.valueOf("Stall 2/Till", "position").vector();
    editor.dragBetween(till, till + Vec3(0, 0, -6));
    VERIFY_BETWEEN(distanceOf(editor, "Stall 2/Counter", till + Vec3(0, 0.5F, -7.5F)), 0, 0.2);

    const Vec3 fourth = editor.valueOf("Stall 4/Till", "position").vector();
    editor.clickInOutliner("Stall 4");
    editor.click(editor.valueOf("Stall 4/Counter", "position").vector() + Vec3(-0.8F, 0.5F, 0));
    editor.click(fourth);
    editor.type("dwellTime", "9", 1);
    QCOMPARE(editor.valueOf("Stall 4/Till", "dwellTime"), Value(Value::List{2, 9}));
    QCOMPARE(editor.valueOf("Stall 5/Till", "dwellTime"), Value(Value::List{2, 2}));

    editor.press("Ctrl+Return");
    QCOMPARE(editor.find<QLabel>("open prefab")->text(), "Editing 6 copies of Stall");
    editor.dropFromShelf("Bench", fourth + Vec3(2.5F, 0, 3));
    editor.press("Ctrl+Return");
    editor.answer("Ctrl+S", {scratch.path("market.throng")});
    QVERIFY(editor.session.builds().latest()->problems.empty());
    const Level level = loadLevel(scratch.path("market.throng"))->level;
    QCOMPARE(level.withRole(role::prefab).size(), 12U);
    QCOMPARE(targetsOf(level, "hub", "nextDestinations").size(), 12U);
    QCOMPARE(effectiveValue(level, editor.idOf("Stall 4/Till"), "dwellTime"),
             Value(Value::List{2, 9}));
  }

  void duplicatingAgainRepeatsTheMove() {
    EditorDriver editor(oneStall());
    editor.clickInOutliner("Till");
    editor.press("Ctrl+D");
    editor.type("position", "-15+4", 0);
    editor.type("position", "0", 2);
    editor.press("Ctrl+D");
    editor.press("Ctrl+D");
    QCOMPARE(distanceOf(editor, "Till 4", {-3, 0, 0}), 0.0F);
  }

  void copiesInARingFaceAsTheFirstDoes() {
    EditorDriver editor(oneStall());
    lookDown(editor);
    editor.clickInOutliner("Till");
    editor.answer([&] { editor.command("copies in a ring"); }, {"4"});
    Viewport& viewport = editor.window.viewport();
    const QRect round(editor.pixelOf({-5, 0, 0}) - QPoint(12, 12), QSize(24, 24));
    const QImage bare = viewport.grab().copy(round).toImage();
    moveMouse(&viewport, editor.pixelOf({-10, 0, 0}), Qt::NoButton);
    QVERIFY2(viewport.grab().copy(round).toImage() != bare, "Nothing marks where a copy would go");
    editor.click({-10, 0, 0});
    VERIFY_BETWEEN(distanceOf(editor, "Till 3", {-5, 0, 0}), 0, 0.3);
    QCOMPARE(std::abs(editor.valueOf("Till 3", "rotation").vector().y), 180.0F);
  }

  void copiesAndTheirQueuesRestOnSlopingGround() {
    EditorDriver editor(oneStall().add(R"("hill": {"type": "Block", "shape": "ramp",
      "position": [0, 3, -12], "size": [40, 6, 16]})"));
    editor.window.viewport().lookAt({0, 0, -6}, 36, 0, 60);
    const auto heightOf = [&](const std::string& name) {
      const Vec3 spot = editor.valueOf(name, "position").vector();
      return spot.y -
             castRay(editor.session.geometryInstances(), {spot + Vec3(0, 9, 0)})->position.y;
    };
    editor.dropFromShelf("Kiosk", {8, 3, -12});
    VERIFY_NEAR(heightOf("Kiosk 1/Kiosk queue 6"), 0, 0.4);
    QVERIFY(editor.window.findChild<QAction*>("Select")->isChecked());
    editor.clickInOutliner("Till");
    editor.answer([&] { editor.command("copies along a line"); }, {"5"});
    editor.click({-5, 3, -12});
    for (const char* name : {"Till 2", "Till 3", "Till 4", "Till 5"}) {
      VERIFY_NEAR(heightOf(name), 0, 0.01);
    }
  }

  void oneCopyGivenItsLostFileMendsThemAll() {
    PrefabStudio studio;
    QVERIFY(QFile::rename(studio.scratch.path("parts/stall.throngprefab"),
                          studio.scratch.path("new.throngprefab")));
    EditorDriver editor;
    QVERIFY(editor.window.files().open(studio.scratch.path("level.throng")));
    editor.clickInOutliner("Stall 1");
    editor.type("file", "new.throngprefab");
    QVERIFY(editor.session.level().object("b/till"));
  }

  void aPrefabWithASetUpsNameIsNotTakenForIt() {
    EditorDriver editor(oneStall());
    lookDown(editor);
    editor.clickInOutliner("Till");
    editor.answer("Ctrl+Shift+G", {"Bench"});
    VERIFY_CONTAINS(editor.find<QLabel>("prefab")->text().toStdString(), "no overrides");
    editor.command("Bench");
    editor.click({5, 0, 0});
    QCOMPARE(editor.valueOf("Ready-made Bench 1/Bench", "slots").list().size(), 3U);
  }

  void whatIsAttachedIsListedUnderItsHolderAndFollowsIt() {
    EditorDriver editor(oneStall().set("till", R"("attachedTo": "counter")"));
    QCOMPARE(editor.rowOf("Till")->parent(), editor.rowOf("Counter"));
    editor.clickInOutliner("Counter");
    editor.type("position", "+=3", 0);
    QCOMPARE(distanceOf(editor, "Till", {-12, 0, 0}), 0.0F);
    editor.press("Del");
    QVERIFY(editor.rowOf("Till") != nullptr && !editor.rowOf("Till")->isHidden());
  }
};

THRONG_WINDOW_SUITE(StallsTest);

}  // namespace throng::test

#include "stalls_test.moc"
