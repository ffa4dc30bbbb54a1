#include <QXmlStreamReader>

#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/prefab_studio.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

int runGit(const Scratch& scratch, const QString& arguments) {
  return QProcess::execute(
      "git", QStringList{"-C", scratch.path(""), "-c", "user.name=test", "-c", "user.email=test"} +
                 QProcess::splitCommand(arguments));
}

/// The arguments that make `throng merge` Git's driver.
QString configureDriver(const QString& files) {
  return "config merge.throng.driver \"'" + QCoreApplication::applicationDirPath() +
         "/../bin/throng' merge " + files + "\"";
}

QString counterLevel() {
  return sourcePath("tests/scenes/counter.throng");
}

Value hashOf(const QString& input, const QStringList& options = {}) {
  return *runThrong(QStringList{"run", input, "--seconds", "30", "--json"} + options)
              .json()
              .find("hash");
}

}  // namespace

class CliTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void newWritesALevelThatRunsAndNeverOverwrites() {
    const Scratch scratch;
    const QString path = scratch.path("level.throng");
    QCOMPARE(runThrong({"new", path}).status, 0);
    QCOMPARE(runThrong({"validate", path, "--json"}).json(), json(R"({"problems": []})"));
    const Value summary = runThrong({"run", path, "--seconds", "10", "--json"}).json();
    QCOMPARE(summary.find("ticks")->number(), 300);
    QCOMPARE(summary.find("spawned")->number(), 15);
    QCOMPARE(summary.find("alive")->number(), 15);
    QVERIFY(summary.find("stepMs")->find("p99")->isNumber());

