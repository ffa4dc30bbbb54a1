#include "model/compile/fix_trial.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/usual_choices.h"
#include "tests/support/checks.h"
#include "tests/support/random_crowd.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

/// Makes one of the slips that a designer might.
void spoilAtRandom(TestLevel& scene, Random& random) {
  const auto oneOf = [&](std::string_view role) {
    const Ids ids = scene.level.withRole(role);
    return ids[random.bits() % ids.size()];
  };
  const std::string fresh = "\"new" + std::to_string(random.bits() % 1000) + "\": ";
  const std::string somewhere =
      "\"position\": [" + std::to_string(random.between(-25, 25)) + ", 0, 17]";
  const std::array slips = {R"("nextDestinations": [])",
                            R"("nextDestinations": ["nowhere"])",
                            R"("position": [29.9, 0, 21.9])",
                            R"("radius": -3)",
                            R"("colour": 1)",
                            R"("startFilled": 0.5)",
                            R"("allowsSpawning": false)",
                            R"("capacity": 1)"};
  const std::array strays = {"Destination", "QueuePoint", "Person", "Archetype",
                             "Vehicle",     "OnStart",    "Lane"};
  if (random.unit() < 0.6F) {
    scene.set(oneOf(role::destination), slips[random.bits() % slips.size()]);
  } else {
    const std::size_t kind = random.bits() % strays.size();
    scene.add(fresh + R"({"type": ")" + strays[kind] + "\"" + (kind < 3 ? ", " + somewhere : "") +
              "}");
  }
}

TestLevel afterFix(const TestLevel& scene, const std::function<void(Transaction&)>& change) {
  Document document;
  document.replace(scene.level);
  Transaction edit(document, "Fix");
  change(edit);
  edit.commit();
  TestLevel fixed;
  fixed.level = document.level();
  return fixed;
}

/// Loads are left out where the level had errors, since they were not worked out then.
std::multiset<std::string> kindsOf(const Problems& problems, bool countsLoads) {
  std::multiset<std::string> kinds;
  for (const Problem& problem : problems) {
    if (countsLoads || problem.code != "overloaded") {
      kinds.insert(problem.code + " of " + problem.object);
    }
  }
  return kinds;
}

TestLevel withNamedCharacter() {
  return TestLevel::plaza(R"(
    "a hero": {"type": "Archetype"},
    "a list": {"type": "AgentList", "entries": [{"archetype": "a hero"}]},
    "door": {"type": "Destination"},
    "own": {"type": "Spawner", "agentList": "a list", "spawnNum": 1, "spawnPoints": ["door"]},
    "all": {"type": "Spawner", "agentList": "people", "spawnNum": 30, "spawnPoints": ["door"]})");
}

}  // namespace

class QuickFixesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyFixThatIsOfferedRemovesItsProblemAndAddsNone() {
    Compiler compiler;
    std::map<std::string, int> offered;
    int withheld = 0;
    for (int seed = 1; seed <= 6 * seedCount(); ++seed) {
      Random random(scramble(seed));
      TestLevel scene = randomLevel(seed);
      for (int slip = 0; slip < 4; ++slip) {
        spoilAtRandom(scene, random);
      }
      const Compilation build = compiler.compile(std::make_shared<Level>(scene.level), {});
      for (const Problem& problem : build.problems) {
        if (!problem.fix.apply || !isFixSound(compiler, build, problem, {})) {
          withheld += problem.fix.apply ? 1 : 0;
          continue;
        }
        ++offered[problem.code];
        std::multiset<std::string> allowed = kindsOf(build.problems, build.pack != nullptr);
        allowed.extract(problem.code + " of " + problem.object);
        const Compilation fixed =
            compiler.compile(std::make_shared<Level>(afterFix(scene, problem.fix.apply).level), {});
        QVERIFY2(std::ranges::includes(allowed, kindsOf(fixed.problems, build.pack != nullptr)),
                 qPrintable(QString("seed %1: %2").arg(seed).arg(problem.message.c_str())));
      }
    }
    int all = 0;
    for (const auto& [code, count] : offered) {
      all += count;
    }
    qInfo("%d fixes of %zu kinds offered, and %d withheld", all, offered.size(), withheld);
    QVERIFY(offered.size() >= 8);
    QVERIFY(all > 2 * withheld);
  }

  void twoStrayKiosksAreOfferedTheNetworkAndNotEachOther() {
    TestLevel scene = TestLevel::plaza(R"(
      "in": {"type": "Destination", "position": [-20, 0, 0], "nextDestinations": ["out"]},
      "out": {"type": "Destination", "position": [-20, 0, 10], "killWhenReached": true},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["in"]},
      "one": {"type": "Destination", "position": [10, 0, 0]},
      "two": {"type": "Destination", "position": [12, 0, 0]})");
    Compiler compiler;
    const Compilation build = compiler.compile(std::make_shared<Level>(scene.level), {});
    QCOMPARE(build.problems.size(), 2);
    for (const Problem& problem : build.problems) {
      QCOMPARE(problem.fix.label, "Connect it both ways with \"in\"");
      QVERIFY(isFixSound(compiler, build, problem, {}));
    }
    Problem careless = build.problems.front();
    careless.fix.apply = [](Transaction& edit) {
      edit.set("two", "nextDestinations", Value::List(1, "one"));
    };
    QVERIFY(!isFixSound(compiler, build, careless, {}));
  }

  void aNewObjectTakesTheCrowdsListAndNeverOnePersons() {
    for (const char* type : {"PopulationManager", "Spawner", "Area"}) {
      Id added;
      const auto add = [&](Transaction& edit) { added = createObject(edit, type); };
      Level level = afterFix(withNamedCharacter(), add).level;
      QCOMPARE(effectiveValue(level, added, "agentList").text(), "people");
      level =
          afterFix(withNamedCharacter().remove("all").remove("people").remove("person"), add).level;
      const Id list = effectiveValue(level, added, "agentList").text();
      QVERIFY(level.object(list) && list != "a list");
      QVERIFY(textOf(effectiveValue(level, list, "entries").list().at(0), "archetype") != "a hero");
    }
    QCOMPARE(crowdArchetypeOf(withNamedCharacter().level), "person");
  }

  void aNewObjectLeavesAChoiceOfStimuliToTheDesigner() {
    Id added;
    const auto add = [&](Transaction& edit) { added = createObject(edit, "RaiseStimulus"); };
    TestLevel scene(R"("shot": {"type": "Stimulus"})");
    Level level = afterFix(scene, add).level;
    QCOMPARE(effectiveValue(level, added, "stimulus").text(), "shot");
    level = afterFix(scene.add(R"("show": {"type": "Stimulus"})"), add).level;
    QCOMPARE(effectiveValue(level, added, "stimulus").text(), "");
  }
};

THRONG_SUITE(QuickFixesTest);

}  // namespace throng::test

#include "quick_fixes_test.moc"
