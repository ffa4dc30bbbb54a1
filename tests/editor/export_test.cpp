#include <QCheckBox>
#include <QComboBox>

#include "editor/viewport/live_overlay.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/game.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

template <class Widget>
Widget* partOf(QWidget& dialog, const QString& card, const QString& name = {}) {
  return dialog.findChild<QWidget*>(card)->findChild<Widget*>(name);
}

void tick(QCheckBox* box) {
  QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
  QCoreApplication::processEvents();
}

QString copyOfCorner(const Scratch& scratch) {
  scratch.write("kiosk.throngprefab", contentOf(sourcePath("tests/scenes/kiosk.throngprefab")));
  return scratch.write("corner.throng", contentOf(sourcePath("tests/scenes/corner.throng")));
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theDialogWritesWhatTheCommandLineDoes() {
    const Scratch scratch;
    const QString level = copyOfCorner(scratch);
    EditorDriver editor;
    editor.answer("Ctrl+O", {level});
    const QString labels = editor.exportWith([&](QWidget& dialog) {
      for (const char* card : {"Network", "Animated crowd", "Bone textures", "Level"}) {
        tick(partOf<QCheckBox>(dialog, card));
      }
      tick(partOf<QCheckBox>(dialog, "Pack", "Meshes"));
      tick(partOf<QCheckBox>(dialog, "Animated crowd", "With level"));
      editor.pick(partOf<QComboBox>(dialog, "Network", "Axes"), "Unreal");
    });
    QCOMPARE(labels.count("Wrote "), 5);
    const Scratch other;
    for (QStringList arguments : {QStringList{"corner.throngpack", "--no-meshes"},
                                  {"corner.network.json", "--axes", "unreal"},
                                  {"corner.crowd.glb", "--with-level"},
                                  {"corner.level.glb", "--format", "level"},
                                  {"corner.bones.json", "--format", "textures"}}) {
      const QString name = arguments.takeFirst();
      QCOMPARE(runThrong(QStringList{"export", level, "-o", other.path(name)} + arguments).status,
               0);
      QVERIFY2(contentOf(other.path(name)) == contentOf(scratch.path(name)), qPrintable(name));
    }
  }

  void oneKeyExportsAgainInALaterWindow() {
    const Scratch scratch;
    const QString level = copyOfCorner(scratch);
    const QString pack = scratch.path("game.throngpack");
    {
      EditorDriver editor;
      editor.answer("Ctrl+O", {level});
      editor.exportWith([](QWidget& dialog) {
        auto* path = partOf<QLineEdit>(dialog, "Pack", "path");
        path->selectAll();
        QTest::keyClicks(path, "game");
      });
    }
    const QByteArray before = contentOf(pack);
    EditorDriver editor;
    editor.answer("Ctrl+O", {level});
    editor.clickInOutliner("Café");
    editor.type("radius", "1.75");
    editor.answer("Ctrl+Shift+E", {});
    VERIFY_CONTAINS(editor.notice().toStdString(), "Exported game.throngpack (");
    QVERIFY(!before.isEmpty() && contentOf(pack) != before);

    editor.answer("Ctrl+Shift+S", {scratch.path("copy.throng")});
    editor.exportWith([](QWidget&) {});
    QVERIFY(QFile::exists(scratch.path("copy.throngpack")));
  }

  void quittingDuringAnExportAsksFirst() {
    const Scratch scratch;
    EditorDriver editor;
    editor.answer("Ctrl+O", {copyOfCorner(scratch)});
    editor.exportWith([](QWidget&) {});
    QVERIFY(QFile::remove(scratch.path("corner.throngpack")));
    const auto exportAndQuit = [&] {
      editor.press("Ctrl+Shift+E");
      editor.window.close();
    };
    VERIFY_CONTAINS(editor.answer(exportAndQuit, {"Cancel"}).toStdString(), "still being written");
    QVERIFY(editor.window.isVisible() && QFile::exists(scratch.path("corner.throngpack")));
  }

  void aLevelWithErrorsIsNotExported() {
    const Scratch scratch;
    EditorDriver editor(TestLevel::plaza(R"("art": {"type": "Mesh", "file": "gone.obj"})"));
    const QString labels = editor.exportWith([&](QWidget& dialog) {
      partOf<QLineEdit>(dialog, "Pack", "path")->setText(scratch.path("x.throngpack"));
    });
    VERIFY_CONTAINS(labels.toStdString(), "gone.obj");
    QVERIFY(!QFile::exists(scratch.path("x.throngpack")));
  }

  void aGamesRecordingReplaysWithTheGamesHashAndScrubs() {
    const Scratch scratch;
    const QString level = sourcePath("resources/samples/market.throng");
    const QString recording = scratch.path("game.throngrec");
    runThrong({"export", level, "-o", scratch.path("market.throngpack")});
    const Outcome game =
        runProgram("../examples/play-pack", {scratch.path("market.throngpack"), "20", recording});
    EditorDriver editor;
    editor.answer("Ctrl+O", {level});
    Preview& preview = editor.session.preview();
    editor.answer(
        [&] {
          editor.command("Replay a game");
          QVERIFY(QTest::qWaitFor([&] { return preview.isPlaying(); }, 60000));
          editor.press("Space");
        },
        {recording});
    preview.changeFrameRequest([](FrameRequest& frameRequest) { frameRequest.hash = true; });
    for (const double seconds : {20, 3, 20}) {
      preview.seek(seconds);
      editor.settle();
      QCOMPARE(game.output.ends_with(toHex(*preview.frame().hash) + "\n"), seconds == 20);
      QVERIFY(!preview.frame().partedAt);
    }
  }

  void aGamesObstaclesAreDrawn() {
    const TestLevel level = stroll();
    Frame frame{.pack = level.pack()};
    frame.obstacles = {{.position = {5, 0, 0}, .height = 3, .half = {1, 6}, .heading = {1, 0}}};
    Bounds bounds;
    for (const OverlayVertex& vertex : drawLiveState(frame, level.level).triangles) {
      bounds.include(vertex.position);
    }
    QCOMPARE(bounds.size(), Vec3(12, 3, 2));
  }
};

THRONG_WINDOW_SUITE(ExportTest);

}  // namespace throng::test

#include "export_test.moc"
