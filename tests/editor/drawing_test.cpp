#include "editor/viewport/fitting.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/ground_scenes.h"

namespace throng::test {
namespace {

/// The plaza, with destinations at two corners so that the view takes in its middle.
TestLevel emptySquare() {
  return TestLevel::plaza(
      R"("a": {"type": "Destination", "position": [-14, 0, -12]}, "b": {"type": "Destination", "position": [14, 0, 12]})");
}

void pressPopulate(EditorDriver& editor) {
  editor.answer(
      [&] {
        editor.press("Ctrl+Shift+A");
        QVERIFY(QTest::qWaitFor([&] { return editor.session.preview().isPlaying(); }, 20000));
        editor.session.preview().setPlaying(false);
      },
      {"OK"});
}

}  // namespace

class DrawingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void oneDragFillsASquareAndAnotherClosesAYard() {
    EditorDriver editor(emptySquare());
    editor.press("Shift+A");
    editor.dragBetween({-10, 0, -8}, {10, 0, 8});
    editor.press("Shift+X");
    editor.dragBetween({0, 0, -10}, {12, 0, 10});
    const Frame& frame = editor.frameAt(30);
    QCOMPARE(frame.agents.size(), 20U);
    QVERIFY(std::ranges::all_of(frame.agents,
                                [](const AgentView& agent) { return agent.position.x < 0; }));
  }

  void aBrushAddsToAnAreaAndCutsAHoleInIt() {
    EditorDriver editor(emptySquare());
    editor.press("Shift+G");
    editor.dragBetween({-8, 0, 0}, {8, 0, 0});
    editor.dragBetween({0, 0, 0}, {0, 0, 8});
    editor.press("[");
    editor.press("[");
    editor.dragBetween({-0.5F, 0, 0}, {0.5F, 0, 0}, Qt::ShiftModifier);
    const auto area = resolve<Area>(editor.session.level(), editor.session.selection().at(0));
    const auto holds = [&](Vec2 point) {
      return encloses(area.points, point - flat(area.position));
    };
    QVERIFY(holds({-9, 1}) && holds({1, 9}) && !holds({6, 6}) && !holds({0, 0.5F}));
    QCOMPARE(editor.session.level().ofType(Area::typeName).size(), 1U);
  }

  void aBrushTakesALedgeOutOfTheNavMeshAndLeavesTheStreet() {
    EditorDriver editor(emptySquare().addBlock({-6, 0, -0.7F}, {6, 1, 0.7F}));
    editor.press("Shift+U");
    editor.dragBetween({-5.5F, 1, 0}, {5.5F, 1, 0});
    editor.settle();
    const NavMesh& navMesh = *editor.session.builds().latest()->navMesh;
    VERIFY_NEAR(navMesh.snap({0, 1, 0}).position.y, 0, 0.1);
    VERIFY_BETWEEN(glm::distance(navMesh.snap({0, 0, 1.05F}).position, Vec3(0, 0, 1.05F)), 0, 0.1);
  }

  void aLaneIsDrawnAndReshaped() {
    EditorDriver editor(emptySquare());
    editor.press("Shift+K");
    editor.dragBetween({-10, 0, 4}, {10, 0, 4});
    editor.press("Esc");
    editor.dragBetween({0, 0, 4}, {0, 0, -4});
    QCOMPARE(editor.valueOf("Lane 1", "points"), json("[[-10, 0, 4], [0, 0, -4], [10, 0, 4]]"));
    editor.dragBetween({0, 0, -4}, {10, 0, 4});
    QCOMPARE(editor.valueOf("Lane 1", "points"), json("[[-10, 0, 4], [10, 0, 4]]"));
  }

  void threeGesturesPutAPairOnPatrol() {
    EditorDriver editor(emptySquare());
    editor.press("Shift+O");
    editor.dragBetween({-10, 0, 4}, {10, 0, 4});
    editor.press("Shift+I");
    editor.click({-8, 0, 4});
    editor.click({-8, 0, 4});
    const Frame& frame = editor.frameAt(8);
    QCOMPARE(frame.agents.size(), 2U);
    VERIFY_BETWEEN(frame.agents[1].position.x, -1, 5);
  }

  void oneDragPlacesAVendorAndAnotherACart() {
    EditorDriver editor(emptySquare());
    editor.press("Shift+I");
    editor.dragBetween({0, 0, -5}, {3, 0, -5});
    editor.press("Shift+V");
    editor.dragBetween({-10, 0, 4}, {10, 0, 4});
    const Frame& frame = editor.frameAt(8);
    VERIFY_NEAR(frame.agents.at(0).yaw, 90, 1);
    VERIFY_BETWEEN(frame.vehicles.at(0).position.x, 0, 3);
  }

  void aStopKeepsItsPointWhenAnotherIsAdded() {
    EditorDriver editor(emptySquare().add(
        R"("beat": {"type": "Route", "name": "Beat", "mode": "once", "points": [[-10, 0, 4], [10, 0, 4]], "stops": [{"point": 1}]})"));
    editor.clickInOutliner("Beat");
    editor.dragBetween({0, 0, 4}, {0, 0, -4});
    QCOMPARE(editor.valueOf("Beat", "stops"), json(R"([{"point": 2}])"));
  }

  void populateShowsACrowdThatIsUnderARoof() {
    EditorDriver editor(TestLevel::plaza(
        R"("roof": {"type": "Block", "position": [0, 6, 0], "size": [90, 0.2, 70], "isWalkable": false})"));
    pressPopulate(editor);
    VERIFY_BETWEEN(editor.window.viewport().camera().ceiling.value_or(100), 2, 5);
  }

  void anOverviewCutsAtTheFloorThatShowsTheMostPlaces() {
    EditorDriver editor(TestLevel::plaza(
        R"("deck": {"type": "Block", "position": [0, 6, 0], "size": [90, 0.2, 70]})"));
    Camera camera;
    camera.size = {800, 600};
    const std::array places = {Vec3(-10, 0, 0), Vec3(0, 6.1F, 0), Vec3(10, 0, 0)};
    VERIFY_BETWEEN(overlook(camera, places, editor.session.geometryInstances()).value_or(100), 2,
                   5);
  }

  void populateIsOneStepToUndo() {
    EditorDriver editor(TestLevel::plaza());
    const std::size_t before = editor.session.level().objects.size();
    pressPopulate(editor);

    VERIFY_BETWEEN(editor.frameAt(20).agents.size(), 15, 200);
    editor.press("Ctrl+Z");
    QCOMPARE(editor.session.level().objects.size(), before);
  }
};

THRONG_WINDOW_SUITE(DrawingTest);

}  // namespace throng::test

#include "drawing_test.moc"
