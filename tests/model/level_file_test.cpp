#include "model/document/level_file.h"

#include <QStringEncoder>

#include "model/document/resolve.h"
#include "model/document/samples.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

QByteArray levelWith(const QByteArray& objects) {
  return "{\"format\": \"throng-level\", \"version\": 1,\n\"objects\": {\n" + objects + "\n}}";
}

std::string reformat(const QByteArray& bytes) {
  const auto loaded = parseLevel(bytes, "/levels/test.throng");
  return loaded ? formatLevel(loaded->level, "/levels") : loaded.error().message;
}

}  // namespace

class LevelFileTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void writesOnePropertyALineSortedByIdAndKeepsTheUnknown() {
    QCOMPARE(reformat(R"({"version": 1, "author": {"b": null, "a": [1e3]}, "format": "throng-level",
      "objects": {"z": {"type": "Teleporter", "to": "a"},
                  "a": {"extra": true, "radius": 0.10, "name": "Café \"1\"", "type": "Destination"}}})"),
             R"({
  "format": "throng-level",
  "version": 1,
  "author": {"a": [1000], "b": null},
  "settings": {},
  "objects": {
    "a": {
      "type": "Destination",
      "name": "Café \"1\"",
      "radius": 0.1,
      "extra": true
    },
    "z": {
      "type": "Teleporter",
      "to": "a"
    }
  }
}
)");
  }

  void samplesAreAsTheEditorWouldSaveThem() {
    QVERIFY(!sampleNames().empty());
    for (const std::string& name : sampleNames()) {
      const QByteArray bytes = contentOf(QString::fromStdString(":/samples/" + name + ".throng"));
      QCOMPARE(reformat(bytes), bytes.toStdString());
    }
  }

  void readsLevelsAsPeopleSaveThem() {
    const QByteArray clean =
        levelWith(R"("門": {"type": "Destination", "name": "a//b,]", "capacity": 3})");
    const std::string expected = reformat(clean);
    VERIFY_CONTAINS(expected, "a//b,]");
    QCOMPARE(reformat("\xef\xbb\xbf" + clean), expected);
    QCOMPARE(reformat(QByteArray(clean).replace("\n", "\r\n")), expected);
    QCOMPARE(reformat(QByteArray(clean).replace("3}", "3.0, /* a\n comment, */ }, // more")),
             expected);
    for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
      QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
      QCOMPARE(reformat(encoder(QString::fromUtf8(clean))), expected);
    }
    QVERIFY(parseLevel("// note\n" + clean, "x")->hadComments);
    QVERIFY(!parseLevel(clean, "x")->hadComments);
  }

  void refusesWithTheFileAndTheCause_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QByteArray>("cause");
    const auto row = [](const QByteArray& bytes, const char* cause) {
      QTest::newRow(cause) << bytes << QByteArray(cause);
    };
    row("", "the file is empty");
    row("[1, 2]", "not a Throng level");
    row(levelWith(R"("a": {"type" "Block"})"), "line 3: this is not valid JSON");
    row(levelWith("\"a\": {},\n\"a\": {}"), R"(line 4: "a" appears twice in "objects")");
    row(levelWith("<<<<<<< HEAD\n"), "line 3: there is an unresolved merge conflict");
    row(levelWith("/* open"), "line 3: this comment is never closed");
    row(levelWith("\"caf\xe9\": {}"), "line 3: the text is not UTF-8");
    row(levelWith(R"("a": 3)"), R"(the object "a" must be written as)");
    row(levelWith(R"("": {})"), "an empty id");
    row(levelWith("") + QByteArray(1, '\0') + "more", "binary data");
    row(QByteArray(100000, '['), "nested more than 64 deep");
    row(levelWith("").replace("1,", "2,"), "format version 2, from a newer Throng");
    row("THRONGPK....", "an exported pack");
  }

  void refusesWithTheFileAndTheCause() {
    QFETCH(QByteArray, bytes);
    QFETCH(QByteArray, cause);
    VERIFY_CONTAINS(reformat(bytes), "test.throng: ");
    VERIFY_CONTAINS(reformat(bytes), cause.constData());
  }

  void savingElsewhereKeepsPathsPointingAtTheSameFiles() {
    const auto loaded = parseLevel(levelWith(R"("a": {"type": "Mesh", "file": "art\\a.obj"},
                                                "b": {"type": "Mesh", "file": "/art/b.obj"})"),
                                   "/game/level.throng");
    QCOMPARE(loaded->level.pathOf("art\\a.obj"), "/game/art/a.obj");
    const std::string moved = formatLevel(loaded->level, "/game/levels");
    VERIFY_CONTAINS(moved, R"("../art/a.obj")");
    VERIFY_CONTAINS(moved, R"("/art/b.obj")");
  }

  void aSaveThatFailsSaysWhyAndNamesTheFile() {
    const Scratch scratch;
    VERIFY_CONTAINS(saveLevel({}, scratch.path("no/level.throng")).error().message,
                    "level.throng: cannot be written: its folder does not exist");
    VERIFY_CONTAINS(loadLevel(scratch.path("gone.throng")).error().message,
                    "gone.throng: there is no such file");
  }
};

}  // namespace throng::test

QTEST_GUILESS_MAIN(throng::test::LevelFileTest)
#include "level_file_test.moc"
