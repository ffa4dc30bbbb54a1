#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

TestLevel stops() {
  return TestLevel::plaza(R"(
    "child": {"type": "Archetype", "parent": "person"},
    "a": {"type": "Destination", "position": [1, 0, 2]},
    "b": {"type": "Destination", "position": [3, 0, 4]},
    "c": {"type": "Destination", "position": [5, 0, 6]})");
}

void click(QWidget* widget) {
  QTest::mouseClick(widget, Qt::LeftButton);
}

}  // namespace

class GridTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyPropertyOfEveryTypeHasAnEditor() {
    TestLevel level;
    for (const ObjectType& type : levelTypes()) {
      level.level.put(Id(type.name), std::make_shared<Record>(type.name, Value::Map()));
    }
    EditorDriver editor(level);
    for (const ObjectType& type : levelTypes()) {
      editor.clickInOutliner(QString::fromStdString(Id(type.name)));
      for (const Field& field : type.fields->children) {
        // Overrides are edited as the members' own properties.
        QVERIFY(holdsOverrides(field) ||
                editor.part<QWidget>(QString::fromStdString(field.key))->isEnabled());
      }
    }
  }

  void numbersTakeACommaAndRefuseNonsense() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    editor.type("radius", "1,5");
    QCOMPARE(editor.valueOf("a", "radius"), Value(1.5));
    editor.type("radius", "wide");
    QCOMPARE(editor.notice(), "\"wide\" is not a number or a sum.");
    editor.type("radius", "-1");
    QCOMPARE(editor.notice(), "Radius must be from 0 to 1000, not -1.");
    QCOMPARE(editor.part<QLineEdit>("radius")->text(), "1.5");
    editor.press("Ctrl+Z");
    QCOMPARE(editor.part<QLineEdit>("radius")->text(), "2");
    QVERIFY(!editor.session.document().canUndo());
  }

  void editsSeveralObjectsDownToOneComponent() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    editor.clickInOutliner("b", Qt::ControlModifier);
    QCOMPARE(editor.part<QLineEdit>("position", 0)->text(), "");
    QCOMPARE(editor.part<QLineEdit>("position", 1)->text(), "0");
    editor.type("position", "7");
    click(editor.part<QCheckBox>("killWhenReached"));
    QCOMPARE(editor.valueOf("a", "position"), json("[7, 0, 2]"));
    QCOMPARE(editor.valueOf("b", "position"), json("[7, 0, 4]"));
    QCOMPARE(editor.valueOf("b", "killWhenReached"), Value(true));
  }

  void listsOfReferencesGrowReorderAndShrink() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    editor.pick(editor.part<QComboBox>("nextDestinations", 0, "add"), "c");
    editor.pick(editor.part<QComboBox>("nextDestinations", 0, "add"), "b");
    QCOMPARE(editor.valueOf("a", "nextDestinations"), json(R"(["c", "b"])"));
    click(editor.part<QToolButton>("nextDestinations", 1, "up"));
    QCOMPARE(editor.valueOf("a", "nextDestinations"), json(R"(["b", "c"])"));
    click(editor.part<QToolButton>("nextDestinations", 0, "remove"));
    QCOMPARE(editor.valueOf("a", "nextDestinations"), json(R"(["c"])"));
    click(editor.part<QToolButton>("nextDestinations", 0, "go"));
    QCOMPARE(editor.session.selection(), Ids({"c"}));
  }

  void anEntryCanMakeItsOwnBehavior() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    click(editor.part<QPushButton>("reachedBehaviors"));
    editor.pick(editor.part<QComboBox>("behavior"), "New play animation");
    editor.type("reachedBehaviors", "3");
    const BehaviorEntry entry =
        resolve<Destination>(editor.session.level(), "a").reachedBehaviors.at(0);
    QCOMPARE(entry.behavior.id, editor.idOf("Play animation 1"));
    QCOMPARE(entry.frequency, 3.0F);

    click(editor.part<QToolButton>("behavior", 0, "go"));
    editor.pick(editor.part<QComboBox>("animationList", 0, "add"), "wave");
    QCOMPARE(editor.valueOf("Play animation 1", "animationList"), json(R"(["interact", "wave"])"));
  }

  void anOverrideRevertsToTheInheritedValue() {
    EditorDriver editor(stops().set("person", R"("maxWalkingSpeed": 2)"));
    editor.clickInOutliner("child");
    QCOMPARE(editor.part<QLineEdit>("maxWalkingSpeed")->text(), "2");
    QVERIFY(editor.find<QWidget>("inherited maxWalkingSpeed")->isVisible());
    QVERIFY(!editor.find<QWidget>("inherited maxRunningSpeed")->isVisible());
    editor.type("maxWalkingSpeed", "1.34");
    QVERIFY(!editor.find<QWidget>("inherited maxWalkingSpeed")->isVisible());
    QCOMPARE(editor.valueOf("child", "maxWalkingSpeed"), Value(1.34));
    click(editor.window.findChild<QToolButton*>("revert maxWalkingSpeed"));
    QCOMPARE(editor.valueOf("child", "maxWalkingSpeed"), Value(2));
  }

  void aGermanLocaleChangesNothing() {
    QLocale::setDefault(QLocale::German);
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    for (const char* typed : {"1,5", "1.5"}) {
      EditorDriver editor(stops());
      editor.clickInOutliner("a");
      editor.type("radius", typed);
      QCOMPARE(formatLevel(editor.session.level(), {}),
               formatLevel(stops().set("a", R"("radius": 1.5)").level, {}));
    }
  }

  void aDragScrubsEachObjectFromItsOwnValueInOneStep() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    editor.clickInOutliner("b", Qt::ControlModifier);
    auto* box = editor.part<QLineEdit>("position");
    dragIn(box, {{10, 10}, {30, 10}, {50, 10}});
    QCOMPARE(editor.valueOf("a", "position"), json("[3, 0, 2]"));
    QCOMPARE(editor.valueOf("b", "position"), json("[5, 0, 4]"));

    box = editor.part<QLineEdit>("radius");
    QTest::mousePress(box, Qt::LeftButton, {}, {10, 10});
    moveMouse(box, {-200, 10});
    QCOMPARE(editor.valueOf("a", "radius"), Value(0));
    QTest::keyClick(box, Qt::Key_Escape);
    QTest::mouseRelease(box, Qt::LeftButton);
    QCOMPARE(editor.valueOf("a", "radius"), Value(2));
    QCOMPARE(editor.session.document().stepCount(), 1U);
  }

  void aReferenceIsPickedInTheViewportAndListsShowShares() {
    EditorDriver editor(
        stops().set("a", R"("nextDestinations": ["b"])").set("c", R"("frequency": 4)"));
    editor.clickInOutliner("a");
    click(editor.part<QToolButton>("nextDestinations", 0, "pick"));
    editor.click({5, 0, 6});
    QCOMPARE(editor.valueOf("a", "nextDestinations"), json(R"(["b", "c"])"));
    QCOMPARE(editor.session.selection(), Ids({"a"}));
    QCOMPARE(editor.part<QLabel>("nextDestinations", 1, "share")->text(), "80%");
    editor.clickInOutliner("people");
    click(editor.part<QPushButton>("entries"));
    editor.type("frequency", "3");
    QCOMPARE(editor.part<QLabel>("entries", 1, "share")->text(), "25%");
  }

  void aSearchLeavesOnlyWhatMatches() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    QTest::keyClicks(editor.find<QWidget>("Inspector")->findChild<QLineEdit*>("search"), "dwell t");
    QVERIFY(editor.find<QWidget>("dwellTime")->isVisible());
    QVERIFY(!editor.find<QWidget>("capacity")->isVisible());
  }

  void choicesColorsIntervalsAndFilesAreEdited() {
    const Scratch scratch;
    EditorDriver editor(stops().add(R"("art": {"type": "Mesh"})"));
    editor.clickInOutliner("floor");
    editor.pick(editor.part<QComboBox>("shape"), "cylinder");
    editor.type("color", "#102030");
    QCOMPARE(editor.valueOf("floor", "shape"), Value("cylinder"));
    QCOMPARE(editor.valueOf("floor", "color"), Value("#102030"));
    editor.clickInOutliner("a");
    editor.type("dwellTime", "4");
    QCOMPARE(editor.valueOf("a", "dwellTime"), json("[4, 4]"));
    editor.clickInOutliner("art");
    editor.answer([&] { click(editor.part<QToolButton>("file")); },
                  {scratch.write("a.obj", twoFlightsObj())});
    QCOMPARE(editor.session.geometryInstances().size(), 2U);
  }

  void escapeClosesOnlyAnOpenList() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    auto* box = editor.part<QComboBox>("choice");
    click(box);
    QVERIFY(QTest::qWaitForWindowExposed(box->view()->window()));
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
    QTRY_VERIFY(!box->view()->isVisible());
    QCOMPARE(editor.session.selection(), Ids({"a"}));
  }
};

THRONG_WINDOW_SUITE(GridTest);

}  // namespace throng::test

#include "grid_test.moc"
