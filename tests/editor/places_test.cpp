#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/place_scenes.h"

namespace throng::test {

class PlacesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aPassageIsClickedOutAndItsEndFollowsIt() {
    EditorDriver editor(terrace());
    editor.press("Shift+J");
    editor.click({0, 0, -4});
    editor.click({5, 1, -4});
    QCOMPARE(editor.valueOf("Link", "end"), json("[5, 1, -4]"));
    editor.press("Esc");
    editor.dragBetween({5, 1, -4}, {-6, 0, -8});
    QCOMPARE(editor.valueOf("Link", "end"), json("[-6, 0, -8]"));
    editor.press("Ctrl+D");
    QCOMPARE(editor.valueOf("Link 2", "end"), json("[-5, 0, -7]"));
  }

  void slotsAreLaidOutInAGrid() {
    EditorDriver editor(terrace());
    editor.press("Shift+B");
    editor.dragBetween({-8, 0, -6}, {-5, 0, -6});
    editor.click({-6, 0, -8});
    const Destination seats = resolveDestination(editor.session.level(), editor.idOf("Seats"));
    QCOMPARE(seats.slots.size(), 18U);
    VERIFY_BETWEEN(glm::distance(seats.placeOf(seats.slots.back()), Vec3(-5, 0, -8)), 0, 0.01);
    QCOMPARE(wrapDegrees(seats.yaw() + seats.slots.back().yaw), 0);
    editor.press("Ctrl+Z");
    QCOMPARE(editor.session.level().withRole(role::destination).size(), 3U);
  }

  void slotsGoToTheSelectedDestinationOnlyNearIt() {
    EditorDriver editor(terrace());
    editor.press("Shift+B");
    for (const float x : {-9.0F, -5.0F, 6.0F}) {
      editor.dragBetween({x, 0, -8}, {x + 1.2F, 0, -8});
      editor.click({x, 0, -8.2F});
    }
    QCOMPARE(editor.valueOf("Seats", "slots").list().size(), 6U);
    QCOMPARE(editor.session.level().withRole(role::destination).size(), 5U);
  }

  void peopleComeToABenchThatIsDroppedIn() {
    EditorDriver editor(terrace());
    editor.command("Bench");
    editor.click({-6, 0, -6});
    editor.settle();
    editor.session.preview().seek(60);
    editor.settle();
    QVERIFY(std::ranges::any_of(editor.session.preview().frame().agents,
                                [](const AgentView& agent) { return agent.ride.isSeated; }));
    editor.clickInOutliner("Bench");
    editor.settle();
    VERIFY_CONTAINS(editor.find<QLabel>("visits")->text().toStdString(),
                    "people a minute, and can serve");
  }
};

THRONG_WINDOW_SUITE(PlacesTest);

}  // namespace throng::test

#include "places_test.moc"
