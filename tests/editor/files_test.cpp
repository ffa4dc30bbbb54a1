#include "model/io/files.h"

#include <QImage>

#include "editor/app/preferences.h"
#include "editor/panels/problem_list.h"
#include "model/document/resolve.h"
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

  void aLevelIsNotSavedOverItsOwnLibrary() {
    const Scratch scratch;
    const QString library = scratch.write("cast.thronglib", counterText());
    EditorDriver editor;
    editor.answer("Ctrl+O", {scratch.write("level.throng", R"({"format": "throng-level",
      "version": 1, "objects": {"cast": {"type": "Library", "file": "cast.thronglib"}}})")});
    VERIFY_CONTAINS(editor.answer("Ctrl+Shift+S", {library, "Yes", "OK"}).toStdString(),
                    "a file that the level uses");
    QCOMPARE(contentOf(library), counterText());
  }

  void asksBeforeReplacingWhatChangedOnDisk() {
    const Scratch scratch;
    const QString path = scratch.write("level.throng", counterText());
    EditorDriver editor;
    editor.answer("Ctrl+O", {path});
    editor.type("seed", "9");
    const QByteArray theirs = counterText().replace("customer", "client");
    scratch.write("level.throng", theirs);
    VERIFY_CONTAINS(editor.answer("Ctrl+S", {"Cancel"}).toStdString(), "changed on disk");
    QCOMPARE(contentOf(path), theirs);
    editor.answer("Ctrl+S", {"Save"});
    QVERIFY(contentOf(path).contains("\"seed\": 9"));
  }

  void aLevelWithProblemsShowsTheirLinesAndSavesWhole() {
    const Scratch scratch;
    const QString path = scratch.write("level.throng", R"({"format": "throng-level", "version": 1,
      "objects": {"town": {"type": "Mesh", "file": "gone.obj"},
                  "gate": {"type": "Destination",
                           "radius": "wide", "colour": [1, 0, 0]}}})");
    EditorDriver editor;
    editor.answer("Ctrl+O", {path});
    editor.settle();
    const auto* problems = editor.window.findChild<ProblemList*>();
    const auto placeOf = [&](const QString& words) {
      const auto rows = problems->findItems(words, Qt::MatchContains);
      return rows.isEmpty() ? "none" : rows.front()->text(1).trimmed();
    };
    QCOMPARE(placeOf("gone.obj"), "line 2");
    QCOMPARE(placeOf("wide"), "line 4");

    editor.type("seed", "9");
    editor.press("Ctrl+S");
    for (const char* kept :
         {R"("seed": 9)", "gone.obj", R"("radius": "wide")", R"("colour": [1, 0, 0])"}) {
      VERIFY_CONTAINS(contentOf(path).toStdString(), kept);
    }
  }

  void asksBeforeLosingChanges() {
    EditorDriver editor(TestLevel::plaza());
    editor.type("seed", "5");
    editor.answer("Ctrl+N", {"Cancel"});
    editor.answer("Ctrl+Q", {"Cancel"});
    QVERIFY(editor.window.isVisible());
    QCOMPARE(editor.session.level().objects.size(), 3U);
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
    // The panels and an empty view are dark, and the market's paving is light.
    const QRect view(image.width() / 3, image.height() / 4, image.width() / 3, image.height() / 4);
    const QImage mean =
        image.copy(view).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    VERIFY_BETWEEN(mean.pixelColor(0, 0).lightness(), 90, 240);
  }

  void theNewestEditsSurviveCrashAfterCrash() {
    QDir(Recovery::folder()).removeRecursively();
    const auto isSaved = [](const char* text) {
      const QFileInfoList copies = QDir(Recovery::folder()).entryInfoList({"*.throng"});
      return copies.size() == 1 && contentOf(copies[0].filePath()).contains(text);
    };
    for (const int crashes : {0, 1, 2}) {
      auto editor = std::make_unique<EditorDriver>();
      if (crashes > 0) {
        editor->answer([&] { editor->window.recovery().offerLeftovers(); }, {"Recover"});
        QCOMPARE(effectiveValue(editor->session.level(), settingsId, "seed"), Value(10 + crashes));
        QVERIFY(editor->window.isWindowModified());
      }
      editor->type("seed", QString::number(11 + crashes));
      QTRY_VERIFY(isSaved(qPrintable(QString("\"seed\": %1").arg(11 + crashes))));
      // A copy that is in use is nobody else's.
      QVERIFY(crashes > 0 ||
              !Recovery(editor->session, editor->window.files(), nullptr).offerLeftovers());
      // A crash is an end that tidies nothing away.
      const QString path = QDir(Recovery::folder()).entryInfoList({"*.throng"}).at(0).filePath();
      QFile::copy(path, path + ".kept");
      editor.reset();
      QVERIFY(crashes == 2 ? !QFile::exists(path) : QFile::rename(path + ".kept", path));
    }
  }

  void reopeningALevelBakesNothingAndItIsRecent() {
    const Scratch scratch;
    const QString path = scratch.write("level.throng", counterText());
    QDir(cacheFolder("tiles")).removeRecursively();
    for (const bool isFirst : {true, false}) {
      EditorDriver editor;
      if (isFirst) {
        editor.answer("Ctrl+O", {path});
      } else {
        editor.command(path);
        editor.settle();
      }
      QCOMPARE(editor.window.files().path(), path);
      QCOMPARE(editor.session.builds().latest()->tilesBaked > 0, isFirst);
    }
  }

  void theLayoutIsRemembered() {
    for (const bool isFirst : {true, false}) {
      EditorDriver editor;
      if (isFirst) {
        preferences().clear();
      }
      editor.window.rememberLayout();
      QCOMPARE(editor.find<QWidget>("Outliner")->isVisible(), isFirst);
      editor.command("Outliner");
      editor.press("Ctrl+Q");
    }
  }

  void twoLevelsShareALibrary() {
    const Scratch scratch;
    const QString library = scratch.path("town.thronglib");
    EditorDriver editor(TestLevel::plaza());
    editor.answer([&] { editor.command("new library file"); }, {library});
    editor.clickInOutliner("people");
    editor.command("move to town");
    editor.answer("Ctrl+S", {scratch.path("first.throng")});
    QVERIFY(!contentOf(scratch.path("first.throng")).contains("Archetype"));

    editor.press("Ctrl+N");
    editor.answer([&] { editor.command("include a library"); }, {library});
    editor.clickInOutliner("person");
    editor.type("maxWalkingSpeed", "2");
    editor.answer("Ctrl+S", {scratch.path("second.throng")});
    editor.answer("Ctrl+O", {scratch.path("first.throng")});
    QCOMPARE(editor.valueOf("person", "maxWalkingSpeed"), Value(2));

    scratch.write("town.thronglib", contentOf(library).replace("Speed\": 2", "Speed\": 2.5"));
    QTRY_COMPARE(editor.valueOf("person", "maxWalkingSpeed"), Value(2.5));
  }
};

THRONG_WINDOW_SUITE(FilesTest);

}  // namespace throng::test

#include "files_test.moc"
