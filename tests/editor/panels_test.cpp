#include <QApplication>
#include <QStatusBar>

#include "editor/panels/script/script_panel.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

void typeName(const QString& name) {
  QTest::keyClicks(QApplication::focusWidget(), name);
  QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

QPoint socketOf(const ScriptPanel& panel, const Id& node, bool isOutput, const char* port) {
  return panel.pixelOf(panel.graph().nodes.at(node).socketOf(isOutput, port));
}

}  // namespace

class PanelsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theOutlinerRenamesFilesAndSearches() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("a");
    editor.press("F2");
    typeName("West door");
    QTRY_COMPARE(editor.session.level().nameOf("a"), "West door");
    editor.clickInOutliner("terrace", Qt::ControlModifier);
    editor.press("Ctrl+G");
    typeName("Hall");
    QTRY_COMPARE(editor.valueOf("terrace", "folder"), Value("Hall"));
    QCOMPARE(editor.rowOf("West door")->parent()->text(0), "Hall  ·  2");

    clickRow(editor.rowOf("West door")->parent(), 1);
    QCOMPARE(editor.valueOf("terrace", "isHidden"), Value(true));
    QTest::keyClicks(editor.find<QWidget>("Outliner")->findChild<QLineEdit*>("search"), "DOOR");
    QVERIFY(editor.rowOf("terrace")->isHidden() && !editor.rowOf("West door")->isHidden());
  }

  void theLibrarySaysWhereSomethingIsUsed() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("people");
    auto* users = editor.find<QTreeWidget>("users");
    QCOMPARE(users->topLevelItemCount(), 1);
    clickRow(users->topLevelItem(0));
    QCOMPARE(editor.session.selection(), Ids({"spawner"}));
    editor.clickInOutliner("person");
    QCOMPARE(editor.session.selection(), Ids({"person"}));
  }

  void aProblemFramesItsObjectAndIsFixed() {
    EditorDriver editor(terrace());
    const auto* problems = editor.find<QTreeWidget>("Problems");
    clickRow(problems->topLevelItem(0));
    QCOMPARE(editor.session.selection(), Ids({"c"}));
    QCOMPARE(flat(editor.window.viewport().camera().pivot), Vec2(0, -12));
    for (int fixes = 0; fixes < 2; ++fixes) {
      clickRow(problems->topLevelItem(0), 2);
      editor.settle();
    }
    QCOMPARE(problems->topLevelItem(0)->text(0), "No problems.");
  }

  void theHistoryGoesBackAndForth() {
    EditorDriver editor(terrace());
    for (const char* seed : {"2", "3", "4"}) {
      editor.type("seed", seed);
    }
    editor.press("Ctrl+4");
    const auto* history = editor.find<QTreeWidget>("History");
    for (const int steps : {0, 2, 1}) {
      clickRow(history->topLevelItem(steps));
      QCOMPARE(effectiveValue(editor.session.level(), settingsId, "seed"), Value(steps + 1));
    }
  }

  void thePaletteRunsCommandsAndFindsObjects() {
    EditorDriver editor(terrace());
    editor.command("mask anim");
    QCOMPARE(editor.session.level().withRole(role::mask).size(), 1U);
    editor.command("terr");
    QCOMPARE(editor.session.selection(), Ids({"terrace"}));
    editor.press("Ctrl+Shift+P");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    QVERIFY(!editor.find<QWidget>("palette")->isVisible());
    QCOMPARE(editor.session.selection(), Ids({"terrace"}));
  }

  void theWelcomeGoesAtAClickElsewhere() {
    EditorDriver editor;
    editor.command("Welcome");
    QVERIFY(editor.window.rect().contains(editor.find<QWidget>("welcome")->geometry()));
    QTest::mouseClick(editor.window.statusBar(), Qt::LeftButton);
    QTRY_VERIFY(editor.window.findChild<QWidget*>("welcome") == nullptr);
  }

  void theWelcomeOpensASample() {
    EditorDriver editor;
    editor.command("Welcome");
    QTest::mouseClick(editor.find<QWidget>("welcome")->findChild<QWidget*>("Starter"),
                      Qt::LeftButton);
    QTRY_COMPARE(editor.window.files().title(), "Starter");
  }

  void aNewNodeActsOnTheSelection() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("b");
    editor.command("On reached");
    QCOMPARE(editor.valueOf("On reached 1", "destination"), Value("b"));
  }

  void aNewLevelEndsADragOfNodes() {
    EditorDriver editor(terrace());
    editor.press("Ctrl+2");
    auto* panel = editor.find<ScriptPanel>("Script");
    QTest::mousePress(panel, Qt::LeftButton, {}, panel->pixelOf({80, 10}));
    moveMouse(panel, {200, 100});
    QVERIFY(editor.session.document().isEditing());
    editor.press("Ctrl+N");
    QTest::mouseRelease(panel, Qt::LeftButton);
    QCOMPARE(editor.session.level().objects.size(), 0U);
  }

  void deletingANodeLeavesTheOthersWhereTheyAre() {
    EditorDriver editor(terrace().add(R"(
      "begin": {"type": "OnStart", "links": [{"target": "wait"}]},
      "wait": {"type": "Delay", "links": [{"target": "spawner"}]})"));
    editor.press("Ctrl+2");
    const Graph& graph = editor.find<ScriptPanel>("Script")->graph();
    const QPointF before = graph.nodes.at("spawner").area.topLeft();
    editor.session.select({"wait"});
    editor.press("Del");
    QCOMPARE(graph.nodes.size(), 2U);
    QCOMPARE(graph.nodes.at("spawner").area.topLeft(), before.toPoint());
  }

  void aNameThatIsBeingTypedCountsAsAChange() {
    EditorDriver editor(terrace());
    editor.clickInOutliner("a");
    editor.press("F2");
    QTest::keyClicks(QApplication::focusWidget(), "Door");
    editor.answer("Ctrl+N", {"Cancel"});
    QCOMPARE(editor.session.level().nameOf("a"), "Door");
  }

  void aScriptIsWiredInTheGraphAndLightsUp() {
    EditorDriver editor(terrace().add(R"("begin": {"type": "OnStart"})"));
    editor.press("Ctrl+2");
    auto* panel = editor.find<ScriptPanel>("Script");
    dragIn(panel, {socketOf(*panel, "begin", true, "fired"), {330, 190}});
    editor.choose("Delay");
    const Id delay = editor.idOf("Delay 1");
    dragIn(panel,
           {socketOf(*panel, delay, true, "finished"), socketOf(*panel, "spawner", false, "stop")});
    const WireInfo stop{delay, "finished", "spawner", "stop"};
    QVERIFY(wiresOf(editor.session.level(), delay) == std::vector{stop});

    for (const auto& [seconds, least, most] :
         {std::tuple(0.8, 0.0, 0.0), {1.1, 0.9, 1.0}, {4.0, 0.0, 0.0}}) {
      editor.session.preview().seek(seconds);
      editor.settle();
      VERIFY_BETWEEN(panel->glowOf(stop), least, most);
    }

    const QRectF before = panel->graph().nodes.at(delay).area;
    const QPoint head = panel->pixelOf(before.topLeft() + QPointF(80, 10));
    dragIn(panel, {head, head + QPoint(64, 0)});
    VERIFY_BETWEEN(panel->graph().nodes.at(delay).area.left() - before.left(), 56, 100);
    QTest::mouseClick(panel, Qt::LeftButton, {},
                      panel->pixelOf(panel->graph().pathOf(stop).pointAtPercent(0.15)));
    QTest::keyClick(panel, Qt::Key_Delete);
    QCOMPARE(editor.valueOf("Delay 1", "links"), json("[]"));
  }
};

THRONG_WINDOW_SUITE(PanelsTest);

}  // namespace throng::test

#include "panels_test.moc"
