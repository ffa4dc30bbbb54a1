#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

/// A share of the way out along one of the arms of a gizmo at `centre`.
Vec3 onGizmo(EditorDriver& editor, Vec3 centre, Vec3 arm) {
  return centre + arm * (78 * editor.window.viewport().camera().metresPerPixel(centre));
}

}  // namespace

class GizmoTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anArrowMovesAlongItsAxisOnTheGridUnlessCtrlIsHeld() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("c");
    const Vec3 arrow = onGizmo(editor, {0, 0, -12}, {0.8F, 0, 0});
    editor.dragBetween(arrow, arrow + Vec3(3.1F, 0, 0));
    QCOMPARE(editor.valueOf("c", "position"), json("[3, 0, -12]"));
    editor.press("Ctrl+Z");
    editor.dragBetween(arrow, arrow + Vec3(3.1F, 0, 0), Qt::ControlModifier);
    VERIFY_NEAR(editor.valueOf("c", "position").vector().x, 3.1, 0.06);
    editor.press("Ctrl+Z");
    editor.press("G");
    editor.dragBetween(arrow, arrow + Vec3(3.1F, 0, 0), Qt::ControlModifier);
    QCOMPARE(editor.valueOf("c", "position"), json("[3, 0, -12]"));
  }

  void aMarkerOnAnArrowClimbsOntoATerrace() {
    EditorDriver editor(terrace().set("c", R"("position": [6, 0, -12])"));
    editor.clickInOutliner("c");
    const Vec3 arrow = onGizmo(editor, {6, 0, -12}, {0, 0, 0.8F});
    editor.dragBetween(arrow, arrow + Vec3(0, 0, 8));
    QCOMPARE(editor.valueOf("c", "position"), json("[6, 1, -4]"));
  }

  void ringsTurnTheSelectionAboutItsMiddle() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("a");
    editor.clickInOutliner("b", Qt::ControlModifier);
    editor.press("E");
    editor.dragBetween(onGizmo(editor, {0, 0, 8}, {0, 0, 1}), {3, 0, 8.2F});
    QCOMPARE(editor.valueOf("a", "position"), json("[0, 0, 20]"));
    QCOMPARE(editor.valueOf("a", "rotation"), json("[0, 90, 0]"));

    editor.clickInOutliner("terrace");
    const Vec3 centre(6, 0.5F, -4);
    editor.dragBetween(onGizmo(editor, centre, {0.707F, 0.707F, 0}), centre + Vec3(0, 3, 0));
    QCOMPARE(editor.valueOf("terrace", "rotation"), json("[0, 0, 45]"));
  }

  void scalingKeepsABoxOnTheFloor() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("terrace");
    editor.press("R");
    editor.dragBetween(onGizmo(editor, {6, 0, -4}, {0, 1, 0}),
                       onGizmo(editor, {6, 0, -4}, {0, 2, 0}));
    QCOMPARE(editor.valueOf("terrace", "size"), json("[6, 2, 6]"));
    QCOMPARE(editor.valueOf("terrace", "position"), json("[6, 1, -4]"));
    const QPoint middle = editor.pixelOf({6, 0, -4});
    editor.stroke({middle, middle - QPoint(100, 0)});
    QCOMPARE(editor.valueOf("terrace", "size"), json("[3, 1, 3]"));
  }

  void handlesChangeARadiusAndOneFace() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("c");
    const Vec3 out = glm::normalize(Vec3(1, 0, 1));
    editor.dragBetween(Vec3(0, 0, -12) + out * 2.0F, Vec3(0, 0, -12) + out * 3.5F);
    QCOMPARE(editor.valueOf("c", "radius"), Value(3.5));
    editor.clickInOutliner("terrace");
    editor.dragBetween({3, 0.5F, -4}, {1, 0.5F, -4});
    QCOMPARE(editor.valueOf("terrace", "size"), json("[8, 1, 6]"));
    QCOMPARE(editor.valueOf("terrace", "position"), json("[5, 0.5, -4]"));
    QCOMPARE(editor.session.document().stepCount(), 2U);
  }

  void copiesKeepTheirLinksHereAndInAnotherLevel() {
    EditorDriver editor(terrace());
    for (const char* name : {"a", "b", "spawner"}) {
      editor.clickInOutliner(name, Qt::ControlModifier);
    }
    editor.press("Ctrl+C");
    editor.press("Ctrl+D");
    QCOMPARE(editor.valueOf("a 2", "nextDestinations").list().at(0), Value(editor.idOf("b 2")));
    QCOMPARE(editor.valueOf("spawner 2", "agentList"), Value("people"));

    editor.answer("Ctrl+N", {"Discard"});
    editor.press("6");
    editor.click({0, 0, 0});
    moveMouse(&editor.window.viewport(), editor.pixelOf({1, 0, 2}), Qt::NoButton);
    editor.press("Ctrl+V");
    editor.settle();
    QCOMPARE(editor.valueOf("a", "position"), json("[-11, 0, 2]"));
    QCOMPARE(editor.session.level().withRole(role::archetype), Ids({"person"}));
    QCOMPARE(editor.session.builds().latest()->problems.size(), 0U);
  }
};

THRONG_WINDOW_SUITE(GizmoTest);

}  // namespace throng::test

#include "gizmo_test.moc"