    const QByteArray before = contentOf(path);
    QCOMPARE(runThrong({"new", path, "--sample", "market"}).status, 2);
    QCOMPARE(contentOf(path), before);
    VERIFY_CONTAINS(runThrong({"new", scratch.path("b"), "--sample", "moon"}).errors,
                    "choose city, evacuation, market");
  }

  void populateAddsACrowdAndKeepsComments() {
    const Scratch scratch;
    const QByteArray bare = R"({"format": "throng-level", "version": 1, // A yard.
        "objects": {"floor": {"type": "Block", "position": [0, -0.1, 0], "size": [40, 0.2, 30]}}})";
    const QString path = scratch.write("yard.throng", bare);
    VERIFY_CONTAINS(runThrong({"populate", path, "--people", "5000"}).errors, "people at most");
    QCOMPARE(contentOf(path), bare);
    QCOMPARE(runThrong({"populate", path, "--people", "100"}).status, 0);
    QCOMPARE(contentOf(path + ".orig"), bare);
    QCOMPARE(runThrong({"validate", path, "--json"}).json(), json(R"({"problems": []})"));
    VERIFY_BETWEEN(
        runThrong({"run", path, "--seconds", "60", "--json"}).json().find("alive")->number(), 90,
        102);
  }

  void runListsVehiclesAndNamesPersons() {
    const Scratch scratch;
    runThrong({"run", sourcePath("tests/scenes/everything.throng"), "--seconds", "2", "--vehicles",
               scratch.path("vehicles")});
    const QByteArrayList rows = contentOf(scratch.path("vehicles")).split('\n');
    QCOMPARE(rows.front(), "time,vehicle,x,y,z,yaw");
    QCOMPARE(rows.size(), 12);
    QVERIFY2(rows[10].startsWith("2,barrow,-11,"), rows[10]);
    const QString level =
        scratch.write("post.throng", R"({"format": "throng-level", "version": 1, "objects": {
        "floor": {"type": "Block", "position": [0, -0.1, 0], "size": [9, 0.2, 9]},
        "citizen": {"type": "Archetype"}, "baker": {"type": "Person", "archetype": "citizen"}}})");
    runThrong({"run", level, "--seconds", "1", "--events", scratch.path("events")});
    VERIFY_CONTAINS(contentOf(scratch.path("events")).toStdString(), R"("person": "baker")");
  }

  void thePropertyReferenceIsUpToDate() {
    QVERIFY2(runThrong({"schema", "--markdown"}).output ==
                 contentOf(sourcePath("docs/properties.md")).toStdString(),
             "Run: build/bin/throng schema --markdown >docs/properties.md");
  }

  void aLevelAndItsPackGiveOneHash() {
    const Scratch scratch;
    const QString pack = scratch.path("counter.throngpack");
    QCOMPARE(runThrong({"export", counterLevel(), "-o", pack}).status, 0);
    const Value hash = hashOf(counterLevel());
    QCOMPARE(hash.text().size(), 16U);
    QCOMPARE(hashOf(pack, {"--threads", "1"}), hash);
    QCOMPARE(hashOf(pack, {"--seed", "7"}), hash);
    QVERIFY(hashOf(pack, {"--seed", "8"}) != hash);
  }

  void eventsTellEachAgentsStory() {
    const Scratch scratch;
    runThrong({"run", counterLevel(), "--seconds", "60", "--events", scratch.path("events")});
    QStringList story;
    std::vector<Value> events;
    for (const QByteArray& line : contentOf(scratch.path("events")).trimmed().split('\n')) {
      events.push_back(json(line.toStdString()));
    }
    const auto queued = std::ranges::find(
        events, "queueJoined", [](const Value& event) { return event.find("event")->text(); });
    QVERIFY(queued != events.end());
    for (Value event : events) {
      Value::Map& keys = event.editMap();
      if (keys["agent"] == *queued->find("agent")) {
        QCOMPARE(keys["archetype"].text(), "customer");
        story << QString::fromStdString(keys["event"].text() + " " + keys["destination"].text() +
                                        " " + keys["behavior"].text())
                     .trimmed();
      }
    }
    QCOMPARE(story,
             QStringList({"spawned", "destinationChosen counter", "queueJoined counter",
                          "reached counter", "behaviorStarted counter pay",
                          "behaviorEnded counter pay", "left counter", "destinationChosen way out",
                          "reached way out", "removed way out"}));
  }

  void trajectoriesAreSampledAtTheirRate() {
    const Scratch scratch;
    runThrong({"run", counterLevel(), "--seconds", "5", "--sample-rate", "2", "--trajectories",
               scratch.path("rows")});
    QByteArrayList rows = contentOf(scratch.path("rows")).trimmed().split('\n');
    QCOMPARE(rows.takeFirst(), "time,agent,archetype,x,y,z,yaw,speed,state,destination");
    std::map<double, int> counts;
    for (const QByteArray& row : rows) {
      const QByteArrayList cells = row.split(',');
      QCOMPARE(cells.size(), 10);
      QCOMPARE(cells[4], "0");
      ++counts[cells[0].toDouble()];
    }
    QCOMPARE(counts.size(), 10U);
    QCOMPARE(counts[5], 12);
  }

  void errorsStopALevelAndWarningsDoNot() {
    const Scratch scratch;
    const QString pack = scratch.path("out.throngpack");
    const QString broken = scratch.write(
        "broken.throng", contentOf(counterLevel()).replace("[\"counter\"]", "[\"till\"]"));
    const Outcome validated = runThrong({"validate", broken, "--json"});
    QCOMPARE(validated.status, 1);
    Value problem = validated.json().find("problems")->list().at(0);
    QCOMPARE(problem.editMap().erase("message"), 1U);
    QCOMPARE(std::exchange(problem.editMap()["file"], "").text(), broken.toStdString());
    const int line = static_cast<int>(std::exchange(problem.editMap()["line"], 0).number());
    QVERIFY(contentOf(broken).split('\n').value(line - 1).contains("till"));
    QCOMPARE(problem, json(R"({"severity": "error", "code": "missing-reference", "object": "door",
                               "key": "nextDestinations[0]", "file": "", "line": 0})"));
    VERIFY_CONTAINS(runThrong({"validate", broken}).output,
                    "broken.throng:" + std::to_string(line) + ": error: ");
    QCOMPARE(runThrong({"run", broken, "--seconds", "1"}).status, 1);
    QCOMPARE(runThrong({"export", broken, "-o", pack}).status, 1);
    QVERIFY(!QFile::exists(pack));

    const QString odd =
        scratch.write("odd.throng", contentOf(counterLevel()).replace("seed", "sead"));
    const Outcome exported = runThrong({"export", odd, "-o", pack});
    QCOMPARE(exported.status, 0);
    VERIFY_CONTAINS(exported.errors, "warning");
  }

  void aBadFileGetsOneLineThatNamesIt() {
    const Scratch scratch;
    for (const QString& path :
         {scratch.path("gone.throng"), scratch.write("cut.throng", "{\"format\":"),
          scratch.write("cut.throngpack", "THRONGPK\1"), scratch.path("")}) {
      for (const QStringList& command : {QStringList{"validate", path},
                                         {"run", path, "--seconds", "1"},
                                         {"export", path, "-o", scratch.path("x.throngpack")}}) {
        const Outcome outcome = runThrong(command);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        QCOMPARE(std::ranges::count(outcome.errors, '\n'), 1);
        VERIFY_CONTAINS(outcome.errors, path.toStdString());
      }
    }
  }

  void wrongUsageIsRefusedAndHarmsNothing() {
    const Scratch scratch;
    const QString level = scratch.write("level.throng", contentOf(counterLevel()));
    for (const QStringList& command :
         {QStringList{},
          {"dance"},
          {"run", level},
          {"run", level, "--seconds", "nan"},
          {"run", level, "--seconds", "1", "--seed", "-1"},
          {"run", level, "--seconds", "1", "--events", level},
          {"run", level, "--seconds", "1", "--events", scratch.path("no/events")},
          {"export", level, "-o", scratch.path("x.zip")},
          {"export", level, "-o", level, "--format", "pack"}}) {
      const Outcome outcome = runThrong(command);
      QVERIFY2(outcome.status == 2 && !outcome.errors.empty(), qPrintable(command.join(' ')));
    }
    QCOMPARE(contentOf(level), contentOf(counterLevel()));
  }

  void theSchemaHasEveryPropertyWithItsDefault() {
    const Value schema = runThrong({"schema"}).json();
    const Value& definitions = *schema.find("$defs");
    for (const ObjectType& type : levelTypes()) {
      for (const Field& field : type.fields->children) {
        QCOMPARE(*definitions.find(type.name)->find("properties")->find(field.key)->find("default"),
                 field.defaultValue);
      }
    }
    QCOMPARE(*definitions.find("Settings")->find("properties")->find("cellSize")->find("default"),
             Value(0.1));
  }

  void inspectDescribesAModelInMetres() {
    const Scratch scratch;
    const Value found =
        runThrong({"inspect", scratch.write("garden.obj", gardenObj()), "--json"}).json();
    QCOMPARE(*found.find("triangles"), Value(8));
    QCOMPARE(
        found.find("bounds")->find("max")->vector() - found.find("bounds")->find("min")->vector(),
        Vec3(24, 4, 12));
    VERIFY_CONTAINS(runThrong({"inspect", scratch.write("junk.glb", "junk")}).errors,
                    "junk.glb: cannot be imported");
  }

  void twoBranchesThatEachAddADestinationMerge() {
    const Scratch scratch;
    const auto git = std::bind_front(runGit, std::cref(scratch));
    // Their ids are neighbours and both are linked from one place, which no merge by lines
    // survives.
    const auto commit = [&](const std::string& added) {
      TestLevel level = TestLevel::plaza(R"("hub": {"type": "Destination"})");
      if (!added.empty()) {
        level.add('"' + added + R"(": {"type": "Destination", "nextDestinations": ["hub"]})")
            .set("hub", R"("nextDestinations": [")" + added + "\"]");
      }
      scratch.write("level.throng", formatLevel(level.level, {}).c_str());
      return git("add .") == 0 && git("commit -qm change") == 0;
    };
    scratch.write(".gitattributes", "*.throng merge=throng\n");
    QVERIFY(git("init -qb main") == 0 && commit("") && git("checkout -qb side") == 0 &&
            commit("a1") && git("checkout -q main") == 0 && commit("a2"));
    QCOMPARE(git(configureDriver("%O %A %B")), 0);
    QCOMPARE(git("merge -q --no-edit side"), 0);
    const Level level = loadLevel(scratch.path("level.throng"))->level;
    QCOMPARE(targetsOf(level, "hub", "nextDestinations"), Ids({"a1", "a2"}));
    QCOMPARE(targetsOf(level, "a1", "nextDestinations"), Ids({"hub"}));
  }

  void branchesThatEditAPrefabAndItsCopyMerge() {
    PrefabStudio studio;
    const auto git = std::bind_front(runGit, std::cref(studio.scratch));
    const auto commit = [&] {
      studio.saveAndLoad();
      return git("add .") == 0 && git("commit -qm change") == 0;
    };
    const auto change = [&](const char* inPrefab, const char* inCopy, double number) {
      studio.open();
      studio.editIn("a", [&](Transaction& edit) { edit.set("a/till", inPrefab, number); });
      studio.edit([&](Transaction& edit) { edit.set("b/till", inCopy, number); });
      return commit();
    };
    studio.scratch.write(".gitattributes", "*.throng merge=throng\n*.throngprefab merge=throng\n");
    QVERIFY(git("init -qb main") == 0 && git(configureDriver("%O %A %B %P")) == 0 && commit());
    QVERIFY(git("checkout -qb side") == 0 && change("radius", "frequency", 0.5));
    QVERIFY(git("checkout -q main") == 0 && change("spawnRadius", "reserveDistance", 3));
    QCOMPARE(git("merge -q --no-edit side"), 0);
    studio.open();
    QCOMPARE(studio.at("b/till", "radius"), "0.5");
    QCOMPARE(studio.at("b/till", "spawnRadius"), "3");
    QCOMPARE(studio.at("b/till", "frequency"), "0.5");
    QCOMPARE(studio.at("b/till", "reserveDistance"), "3");
    QCOMPARE(studio.at("a/till", "frequency"), "1");
    QCOMPARE(studio.errors(), "");
  }

  void aCheckThatFailsSaysSoAndNamesStayPlain() {
    const Scratch scratch;
    TestLevel level =
        thoroughfare(3, 0.9)
            .add(R"x("calm": {"type": "Check", "name": "=<b>\"Calm\" & \u0001", "seconds": 40},
                                  "=SUM(A1)": {"type": "Archetype"})x")
            .set("people", R"x("entries": [{"archetype": "=SUM(A1)"}])x");
    const QString path = scratch.write("door.throng", formatLevel(level.level, {}).c_str());
    const Outcome failed =
        runThrong({"check", path, "--seeds", "3-4", "--json", "--junit", scratch.path("out.xml")});
    QCOMPARE(failed.status, 1);
    QCOMPARE(*failed.json().find("checks")->list().at(1).find("seed"), Value(4));
    QCOMPARE(*failed.json().find("findings")->list().at(0).find("kind"), Value("jam"));
    QXmlStreamReader xml(contentOf(scratch.path("out.xml")));
    QStringList found;
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::StartElement) {
        found << xml.name().toString() + " " + xml.attributes().value("name").toString();
      }
    }
    QVERIFY(!xml.hasError());
    QCOMPARE(found.mid(2, 2), QStringList({"testcase =<b>\"Calm\" &  , seed 3", "failure "}));
    QCOMPARE(runThrong({"check", path, "--seeds", "4-3"}).status, 2);

    QCOMPARE(runThrong({"run", path, "--seconds", "1", "--trajectories", scratch.path("out.csv")})
                 .status,
             0);
    VERIFY_CONTAINS(contentOf(scratch.path("out.csv")).toStdString(), ",'=SUM(A1),");
    scratch.write("door.throng",
                  formatLevel(level.set("spawner", R"("spawnRate": 0.5)").level, {}).c_str());
    QCOMPARE(runThrong({"check", path}).status, 0);
  }
};

THRONG_SUITE(CliTest);

}  // namespace throng::test

#include "cli_test.moc"
