#include <QApplication>
#include <QDialog>
#include <QMimeData>

#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

TestLevel garden(const QString& path) {
  return TestLevel(R"("garden": {"type": "Mesh"},
    "west": {"type": "Destination", "position": [-9, 0, 0], "nextDestinations": ["east"]},
    "east": {"type": "Destination", "position": [10, 0, 0], "nextDestinations": ["west"]})")
      .set("garden", R"("file": ")" + path.toStdString() + '"');
}

void drop(QWidget& window, const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, {}, {});
  QDropEvent release({300, 300}, Qt::CopyAction, &data, {}, {});
  QCoreApplication::sendEvent(&window, &enter);
  QCoreApplication::sendEvent(&window, &release);
}

}  // namespace

class MeshesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aDroppedModelIsSizedBesideAPersonAndDrawnWithoutNormals() {
    const Scratch scratch;
    EditorDriver editor;
    QStringList sizes;
    QTimer watcher;
    connect(&watcher, &QTimer::timeout, [&] {
      if (QWidget* dialog = QApplication::activeModalWidget()) {
        auto* scale = dialog->findChild<QLineEdit*>("scale");
        sizes << dialog->findChild<QLabel*>("size")->text();
        scale->selectAll();
        QTest::keyClicks(scale, "0,5");
        QTest::keyClick(scale, Qt::Key_Return);
        QTest::keyClick(dialog->findChild<QWidget*>("upAxis"), Qt::Key_Down);
        sizes << dialog->findChild<QLabel*>("size")->text();
        QTest::keyClick(dialog, Qt::Key_Return);
      }
    });
    watcher.start(50);
    drop(editor.window, scratch.write("garden.obj", gardenObj()));
    QTRY_COMPARE_WITH_TIMEOUT(editor.session.geometryInstances().size(), 1U, 60000);
    QCOMPARE(sizes, QStringList({"24.0 m by 12.0 m, and 4.0 m tall: 2.3 times a person's height",
                                 "12.0 m by 6.0 m, and 2.0 m tall: 1.1 times a person's height"}));
    QCOMPARE(editor.valueOf("garden", "scale"), Value(0.5));
    QCOMPARE(editor.valueOf("garden", "upAxis"), Value("y"));
    const QImage picture = editor.window.viewport().grab().toImage();
    VERIFY_BETWEEN(picture.pixelColor(editor.pixelOf({4.5F, 0, 2})).lightness(), 110, 240);
  }

  void anImportThatWaitsForAGestureCanBeCancelled() {
    const Scratch scratch;
    EditorDriver editor;
    const auto dropAndCancel = [&] {
      const Transaction gesture(editor.session.document(), "Drag");
      drop(editor.window, scratch.write("garden.obj", gardenObj()));
      QTest::qWait(1500);
      QVERIFY(editor.window.isBusy());
      editor.cancelWork();
    };
    editor.answer(
        [&] {
          dropAndCancel();
          editor.type("seed", "5");
          QTest::qWait(200);
        },
        {});
    QVERIFY(editor.session.geometryInstances().empty());
  }

  void aMissingPropIsTakenWhenItArrives() {
    const Scratch scratch;
    EditorDriver editor(TestLevel::plaza().set(
        "person", R"("attachments": [{"socketName": "head", "list": [{"staticMesh": ")" +
                      scratch.path("hat.obj").toStdString() + R"("}]}])"));
    const BuildService& builds = editor.session.builds();
    QVERIFY(builds.latest()->characterSet->props.empty());
    scratch.write("hat.obj", gardenObj());
    QTRY_COMPARE_WITH_TIMEOUT(builds.latest()->characterSet->props.size(), 1U, 60000);
  }

  void aClickedPartKeepsItsRoleWhenTheFileChanges() {
    const Scratch scratch;
    EditorDriver editor(garden(scratch.write("garden.obj", gardenObj())));
    const auto bedIsAvoided = [&] {
      return std::abs(editor.session.builds().latest()->navMesh->snap({5, 0.2F, 0}).position.x -
                      5) > 1;
    };
    QVERIFY(!bedIsAvoided());
    QTest::mouseClick(&editor.window.viewport(), Qt::RightButton, {}, editor.pixelOf({6, 0, 1}));
    editor.choose("Obstacle");
    editor.settle();
    QVERIFY(bedIsAvoided());

    scratch.write("garden.obj", gardenObj(0.5, 6));
    QTRY_COMPARE_WITH_TIMEOUT(editor.session.importReport().size(), 4U, 60000);
    QVERIFY(bedIsAvoided());
    const auto* problems = editor.find<QTreeWidget>("Problems");
    QCOMPARE(problems->topLevelItem(0)->text(0),
             R"(Since the last import, "east" takes effect 0.5 m from where it did.)");
    QCOMPARE(problems->topLevelItem(1)->text(0),
             R"(Since the last import, "east" has no way to "west".)");
    clickRow(problems->topLevelItem(0), 2);
    QCOMPARE(editor.valueOf("east", "position"), json("[10, 0.5, 0]"));
  }
};

THRONG_WINDOW_SUITE(MeshesTest);

}  // namespace throng::test

#include "meshes_test.moc"
