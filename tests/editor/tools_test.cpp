#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

Ids linksOf(const EditorDriver& editor, const std::string& name) {
  Ids names = targetsOf(editor.session.level(), editor.idOf(name), "nextDestinations");
  for (Id& id : names) {
    id = editor.session.level().nameOf(id);
  }
  return names;
}

}  // namespace

class ToolsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aChainIsClickedOutAndClosed() {
    EditorDriver editor(terrace());
    editor.press("C");
    editor.click({0, 0, -12});
    editor.click({-8, 0, -6});
    editor.click({-4, 0, 2}, Qt::ShiftModifier);
    editor.click({0, 0, -12});
    editor.press("Esc");
    editor.click({0, 0, 6});
    QCOMPARE(linksOf(editor, "c"), Ids({"Destination 1"}));
    QCOMPARE(linksOf(editor, "Destination 1"), Ids({"Destination 2"}));
    QCOMPARE(linksOf(editor, "Destination 2"), Ids({"Destination 1", "c"}));
  }

  void aDragLinksAndUnlinks() {
    EditorDriver editor(terrace());
    editor.press("L");
    editor.dragBetween({0, 0, -12}, {13, 0, 9});
    QCOMPARE(linksOf(editor, "c"), Ids({"b"}));
    editor.dragBetween({-12, 0, 8}, {12, 0, 8}, Qt::ControlModifier);
    QCOMPARE(linksOf(editor, "a"), Ids());
    editor.drag(editor.pixelOf({-12, 0, 8}), editor.pixelOf({0, 0, -12}), false);
    editor.press("Esc");
    QTest::mouseRelease(&editor.window.viewport(), Qt::LeftButton, {}, editor.pixelOf({0, 0, -12}));
    QCOMPARE(linksOf(editor, "a"), Ids());
  }

  void aStrokeBecomesAnEvenQueue() {
    EditorDriver editor(terrace());
    const auto queue = [&] { return queueOf(editor.session.level(), "b"); };
    const auto spotOf = [&](const Id& id) { return positionOf(editor.session.level(), id); };
    editor.press("4");
    editor.stroke(
        {editor.pixelOf({12, 0, 8}), editor.pixelOf({6, 0, 8}), editor.pixelOf({6, 0, 4})});
    QCOMPARE(editor.valueOf("b", "capacity"), Value(1));
    VERIFY_BETWEEN(queue().size(), 9, 10);
    const std::size_t before = queue().size();
    editor.dragBetween(spotOf(queue().back()), spotOf(queue().back()) - Vec3(2, 0, 0));
    QCOMPARE(queue().size(), before + 2);
    for (std::size_t index = 1; index < queue().size(); ++index) {
      VERIFY_NEAR(glm::distance(spotOf(queue()[index - 1]), spotOf(queue()[index])), 0.8, 0.005);
    }
    editor.dragBetween({12, 0, 8}, {12, 0, 3.5F});
    QCOMPARE(editor.session.level().withRole(role::queuePoint).size(), 3U);
  }

  void boxesAreDraggedOutAndSlopesMeetTheirFloor() {
    EditorDriver editor(terrace());
    editor.press("6");
    editor.dragBetween({-8, 0, -2}, {-4, 0, 1});
    moveMouse(&editor.window.viewport(), editor.pixelOf({-4, 1.5F, 1}), Qt::NoButton);
    editor.click({-4, 1.5F, 1});
    QCOMPARE(editor.valueOf("Block 1", "size"), json("[4, 2.5, 3]"));
    QCOMPARE(editor.valueOf("Block 1", "position"), json("[-6, 1.25, -0.5]"));

    for (const auto& [key, name] : {std::pair("Shift+S", "Stairs 1"), {"Shift+R", "Ramp 1"}}) {
      editor.press(key);
      editor.dragBetween({0, 0, -6}, {2.5F, 0, -2});
      QCOMPARE(editor.valueOf(name, "size"), json("[4, 1, 3]"));
      editor.settle();
      const NavMesh& navMesh = *editor.session.builds().latest()->navMesh;
      QVERIFY(navMesh.graph().connects(navMesh.snap({-12, 0, 8}), navMesh.snap({6, 1, -4})));
      editor.press("Ctrl+Z");
    }

    editor.press("7");
    editor.dragBetween({0, 0, 4}, {0, 0, 9});
    QCOMPARE(editor.valueOf("Volume 1", "size"), json("[0.2, 3, 5]"));
  }

  void theSetupsMakeACrowdOnceTheyAreChained() {
    EditorDriver editor(TestLevel::plaza());
    const std::map<QString, Vec3> spots = {{"Entrance", {-20, 0, 0}},
                                           {"Kiosk", {-8, 0, -8}},
                                           {"Viewpoint", {6, 0, 0}},
                                           {"Exit", {20, 0, 0}}};
    for (const auto& [name, spot] : spots) {
      editor.dropFromShelf(name, spot);
    }
    editor.press("C");
    for (const char* name : {"Entrance 1", "Kiosk 1", "Viewpoint 1", "Exit 1"}) {
      editor.click(editor.valueOf(name, "position").vector());
    }
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->problems.at(0).code, "overloaded");
    editor.clickInOutliner("Spawner 1");
    editor.type("spawnRate", "0.13");
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->problems.size(), 0U);
    TestLevel level;
    level.level = editor.session.level();
    QVERIFY(Run(level).until(120).count(EventKind::Reached, editor.idOf("Exit 1")) > 3);
  }

  void whatIsHiddenOrLockedIsLeftAlone() {
    EditorDriver editor(terrace());
    clickRow(editor.rowOf("terrace"), 1);
    editor.click({6, 1, -4});
    QCOMPARE(editor.session.selection(), Ids({"floor"}));
    editor.press("Shift+H");
    clickRow(editor.rowOf("c"), 2);
    editor.press("Esc");
    editor.dragBetween({0, 0, -12}, {0, 0, -8});
    editor.clickInOutliner("c");
    editor.press("Del");
    QCOMPARE(editor.valueOf("c", "position"), json("[0, 0, -12]"));
    editor.click({6, 1, -4});
    QCOMPARE(editor.session.selection(), Ids({"terrace"}));
    editor.press("H");
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->packBytes, terrace().compile().packBytes);
  }

  void aKioskStaysInOnePiece() {
    EditorDriver editor(terrace());
    editor.command("Kiosk");
    editor.click({-4, 0, -4});
    editor.press("Esc");
    editor.press("Esc");
    editor.dragBetween({-4, 0, -4}, {-6, 0, -4});
    QCOMPARE(editor.valueOf("Kiosk 1/Kiosk queue 6", "position").vector().x, -6.0F);
    editor.press("Ctrl+D");
    QCOMPARE(queueOf(editor.session.level(), editor.idOf("Kiosk 2")).size(), 6U);
    editor.clickInOutliner("Kiosk 2");
    editor.press("Del");
    QCOMPARE(editor.session.level().withRole(role::queuePoint).size(), 6U);
    editor.stroke({editor.pixelOf({-4, 0, -5}) - QPoint(90, 90),
                   editor.pixelOf({-4, 0, -5}) + QPoint(90, 90)});
    QVERIFY(editor.session.isSelected(editor.idOf("Kiosk 1/Counter")) &&
            !editor.session.isSelected("floor"));
  }
};

THRONG_WINDOW_SUITE(ToolsTest);

}  // namespace throng::test

#include "tools_test.moc"
