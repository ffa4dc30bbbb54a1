#include <QImage>

#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/program.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

QByteArray counterText() {
  return contentOf(sourcePath("tests/scenes/counter.throng"));
}

}  // namespace

class FilesTest : public QObject {
  Q_OBJECT

 public:
  static void initMain() { EditorDriver::prepare(); }

 private Q_SLOTS:
  void aBadFileLeavesTheDocumentAsItWas() {
    const Scratch scratch;
    EditorDriver editor(TestLevel::plaza());
    editor.type("seed", "5");
    const LevelPtr before = editor.session.document().snapshot();

    const QString opened =
        editor.answer("Ctrl+O", {"Discard", scratch.write("cut.throng", "{\n\"format\""), "OK"});
    VERIFY_CONTAINS(opened.toStdString(), "cut.throng: line 2: ");
    const QString imported =
        editor.answer("Ctrl+I", {scratch.write("junk.fbx", "not a model"), "OK"});
    VERIFY_CONTAINS(imported.toStdString(), "junk.fbx: cannot be imported");
    VERIFY_CONTAINS(editor.window.files().open(scratch.path("gone.throng")).error().message,
                    "gone.throng: there is no");

    QCOMPARE(editor.session.document().snapshot(), before);
    QVERIFY(editor.session.document().canUndo());
    QVERIFY(editor.window.isWindowModified());
  }

  void savingLeavesAnUneditedFileAloneAndWarnsOfComments() {
    const Scratch scratch;
    const QByteArray original = "// The first draft.\n" + counterText();
    const QString path = scratch.write("level.throng", original);
    EditorDriver editor;
    editor.answer("Ctrl+O", {path});
    editor.press("Ctrl+S");
    QCOMPARE(contentOf(path), original);

    editor.type("seed", "9");
    VERIFY_CONTAINS(editor.answer("Ctrl+S", {"Cancel"}).toStdString(), "comments");
    QCOMPARE(contentOf(path), original);
    editor.answer("Ctrl+S", {"Save"});
    QVERIFY(contentOf(path).contains("\"seed\": 9"));
    QVERIFY(!editor.window.isWindowModified());
  }

  void asksBeforeLosingChanges() {
    EditorDriver editor(TestLevel::plaza());
    editor.type("seed", "5");
    editor.answer("Ctrl+N", {"Cancel"});
    editor.answer("Ctrl+Q", {"Cancel"});
    QVERIFY(editor.window.isVisible());
    QCOMPARE(editor.session.level().objects.size(), 3U);
  }

  void aLevelWithErrorsIsNotExported() {
    const Scratch scratch;
    EditorDriver editor(TestLevel::plaza(R"("art": {"type": "Mesh", "file": "gone.obj"})"));
    VERIFY_CONTAINS(editor.answer("Ctrl+E", {scratch.path("x.throngpack"), "OK"}).toStdString(),
                    "gone.obj");
    QVERIFY(!QFile::exists(scratch.path("x.throngpack")));
  }

  void theProgramTakesAScreenshotOrSaysWhyNot() {
    const Scratch scratch;
    const QString picture = scratch.path("window.png");
    const Outcome missing =
        runProgram("throng-editor", {scratch.path("gone.throng"), "--screenshot", picture});
    QCOMPARE(missing.status, 2);
    VERIFY_CONTAINS(missing.errors, "gone.throng: there is no such file");

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    VERIFY_CONTAINS(runProgram("throng-editor", {"--screenshot", picture}, environment).errors,
                    "needs OpenGL 3.3");
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    VERIFY_CONTAINS(runProgram("throng-editor", {}, environment).errors, "needs a display");

    QCOMPARE(runProgram("throng-editor", {"--seconds", "5", "--screenshot", picture}).status, 0);
    const QImage image(picture);
    VERIFY_BETWEEN(image.pixelColor(image.width() / 2, image.height() * 3 / 5).lightness(), 90,
                   240);
  }
};

}  // namespace throng::test

QTEST_MAIN(throng::test::FilesTest)
#include "files_test.moc"
