#include "model/document/samples.h"
#include "model/document/transaction.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

TestLevel soundLevel() {
  return TestLevel::plaza(R"(
    "roof": {"type": "Block", "position": [20, 3, 10], "size": [6, 6, 6]},
    "wave": {"type": "PlayAnimation", "animationList": ["wave"]},
    "gate": {"type": "Destination", "name": "Gate", "nextDestinations": ["stall", "exit"]},
    "exit": {"type": "Destination", "position": [-9, 0, 0], "killWhenReached": true},
    "stall": {"type": "InteractionDestination", "position": [9, 0, 0], "nextDestinations": ["gate"],
              "supportedArchetypes": ["person"], "reachedBehaviors": [{"behavior": "wave"}]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["gate"],
                "spawnNum": 3})")
      .addQueue("stall", 2, {8, 0, 0}, {-1, 0, 0});
}

Problems problemsAfter(const Fix& fix, const Level& level) {
  Document document;
  document.replace(level);
  Transaction edit(document, fix.label);
  fix.apply(edit);
  TestLevel fixed;
  fixed.level = edit.level();
  return fixed.compile().problems;
}

}  // namespace

class ValidateTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void soundLevelsHaveNoProblems() {
    QCOMPARE(soundLevel().compile().problems.size(), 0U);
    for (const std::string& name : sampleNames()) {
      QCOMPARE(Compiler().compile(std::make_shared<Level>(*loadSample(name)), {}).problems.size(),
               0U);
    }
  }

  void drawnThingsHaveProblemsWithFixes_data() {
    QTest::addColumn<QString>("objects");
    QTest::addColumn<QString>("code");
    QTest::addColumn<bool>("hasFix");
    const auto row = [](const char* code, const char* objects, bool hasFix = true) {
      QTest::addRow("%s %s", code, objects) << objects << code << hasFix;
    };
    row("bad-path", R"("a": {"type": "Lane", "points": [[0, 0, 0]]})");
    row("off-navmesh", R"("a": {"type": "Lane", "points": [[0, 0, 0], [40, 0, 0]]})");
    row("never-used", R"("a": {"type": "Route", "points": [[0, 0, 0], [4, 0, 0]]})");
    row("bad-stop",
        R"("a": {"type": "Route", "points": [[0, 0, 0]], "stops": [{"point": 1}]}, "b": {"type": "Vehicle", "route": "a"})");
    row("nobody-to-spawn", R"("a": {"type": "Person"})");
    row("off-navmesh", R"("a": {"type": "Person", "archetype": "person", "position": [0, 9, 0]})");
    row("shut-out",
        R"("a": {"type": "Person", "archetype": "person", "position": [0, 0, 9]}, "b": {"type": "Volume", "effect": "blocker", "position": [0, 1, 9]})");
    row("sequence-loop", R"("a": {"type": "Sequence", "steps": ["wave", "a"]})", false);
    row("does-nothing", R"("a": {"type": "Stimulus", "bands": [{"distance": 3}]})", false);
    row("does-nothing",
        R"("a": {"type": "Scene"}, "b": {"type": "Stimulus", "bands": [{"behaviors": [{"behavior": "a"}]}]})",
        false);
    row("missing-variable",
        R"("a": {"type": "Stimulus", "bands": [{"behaviors": [{"behavior": "wave", "when": "hour > 3 or curfew"}]}]})");
    row("bad-condition",
        R"("a": {"type": "Stimulus", "bands": [{"behaviors": [{"behavior": "wave", "when": "hour >"}]}]})",
        false);
    row("missing-variable",
        R"("a": {"type": "SetVariable", "variable": "x"}, "b": {"type": "OnHour", "links": [{"target": "a"}]})");
    row("script-loop", R"("a": {"type": "Branch", "links": [{"output": "false", "target": "a"}]})",
        false);
    row("no-staff",
        R"("a": {"type": "Sale"}, "b": {"type": "Destination", "fleeDestination": true, "reachedBehaviors": [{"behavior": "a"}]})",
        false);
    row("no-route", R"("a": {"type": "Vehicle"})");
    row("overfull-area", R"("a": {"type": "Area", "population": 100})");
    row("bad-outline", R"("a": {"type": "Area", "population": 1, "points": [[0, 0]]})");
    row("off-navmesh", R"("a": {"type": "Area", "population": 1, "position": [0, 9, 0]})", false);
    row("drives-through-wall",
        R"("a": {"type": "Route", "points": [[10, 0, 10], [28, 0, 10]]}, "b": {"type": "Vehicle", "route": "a"})",
        false);
    row("unreachable",
        R"("a": {"type": "Route", "points": [[0, 0, 0], [20, 6, 10]]}, "b": {"type": "Person", "archetype": "person", "route": "a"})",
        false);
  }

  void drawnThingsHaveProblemsWithFixes() {
    QFETCH(QString, objects);
    QFETCH(QString, code);
    QFETCH(bool, hasFix);
    const TestLevel level = soundLevel().add(objects.toStdString());
    const Problems problems = level.compile().problems;
    QCOMPARE(problems.size(), 1U);
    QCOMPARE(problems.front().code, code.toStdString());
    if (hasFix) {
      QCOMPARE(problemsAfter(problems.front().fix, level.level).size(), 0U);
    }
  }

  void findsOneProblem_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("properties");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* id, const char* properties, const char* expected) {
      QTest::addRow("%s %s", id, properties) << id << properties << expected;
    };
    row("gate", R"("radius": "2")",
        R"(error wrong-type gate: Destination "Gate": radius must be a number, not the text "2".)");
    row("gate", R"("capacity": 1.5)", "error wrong-type gate: * must be a whole number, not 1.5.");
    row("gate", R"("dwellTime": [3, 1])", "error out-of-range gate: * lower number first.");
    row("", R"("tickRate": 0)",
        "error out-of-range : Settings: tickRate must be from 10 to 240, not 0.");
    row("gate", R"("radios": 2)", R"(warning unknown-key gate: * did you mean "radius"?)");
    row("gate", R"("reachedBehaviors": [{"behaviour": "wave"}])",
        R"(warning unknown-key gate: * mean "behavior"?)");
    row("gate", R"("reachedBehaviors": [{"behavior": "nod"}])",
        R"(error missing-reference gate: *.behavior refers to "nod"*)");
    row("gate", R"("queueHead": "person")",
        "error wrong-reference gate: * which is no queue point.");
    row("person", R"("parent": "person")", "error parent-loop person: *");
    row("stall2", R"("nextQueuePosition": "stall1")", "error queue-loop stall2: *");
    row("stall1", R"("nextQueuePosition": "")", "warning queue-unlinked stall2: *");
    row("stall", R"("capacity": 0)", "warning queue-unlimited stall: *");
    row("exit", R"("capacity": 1, "queueHead": "stall2")", "warning queue-shared stall2: *");
    row("exit", R"("position": [0, 9, 0])", "warning off-navmesh exit: *");
    row("exit", R"("position": [20, 6, 10], "nextDestinations": ["gate"])",
        R"(warning unreachable exit: * from "Gate".)");
    row("wave", R"("animationList": ["wav"])", R"(warning missing-clip wave: * mean "wave"?)");
    row("people", R"("entries": [])", "warning nobody-to-spawn spawner: *");
    row("spawner", R"("spawnPoints": [])", "warning no-spawn-point spawner: *");
    row("spawner", R"("spawnPoints": ["stall"])", "warning spawning-not-allowed spawner: *");
    row("spawner", R"("spawnPoints": ["exit"])", "warning nowhere-to-go spawner: *");
    row("exit", R"("killWhenReached": false)", "warning dead-end exit: *");
    row("gate", R"("nextDestinations": ["stall"])", "warning never-used exit: *");
    row("stall", R"("reachedBehaviors": [])", "warning never-used wave: *");
    row("stall", R"("restrictedArchetypes": ["person"])", "warning admits-nobody stall: *");
    row("wave", R"("looping": true)",
        R"(warning endless-behavior stall: * "wave" holds for ever.)");
    row("floor", R"("size": [9000, 1, 9000])",
        "warning cropped : * covers only x = -115 to 115 and z = -102 to 102.*");
    row("roof", R"("size": [1, 900, 1])", "error bake-failed : * 901 m tall*");
  }

  void findsOneProblem() {
    QFETCH(QString, id);
    QFETCH(QString, properties);
    QFETCH(QString, expected);
    const Compilation compilation =
        soundLevel().set(id.toStdString(), properties.toStdString()).compile();
    QStringList found;
    for (const Problem& problem : compilation.problems) {
      found << QString::fromStdString(nameOf(problem.severity) + (" " + problem.code) + " " +
                                      problem.object + ": " + problem.message);
    }
    const QRegularExpression pattern(
        "\\A" + QRegularExpression::escape(expected).replace("\\*", ".*") + "\\z");
    QVERIFY2(pattern.match(found.join('\n')).hasMatch(), qPrintable(found.join('\n')));
    QCOMPARE(compilation.pack != nullptr, expected.startsWith("warning"));
    if (const Problem& problem = compilation.problems.front(); problem.fix.apply) {
      QCOMPARE(std::ranges::count(problemsAfter(problem.fix, *compilation.level), problem.code,
                                  &Problem::code),
               0);
    }
  }

  void askingForMorePeopleThanFitIsAWarning() {
    const auto warningsWith = [](const std::string& count) {
      const Problems problems = soundLevel()
                                    .add(R"("more": {"type": "Spawner", "agentList": "people",
          "spawnPoints": ["gate"], "spawnNum": )" +
                                         count + "}")
                                    .compile()
                                    .problems;
      return std::ranges::count(problems, "too-many-agents", &Problem::code);
    };
    QCOMPARE(warningsWith("999997"), 0);
    QCOMPARE(warningsWith("999998"), 1);
  }

  void faultsInAGraphOrAnOverlayAreNamed() {
    const auto messagesWith = [](const Id& id, const std::string& properties) {
      const TestLevel level = withMode(withBox(soundLevel()), "stateMachine")
                                  .set("graph", R"("states": [{"name": "calm"}])");
      std::string messages;
      for (const Problem& problem : TestLevel(level).set(id, properties).compile().problems) {
        messages += problem.code + ": " + problem.message;
      }
      return messages;
    };
    QCOMPARE(messagesWith("graph", R"("transitions": [{"to": "calm", "when": "speed > 1"}])"), "");
    for (const auto& [id, properties, expected] : std::to_array<std::array<const char*, 3>>(
             {{"graph", R"("transitions": [{"to": "clam"}])", R"(no state called "clam")"},
              {"graph", R"("transitions": [{"to": "calm", "when": "sped > 1"}])",
               R"(mean "speed"?)"},
              {"graph", R"("transitions": [{"to": "calm", "when": "speed nor turn"}])",
               "never holds"},
              {"graph", R"("overlays": [{"overlay": "carry", "when": "speed >"}])", "never holds"},
              {"graph", R"("states": [{"name": "a"}, {"name": "a"}])", R"(two states called "a")"},
              {"graph", R"("states": [{"name": "a", "clips": [{"clip": "wav"}]}])", "missing-clip"},
              {"gait", R"("mode": "blend")", "no locomotion has the mode stateMachine"},
              {"carry", R"("curves": [])", "empty-overlay"},
              {"carry", R"("pose": "holdBax")", R"(mean "holdBox"?)"},
              {"carry", R"("gripSocket": "cary")", R"(mean "carry"?)"}})) {
      VERIFY_CONTAINS(messagesWith(id, properties), expected);
    }
  }

  void aMissingMeshIsTheOnlyProblemReported() {
    const Problems problems =
        soundLevel().add(R"("floor": {"type": "Mesh", "file": "gone.obj"})").compile().problems;
    QCOMPARE(problems.size(), 1U);
    VERIFY_CONTAINS(problems[0].message, "gone.obj: there is no such file");
  }

  void aGroupNeedsAPlaceThatHoldsIt() {
    const TestLevel level =
        soundLevel()
            .set("people",
                 R"("entries": [{"archetype": "person", "groupMembers": ["person", "person"]}])")
            .set("gate", R"("capacity": 2)");
    const Problems problems = level.compile().problems;
    QCOMPARE(problems.size(), 1U);
    QCOMPARE(problems[0].message,
             R"(AgentList "people" has a group of 3, and no place holds so many.)");
    QCOMPARE(problemsAfter(problems[0].fix, level.level).size(), 0U);
  }

  void aLinkThatIsOfferedCanBeWalkedAndLeadsSomewhere() {
    const auto offerFor = [](const std::string& objects) {
      const Problems problems = soundLevel().add(objects).compile().problems;
      return problems.at(0).fix.label;
    };
    QCOMPARE(offerFor(R"("shop": {"type": "Destination", "position": [-10, 0, 1]})"),
             R"(Connect it both ways with "Gate")");
    QCOMPARE(offerFor(R"("roof": {"type": "Block", "position": [0, 5, 0], "size": [6, 0.2, 6]},
                         "deck": {"type": "Destination", "position": [0, 5.1, 0]})"),
             "");
    QCOMPARE(
        soundLevel().set("stall", R"("nextDestinations": [])").compile().problems.back().fix.label,
        R"(Connect it to "exit")");
  }

  void aDoorThatTheRadiusClosesIsFound() {
    TestLevel level = soundLevel().add(R"(
      "north": {"type": "Block", "position": [-5, 1.5, -8.4], "size": [0.3, 3, 24]},
      "south": {"type": "Block", "position": [-5, 1.5, 12.4], "size": [0.3, 3, 16]})");
    QCOMPARE(level.compile().problems.size(), 0U);
    const Problem problem = level.set("", R"("agentRadius": 0.5)").compile().problems.at(0);
    QCOMPARE(problem.code, "narrow-door");
    QVERIFY2(QString::fromStdString(problem.message)
                 .contains(QRegularExpression(R"(x = -(5|4\.9|5\.1), z = (3\.[6-9]|4))")),
             problem.message.c_str());
  }

  void aGateThatCutsALinkMustBeOpenedBySomething() {
    TestLevel level = soundLevel().add(
        R"("bar": {"type": "Volume", "effect": "blocker", "position": [-5, 1, 0], "size": [1, 3, 44]})");
    QCOMPARE(level.compile().problems.at(0).message,
             R"(Volume "bar" shuts "exit" off from "Gate", and no script node opens it.)");
    level.add(
        R"("begin": {"type": "OnStart"}, "open": {"type": "SetEnabled", "targets": ["bar"]})");
    QCOMPARE(level.compile().problems.at(0).message, R"(OnStart "begin" sets nothing off.)");
    QCOMPARE(level.set("begin", R"("links": [{"target": "open"}])").compile().problems.size(), 0U);
  }

  void anArchetypeNeedsTheClipsOfItsBehaviors() {
    const Problems problems =
        soundLevel()
            .add(R"("hero": {"type": "Character", "clips": [{"name": "bow", "take": "wave"}]},
                    "star": {"type": "Archetype", "parent": "person", "character": "hero"})")
            .set("wave", R"("animationList": ["bow"])")
            .set("person", R"("randomBehaviors": [{"behavior": "wave"}])")
            .compile()
            .problems;
    QCOMPARE(problems.size(), 2U);
    QCOMPARE(problems[0].message,
             R"(Archetype "person" can play "wave", but its character has no clip called "bow".)");
    QCOMPARE(problems[1].fix.label, R"(Add it to "people")");
  }
};

THRONG_SUITE(ValidateTest);

}  // namespace throng::test

#include "validate_test.moc"
