#include "editor/viewport/ground_overlay.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

Ids pinsInSight(EditorDriver& editor) {
  Viewport& viewport = editor.window.viewport();
  viewport.grab();
  Ids ids = viewport.scene().pins().inside(viewport.rect());
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

QColor colorAt(EditorDriver& editor, QPoint pixel) {
  return editor.window.viewport().grab().toImage().pixelColor(pixel);
}

}  // namespace

class SceneryTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void pinsHideBehindWallsAndWhileWalking() {
    EditorDriver editor(TestLevel::plaza(R"(
      "wall": {"type": "Block", "position": [0, 4, 0], "size": [20, 8, 0.5]},
      "north": {"type": "Destination", "position": [0, 0, -3]},
      "south": {"type": "Destination", "position": [0, 0, 3]})"));
    editor.window.viewport().lookAt(Vec3(0), 15, 0, 20);
    const Ids first = pinsInSight(editor);
    editor.window.viewport().lookAt(Vec3(0), 15, 180, 20);
    const Ids second = pinsInSight(editor);
    QVERIFY(first.size() == 1 && second.size() == 1 && first != second);
    editor.window.viewport().scene().setWalking(true);
    QCOMPARE(editor.window.viewport().scene().pins().inside(editor.window.viewport().rect()),
             Ids());
  }

  void goingToAnObjectLooksOverTheWallInFrontOfIt() {
    EditorDriver editor(TestLevel::plaza(R"(
      "wall": {"type": "Block", "position": [0, 4, 0], "size": [20, 8, 0.5]},
      "north": {"type": "Destination", "position": [0, 0, -3]})"));
    Viewport& viewport = editor.window.viewport();
    for (const float yaw : {0.0F, 180.0F}) {
      viewport.lookAt(Vec3(0), 15, yaw, 20);
      viewport.frame({"north"});
      QCOMPARE(pinsInSight(editor), Ids{"north"});
    }
  }

  void farPinsMergeAndAClickGoesToThem() {
    EditorDriver editor(TestLevel::plaza(R"(
      "a": {"type": "Destination", "position": [-1, 0, 0]},
      "b": {"type": "Destination", "position": [1, 0, 0]})"));
    Viewport& viewport = editor.window.viewport();
    viewport.lookAt(Vec3(0), 150, 0, 45);
    const QPoint badge = editor.pixelOf(Vec3(0)) - QPoint(0, 22);
    QCOMPARE(viewport.scene().pins().mergedAt(badge).size(), 2U);
    QTest::mouseClick(&viewport, Qt::LeftButton, {}, badge);
    VERIFY_BETWEEN(viewport.camera().distance, 0, 30);
    QCOMPARE(pinsInSight(editor), Ids({"a", "b"}));
  }

  void aDraftIsLitAndShadedAsTheSmoothPictureIs() {
    EditorDriver editor(
        TestLevel::plaza(R"("slab": {"type": "Block", "position": [0, 4, 0], "size": [8, 1, 8]})"));
    editor.window.viewport().lookAt(Vec3(0), 25, 0, 30);
    const auto renderer = Renderer::create();
    renderer->setGeometry(editor.session.geometryInstances());
    const auto sketch = [&](bool isDraft) {
      return renderer->render(editor.window.viewport().camera(), 1, isDraft)
          .scaled(12, 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage smooth = sketch(false);
    const QImage draft = sketch(true);
    std::set<int> greys;
    for (int y = 0; y < smooth.height(); ++y) {
      for (int x = 0; x < smooth.width(); ++x) {
        VERIFY_NEAR(qGray(draft.pixel(x, y)), qGray(smooth.pixel(x, y)), 4);
        greys.insert(qGray(draft.pixel(x, y)));
      }
    }
    QVERIFY(*greys.rbegin() - *greys.begin() > 40);
  }

  void pinsAreFilteredByWhoUsesTheirPlaces() {
    EditorDriver editor(TestLevel::plaza(R"(
      "guard": {"type": "Archetype"},
      "all": {"type": "AgentList", "entries": [{"archetype": "person"}, {"archetype": "guard"}]},
      "hub": {"type": "Destination", "nextDestinations": ["post", "shop"]},
      "post": {"type": "Destination", "position": [-6, 0, 0], "supportedArchetypes": ["guard"],
               "nextDestinations": ["hub"]},
      "shop": {"type": "Destination", "position": [6, 0, 0], "supportedArchetypes": ["person"],
               "nextDestinations": ["hub"]},
      "spawner": {"type": "Spawner", "agentList": "all", "spawnPoints": ["hub"]})"));
    editor.window.viewport().lookAt(Vec3(0), 20, 0, 60);
    editor.window.viewport().scene().setPinOptions({true, "guard"});
    QCOMPARE(pinsInSight(editor), Ids({"hub", "post", "spawner"}));
  }

  void eachIslandHasItsOwnColor() {
    const auto navMesh = terrace().compile().navMesh;
    std::set<Index> islands;
    for (const NavPolygon& polygon : navMesh->graph().polygons) {
      islands.insert(polygon.island);
    }
    std::set<std::array<float, 3>> colors;
    for (const OverlayVertex& vertex : drawNavMesh(*navMesh, {}).triangles) {
      colors.insert({vertex.color.r, vertex.color.g, vertex.color.b});
    }
    QVERIFY(islands.size() > 1);
    QCOMPARE(colors.size(), islands.size());
  }

  void theSkyAndTheGroundFollowTheClock() {
    EditorDriver editor(terrace());
    editor.window.viewport().lookAt({0, 1.7F, 0}, 5, 0, 0);
    const QPoint sky(200, 5);
    const QPoint ground(200, editor.window.viewport().height() - 5);
    const QColor daySky = colorAt(editor, sky);
    const QColor dayGround = colorAt(editor, ground);
    QVERIFY(daySky.blue() > daySky.red() + 40);
    editor.type("startHour", "23");
    editor.frameAt(1);
    QVERIFY(colorAt(editor, sky).value() < daySky.value() / 2);
    VERIFY_BETWEEN(colorAt(editor, ground).valueF() / dayGround.valueF(), 0.3, 0.75);
  }
};

THRONG_WINDOW_SUITE(SceneryTest);

}  // namespace throng::test

#include "scenery_test.moc"
