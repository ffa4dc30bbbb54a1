#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "model/document/level_types.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"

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

 public:
  static void initMain() { EditorDriver::prepare(); }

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
        QVERIFY(editor.part<QWidget>(QString::fromStdString(field.key))->isEnabled());
      }
    }
  }

  void numbersTakeACommaAndRefuseNonsense() {
    EditorDriver editor(stops());
    editor.clickInOutliner("a");
    editor.type("radius", "1,5");
    QCOMPARE(editor.valueOf("a", "radius"), Value(1.5));
    editor.type("radius", "wide");
    QCOMPARE(editor.notice(), "\"wide\" is not a number.");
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
    editor.type("maxWalkingSpeed", "1.34");
    QCOMPARE(editor.valueOf("child", "maxWalkingSpeed"), Value(1.34));
    click(editor.window.findChild<QToolButton*>("revert maxWalkingSpeed"));
    QCOMPARE(editor.valueOf("child", "maxWalkingSpeed"), Value(2));
  }
};

}  // namespace throng::test

QTEST_MAIN(throng::test::GridTest)
#include "grid_test.moc"
