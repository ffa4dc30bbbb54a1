#include <QComboBox>
#include <QPushButton>
#include <QTabBar>

#include "editor/panels/bottom_panel.h"
#include "editor/panels/run/timeline.h"
#include "editor/panels/script/script_panel.h"
#include "model/document/level_file.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

QWidget* editorNamed(EditorDriver& editor, const QString& key) {
  const QList<QWidget*> all = editor.find<QWidget>("Inspector")->findChildren<QWidget*>(key);
  const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
  return shown != all.end() ? *shown : nullptr;
}

}  // namespace

class WindowTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aNumberTakesASumOrAChangeOfEachObjectsOwn() {
    EditorDriver editor(terrace().set("b", R"("radius": 4)"));
    editor.clickInOutliner("a");
    editor.type("radius", "(1+0,5)*2");
    editor.clickInOutliner("b", Qt::ControlModifier);
    editor.type("radius", "*=2");
    editor.type("radius", "1/0");
    QCOMPARE(editor.notice(), R"("1/0" is not a number or a sum.)");
    QCOMPARE(editor.valueOf("a", "radius"), Value(6));
    QCOMPARE(editor.valueOf("b", "radius"), Value(8));
  }

  void aRarePropertyShowsOnlyWhereItIsSet() {
    EditorDriver editor(terrace().set("b", R"("spawnAtEdge": true)"));
    editor.clickInOutliner("a");
    QVERIFY(editorNamed(editor, "spawnAtEdge") == nullptr);
    editor.clickInOutliner("b");
    QVERIFY(editorNamed(editor, "spawnAtEdge") != nullptr);
  }

  void aLongListHasALineForEachEntry() {
    EditorDriver editor(terrace().set("people", R"("entries": [{"archetype": "person"},
      {"archetype": "person", "frequency": 3}, {"archetype": "person"}])"));
    editor.clickInOutliner("people");
    auto* second = editor.part<QPushButton>("entries", 1, "fold");
    QCOMPARE(second->text(), "person · frequency 3");
    const int folded = editorNamed(editor, "entries")->sizeHint().height();
    QTest::mouseClick(second, Qt::LeftButton);
    editor.type("entries", "5");
    QCOMPARE(second->text(), "person · frequency 5");
    QVERIFY(editorNamed(editor, "entries")->sizeHint().height() > folded + 40);
  }

  void theViewportOrTheScriptFillsTheWindowAndGivesItBack() {
    EditorDriver editor(terrace());
    const Viewport& viewport = editor.window.viewport();
    const QSize usual = viewport.size();
    editor.press("F11");
    QTRY_COMPARE(viewport.size(), editor.window.size());
    editor.press("F11");
    QTRY_COMPARE(viewport.size(), usual);
    editor.press("Ctrl+2");
    editor.press("Shift+F11");
    QTRY_VERIFY(editor.find<QWidget>("Script")->height() > editor.window.height() * 3 / 4);
    editor.press("Shift+F11");
    QTRY_VERIFY(viewport.isVisible());
  }

  void theBottomTabsStayUnderTheMouse() {
    EditorDriver editor(terrace());
    QTabBar* tabs = editor.window.findChild<BottomPanel*>()->tabBar();
    const QPoint corner = tabs->mapToGlobal(QPoint());
    for (int tab = 0; tab < tabs->count(); ++tab) {
      QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
      QCoreApplication::processEvents();
      QCOMPARE(tabs->mapToGlobal(QPoint()), corner);
    }
  }

  void scriptNodesStayWhereTheyWereLaidOut() {
    EditorDriver editor(withPanic(stroll(), 5, Vec3(0)));
    editor.press("Ctrl+2");
    const Graph& graph = editor.find<ScriptPanel>("Script")->graph();
    const QRectF alarm = graph.nodes.at("alarm").area;
    editor.session.edit("Add", [](Transaction& edit) { edit.add("OnStart", {{"name", "A"}}); });
    QCOMPARE(graph.nodes.at("alarm").area, alarm);
  }

  void theTimelineTakesALengthAndZoomsAboutTheCursor() {
    EditorDriver editor(terrace());
    auto* timeline = editor.find<Timeline>("timeline");
    const QPoint end = timeline->pixelOf(120);
    QLineEdit* length = editor.find<QComboBox>("length")->lineEdit();
    length->selectAll();
    QTest::keyClicks(length, "10:00");
    QTest::keyClick(length, Qt::Key_Return);
    QCOMPARE(timeline->pixelOf(600), end);
    const QPoint held = timeline->pixelOf(300);
    QWheelEvent wheel(held, timeline->mapToGlobal(held), {}, {0, 480}, {}, {}, {}, false);
    QCoreApplication::sendEvent(timeline, &wheel);
    VERIFY_BETWEEN(timeline->pixelOf(300).x() - held.x(), -2, 2);
    QVERIFY(timeline->pixelOf(450).x() > end.x());
  }

  void aBookmarkIsKeptWithItsLevel() {
    const Scratch scratch;
    const QString path = scratch.write("level.throng", formatLevel(terrace().level, {}).c_str());
    EditorDriver editor;
    QVERIFY(editor.window.files().open(path));
    editor.settle();
    editor.window.viewport().lookAt({3, 0, 4}, 12, 30, 40);
    editor.press("Ctrl+Alt+5");
    editor.press("Ctrl+N");
    editor.press("Alt+5");
    QCOMPARE(editor.notice(), "Ctrl+Alt+5 keeps the view as this bookmark.");
    QVERIFY(editor.window.files().open(path));
    editor.settle();
    editor.press("Alt+5");
    QCOMPARE(editor.window.viewport().camera().pivot, Vec3(3, 0, 4));
  }

  void aPersonIsFoundByNumber() {
    EditorDriver editor(crowd(20));
    const Frame& frame = editor.frameAt(3);
    editor.command("12");
    editor.settle();
    QCOMPARE(editor.session.preview().frameRequest().subject.number, 12U);
    VERIFY_BETWEEN(glm::distance(editor.window.viewport().camera().pivot, frame.find(12)->position),
                   0, 1.5);
  }

  void aFindingNamesItsPlaceAndSelectsItsPeople() {
    EditorDriver editor(thoroughfare(3, 0.9));
    const Finding jam = editor.frameAt(40).log->findings.at(0);
    VERIFY_CONTAINS(jam.message, " m from ");
    editor.press("Ctrl+5");
    clickRow(static_cast<QTreeWidget*>(editor.window.findChild<BottomPanel*>()->currentWidget())
                 ->topLevelItem(0));
    QVERIFY(editor.session.preview().frameRequest().others.size() >= 7);
  }

  void aChangeOnDiskIsAnnouncedAndMergedWithOurs() {
    const Scratch scratch;
    const QString path = scratch.write("level.throng", formatLevel(terrace().level, {}).c_str());
    EditorDriver editor;
    QVERIFY(editor.window.files().open(path));
    editor.clickInOutliner("a");
    editor.type("radius", "3");
    scratch.write("level.throng",
                  formatLevel(terrace().set("b", R"("radius": 5)").level, {}).c_str());
    const auto* notice = editor.find<QWidget>("disk notice");
    QTRY_VERIFY(notice->isVisible());
    QTest::mouseClick(notice->findChild<QPushButton*>(), Qt::LeftButton);
    QCOMPARE(editor.valueOf("a", "radius"), Value(3));
    QCOMPARE(editor.valueOf("b", "radius"), Value(5));
    editor.press("Ctrl+S");
    QVERIFY(!notice->isVisible() && !editor.window.isWindowModified());
  }
};

THRONG_WINDOW_SUITE(WindowTest);

}  // namespace throng::test

#include "window_test.moc"
