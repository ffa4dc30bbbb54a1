#include <QDir>
#include <QProcess>

#include "model/document/level_file.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

/// A folder with a level, the files that it uses, and two other levels.
struct Project : Scratch {
  Project() {
    write("garden.mtl", "newmtl Glass\nKd 1 1 1\n");
    write("garden.obj", "mtllib garden.mtl\n" + gardenObj());
    write("cast.json", formatLevel({}, {}).c_str());
    write("other.throng", "<<<<<<< half merged");
    write("other.txt", formatLevel({}, {}).c_str());
    TestLevel scene;
    scene.level = loadLevel(sourcePath("tests/scenes/counter.throng"))->level;
    scene.add(R"("garden": {"type": "Mesh", "file": "garden.obj", "position": [0, -9, 0]},
                 "cast": {"type": "Library", "file": "cast.json"})");
    write("level.throng", formatLevel(scene.level, scene.level.folder).c_str());
    QFile::link(path("garden.obj"), path("shortcut"));
  }

  /// Runs a line of shell in the folder, and returns its status.
  int shell(const QString& line) const {
    return QProcess::execute(
        "bash", {"-o", "pipefail", "-c", R"(cd "$1" && PATH=$2:$PATH && )" + line, "-", path(""),
                 QCoreApplication::applicationDirPath() + "/../bin"});
  }
};

}  // namespace

class OutputsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void boneTexturesReplaceOnlyTheirOwnFiles() {
    const Project project;
    const QString command = "throng export level.throng --format textures -o out.json";
    for (const char* ending : {".glb", ".exr", ".dds", ".exr.import"}) {
      const QString theirs = project.write(QString("out.0-Mannequin") + ending, "someone's work");
      QCOMPARE(project.shell(command), 2);
      QCOMPARE(contentOf(theirs), "someone's work");
      QCOMPARE(QDir(project.path("")).entryList({"out*"}).size(), 1);
      QFile::remove(theirs);
    }
    QCOMPARE(project.shell(command), 0);
    const QByteArray settings = contentOf(project.path("out.0-Mannequin.exr.import")) + "uid=7\n";
    project.write("out.0-Mannequin.exr.import", settings);
    QCOMPARE(project.shell(command + " --axes godot --detail 2"), 0);
    QCOMPARE(contentOf(project.path("out.0-Mannequin.exr.import")), settings);
    QCOMPARE(project.shell("rm out.json && " + command + " --axes unreal"), 0);
    QCOMPARE(project.shell("mkfifo pipe && throng export level.throng --format textures -o pipe"),
             2);
  }

  void noCommandWritesOverALevelOrWhatItUses_data() {
    QTest::addColumn<QString>("command");
    for (const char* command :
         {"throng run level.throng --seconds 1 --trajectories",
          "throng run level.throng --seconds 1 --events",
          "throng run level.throng --seconds 1 --trace 1 --decisions",
          "throng check level.throng --junit", "throng export level.throng --format pack -o"}) {
      QTest::newRow(command) << command;
    }
  }

  void noCommandWritesOverALevelOrWhatItUses() {
    QFETCH(QString, command);
    const Project project;
    for (const QString name : {"level.throng", "garden.obj", "garden.mtl", "cast.json",
                               "other.throng", "other.txt", "shortcut"}) {
      const QByteArray before = contentOf(project.path(name));
      QCOMPARE(project.shell(command + " " + name + " 2>errors"), 2);
      QCOMPARE(contentOf(project.path(name)), before);
    }
    VERIFY_CONTAINS(contentOf(project.path("errors")).toStdString(),
                    "shortcut: writing here would overwrite a file that the level uses");
    QVERIFY(project.shell(command + " fresh >/dev/null 2>&1") < 2);
    QVERIFY(QFile::exists(project.path("fresh")));
  }

  void aScreenshotDoesNotEither() {
    const Project project;
    const QByteArray before = contentOf(project.path("garden.obj"));
    QCOMPARE(project.shell("throng-editor level.throng --screenshot garden.obj 2>/dev/null"), 2);
    QCOMPARE(contentOf(project.path("garden.obj")), before);
  }

  void anOutputMayBeAPipeOrADevice() {
    const Project project;
    const QString run = "throng run level.throng --seconds 2 2>/dev/null --trajectories ";
    QCOMPARE(project.shell(run + "plain --events /dev/null --trace 1 --decisions /dev/null"), 0);
    const QByteArray rows = contentOf(project.path("plain"));
    QVERIFY(rows.count('\n') > 2);
    QCOMPARE(project.shell(run + "/dev/stdout | cat >piped"), 0);
    QCOMPARE(contentOf(project.path("piped")), rows);
    QCOMPARE(project.shell(run + "/dev/stdout >>piped"), 0);
    QCOMPARE(contentOf(project.path("piped")), rows + rows);
    QCOMPARE(project.shell("mkfifo fifo; cat fifo >drained & " + run + "fifo; wait; [[ -p fifo ]]"),
             0);
    QCOMPARE(contentOf(project.path("drained")), rows);
    QCOMPARE(project.shell(run + "/dev/full"), 2);
    QCOMPARE(
        project.shell("throng export level.throng -o a.throngpack 2>/dev/null && throng export "
                      "level.throng --format pack -o /dev/stdout 2>/dev/null | cmp - a.throngpack"),
        0);
  }
};

THRONG_SUITE(OutputsTest);

}  // namespace throng::test

#include "outputs_test.moc"
