#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/model_files.h"

namespace throng::test {
namespace {

QString squareWithStallAt(const Scratch& scratch, int x) {
  TestGltf gltf;
  gltf.box("Square", {-9, -1, -9}, {9, 0, 9});
  gltf.add("nodes", QString(R"("name": "Stall", "translation": [%1, 0, 2])").arg(x));
  gltf.add("nodes", R"("name": "Pigeon")");
  return gltf.write(scratch);
}

}  // namespace

class EmptyNodesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void chosenNodesBecomeDestinationsThatFollowTheFile() {
    const Scratch scratch;
    EditorDriver editor(withMesh(squareWithStallAt(scratch, 3)));
    editor.session.select({"mesh"});
    Q_EMIT editor.session.menuRequested(editor.window.geometry().center(), 0);
    QTimer answer;
    connect(&answer, &QTimer::timeout, [&] {
      if (QWidget* dialog = QApplication::activeModalWidget()) {
        answer.stop();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), "sta");
        QTest::mouseClick(dialog->findChild<QPushButton*>("Make destinations"), Qt::LeftButton);
      }
    });
    answer.start(20);
    editor.choose("Make objects from empty nodes…");
    editor.settle();
    QCOMPARE(editor.session.level().objects.size(), 2U);
    QCOMPARE(editor.valueOf("Stall", "position").vector(), Vec3(3, 0, 2));

    squareWithStallAt(scratch, -5);
    QTRY_COMPARE_WITH_TIMEOUT(editor.valueOf("Stall", "position").vector(), Vec3(-5, 0, 2), 60000);
    editor.settle();

    // Undo can pass the step that followed.
    editor.session.document().undo();
    editor.settle();
    editor.session.document().undo();
    QCOMPARE(editor.session.level().objects.size(), 1U);
  }
};

THRONG_WINDOW_SUITE(EmptyNodesTest);

}  // namespace throng::test

#include "empty_nodes_test.moc"
