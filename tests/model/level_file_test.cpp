#include "model/document/level_file.h"

#include <QStringEncoder>

#include "model/document/resolve.h"
#include "model/document/samples.h"
#include "model/io/limits.h"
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
  void namesInAnotherCaseOrWithStraySpacesAreTheRealOnes() {
    const auto tidied = [](const QByteArray& text) {
      return formatLevel(parseLevel(text, "level.throng")->level, QDir::currentPath());
    };
    QCOMPARE(tidied(R"({"Format": "Throng-Level ", "VERSION": 1, "Settings": {"tickrate": 20},
      " objects": {"Wall": {"Type": "block", "Shape": " Stairs\u00a0", "name": " BIG "},
        "q": {"type": "queue point"}, "list": {"type": "AGENTLIST", "Entries": [{"Frequency ": 2}]},
        "go": {"type": "OnStart", "links": [{"target": "q", "input": "START"}]},
        "twice": {"type": "Destination", "radius": 1, "Radius": 2}}})"),
             tidied(R"({"format": "throng-level", "version": 1, "settings": {"tickRate": 20},
      "objects": {"Wall": {"type": "Block", "shape": "stairs", "name": " BIG "},
        "q": {"type": "QueuePoint"}, "list": {"type": "AgentList", "entries": [{"frequency": 2}]},
        "go": {"type": "OnStart", "links": [{"target": "q", "input": "start"}]},
        "twice": {"type": "Destination", "radius": 1, "Radius": 2}}})"));
    VERIFY_CONTAINS(tidied(R"({"format": "throng-level", "version": 1,
      "objects": {"twice": {"type": "Destination", "radius": 1, "Radius": 2}}})"),
                    "\"radius\": 1,\n      \"Radius\": 2");
  }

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
    row(levelWith("\"a\": {},\n\"a\": {}"), R"(line 4: "a" appears twice at "objects")");
    row(levelWith("\"a\": {\"radius\": 1,\n\"radius\": 2}"),
        R"(line 4: "radius" appears twice at "objects" > "a")");
    row(levelWith(
            "\"a\": {\n<<<<<<< HEAD\n\"radius\": 1\n=======\n\"radius\": 2\n>>>>>>> theirs\n}"),
        R"(line 4: there is an unresolved merge conflict at "objects" > "a" > "radius")");
    row(levelWith(R"("a": {"radius": 1.5.2})"), R"(not valid JSON at "objects" > "a" > "radius")");
    row(levelWith("<<<<<<< HEAD\n"), "line 3: there is an unresolved merge conflict");
    row(levelWith("/* open"), "line 3: this comment is never closed");
    row(levelWith("\"caf\xe9\": {}"), "line 3: the text is not UTF-8");
    row(levelWith(R"("a": 3)"), R"(line 3: the object "a" must be written as)");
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

  void aPathPastedFromWindowsNeedsNoEscapes() {
    for (const char* path :
         {R"(art\\town\\new.obj)", R"(art\town\new.obj)", R"(art/town/new.obj)"}) {
      for (const QByteArray& start : {QByteArray(), QByteArray("Maps/")}) {
        const QByteArray written =
            QByteArray(start).replace("/", QByteArray(path).contains(R"(\\)") ? R"(\\)" : R"(\)") +
            path;
        const auto loaded =
            parseLevel(levelWith(R"("a": {"type": "Mesh", "file": ")" + written + "\"}"),
                       "/game/level.throng");
        QCOMPARE(loaded->level.pathOf(loaded->level.object("a")->own("file").text()),
                 "/game/" + start + "art/town/new.obj");
      }
    }
  }

  void aLevelPastALimitIsNeitherReadNorWritten() {
    const Scratch scratch;
    const QString path = scratch.write("vast.throng", levelWith(""));
    QVERIFY(QFile::resize(path, (qint64{limit::levelMebibytes} << 20) + 1));
    VERIFY_CONTAINS(loadLevel(path).error().message, "larger than the limit of 128 MiB");

    Level level;
    const auto point = std::make_shared<Record>("QueuePoint", Value::Map{});
    for (std::size_t index = 0; index <= limit::objects; ++index) {
      level.put(std::to_string(index), point);
    }
    VERIFY_CONTAINS(saveLevel(level, path).error().message, "at most 200000 objects");
    VERIFY_CONTAINS(reformat(QByteArray::fromStdString(formatLevel(level, {}))),
                    "it has 200001 objects");
    QCOMPARE(Compiler().compile(std::make_shared<Level>(level), {}).problems.at(0).code,
             "too-large");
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

THRONG_SUITE(LevelFileTest);

}  // namespace throng::test

#include "level_file_test.moc"
