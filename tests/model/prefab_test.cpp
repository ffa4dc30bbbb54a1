#include "model/document/autosave.h"
#include "model/document/level_file.h"
#include "model/document/merge.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/clipboard.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/transforms.h"
#include "model/io/json.h"
#include "model/validate/locator.h"
#include "simcore/world/world.h"
#include "tests/support/checks.h"
#include "tests/support/prefab_studio.h"

namespace throng::test {
namespace {

const std::string rowOfStalls = R"(
  "left": {"type": "Prefab", "file": "stall.throngprefab", "position": [-3, 0, 0],
           "overrides": {"till": {"nextDestinations": ["right/till"], "capacity": 2}}},
  "right": {"type": "Prefab", "file": "stall.throngprefab", "position": [3, 0, 0]})";

void addRow(PrefabStudio& studio) {
  studio.write("parts/row.throngprefab", rowOfStalls);
  studio.edit([](Transaction& edit) {
    edit.put("row",
             std::make_shared<Record>("Prefab", Value::Map{{"file", "parts/row.throngprefab"},
                                                           {"position", Value(Vec3(0, 0, -15))},
                                                           {"rotation", Value(Vec3(0, 180, 0))}}));
  });
}

}  // namespace

class PrefabTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void membersStandInTheLevelsAxesAndPeopleVisitThem() {
    const PrefabStudio studio;
    QCOMPARE(studio.at("a/line", "position"), "[-10, 0, 2]");
    QCOMPARE(studio.at("b/line", "position"), "[12, 0, 0]");
    QCOMPARE(studio.at("b/counter", "rotation"), "[0, 90, 0]");
    QCOMPARE(studio.at("b/till", "queueHead"), R"("b/line")");
    QCOMPARE(studio.level().nameOf("b/till"), "Stall 2/Till");
    const PackPtr pack = Compiler().compile(studio.document.snapshot(), {}).pack;
    World world(pack);
    std::set<Id> reached;
    while (world.seconds() < 60) {
      world.step();
      for (const Event& event : world.events()) {
        if (event.kind == EventKind::Reached) {
          reached.insert(pack->destinations[event.destination].id);
        }
      }
    }
    QVERIFY(reached == (std::set<Id>{"a/till", "b/till", "hub"}));
  }

  void anEditOfAMemberIsAnOverrideThatFollowsItsCopy() {
    PrefabStudio studio;
    studio.edit([](Transaction& edit) { edit.set("b/line", "position", Value(Vec3(13, 0, 0))); });
    QCOMPARE(toJson(overridesOf(studio.level(), "b/line")), R"({"position": [0, 0, 3]})");
    QCOMPARE(studio.at("a/line", "position"), "[-10, 0, 2]");
    studio.edit([](Transaction& edit) { Transformer(edit, {"b", "b/line"}, {}).move({0, 0, 5}); });
    QCOMPARE(studio.at("b/line", "position"), "[13, 0, 5]");
    studio.edit([](Transaction& edit) { edit.set("b/line", "position", Value(Vec3(12, 0, 5))); });
    QVERIFY(overridesOf(studio.level(), "b/line").empty());
  }

  void anEditOfAnOpenCopyReachesAllButTheirOverrides() {
    PrefabStudio studio;
    studio.edit([](Transaction& edit) { edit.set("a/till", "capacity", 5); });
    Id bench;
    studio.editIn("b", [&](Transaction& edit) {
      edit.set("b/till", "capacity", 3);
      bench = createObject(edit, "Destination", {{"position", Value(Vec3(10, 0, 4))}});
      QVERIFY(connectPair(edit, "b/till", bench));
      QVERIFY(connectPair(edit, bench, "hub"));
    });
    const Id other = "a" + bench.substr(1);
    QCOMPARE(studio.at("a/till", "capacity"), "5");
    QCOMPARE(studio.at(other, "position"), "[-14, 0, 0]");
    QVERIFY(targetsOf(studio.level(), "a/till", "nextDestinations") == (Ids{other, "hub"}) ||
            targetsOf(studio.level(), "a/till", "nextDestinations") == (Ids{"hub", other}));
    QCOMPARE(studio.at(bench, "nextDestinations"), R"(["hub"])");
    QVERIFY(haveSameObjects(studio.saveAndLoad(), studio.level()));
    QVERIFY(!contentOf(studio.scratch.path("parts/stall.throngprefab")).contains("hub"));
  }

  void aMemberIsRemovedFromOneCopyOrFromAll() {
    PrefabStudio studio;
    studio.edit([](Transaction& edit) { removeObjects(edit, {"a/line"}); });
    QCOMPARE(studio.at("a/till", "queueHead") + studio.at("b/till", "queueHead"), R"("""b/line")");
    studio.edit([](Transaction& edit) { revertOverrides(edit, "a"); });
    QCOMPARE(studio.at("a", "overrides"), R"({"till": {"nextDestinations": ["hub"]}})");
    studio.editIn("a", [](Transaction& edit) { removeObjects(edit, {"a/till"}); });
    QCOMPARE(studio.at("b/till", "name") + studio.at("b", "overrides"), "gone{}");
    QCOMPARE(studio.at("hub", "nextDestinations"), "[]");
  }

  void applyingMovesOverridesToThePrefabAndKeepsConnections() {
    PrefabStudio studio;
    studio.edit([](Transaction& edit) {
      edit.set("b/counter", "position", Value(Vec3(8, 0.5F, 0)));
      removeObjects(edit, {"b/line"});
    });
    studio.edit([](Transaction& edit) { applyOverrides(edit, "b"); });
    QCOMPARE(studio.at("a/counter", "position"), "[-10, 0.5, -2]");
    QCOMPARE(studio.at("a/line", "position"), "gone");
    QCOMPARE(studio.at("b", "overrides"), R"({"till": {"nextDestinations": ["hub"]}})");
    QCOMPARE(studio.errors(), "");
  }

  void copiesNestAndEachLayerOverridesTheOneInside() {
    PrefabStudio studio;
    addRow(studio);
    QCOMPARE(studio.at("row/left/line", "position"), "[3, 0, -17]");
    QCOMPARE(studio.at("row/left/till", "nextDestinations"), R"(["row/right/till"])");
    studio.edit([](Transaction& edit) { edit.set("row/left/till", "capacity", 7); });
    QCOMPARE(studio.at("row", "overrides"), R"({"left/till": {"capacity": 7}})");
    studio.editIn("a", [](Transaction& edit) { edit.set("a/till", "radius", 0.5); });
    QCOMPARE(studio.at("row/right/till", "radius"), "0.5");
    studio.edit([](Transaction& edit) { QVERIFY(connectInOrder(edit, {"hub", "row", "a"})); });
    QCOMPARE(studio.at("hub", "nextDestinations"), R"(["a/till", "b/till", "row/left/till"])");
    QCOMPARE(studio.at("row/right/till", "nextDestinations"), R"(["a/till"])");
  }

  void unpackingAndMakingChangeNothingThatPlays() {
    PrefabStudio studio;
    addRow(studio);
    studio.edit([](Transaction& edit) { unpackPrefab(edit, "row"); });
    QCOMPARE(studio.at("row", "name") + studio.at("row/left/till", "nextDestinations"),
             R"(gone["row/right/till"])");
    Id copy;
    studio.edit([&](Transaction& edit) {
      copy = *makePrefab(edit, {"a", "hub", "row/left"}, "Corner");
    });
    const Id till = copy + "/stall-1/till";
    QCOMPARE(studio.at(till, "position"), "[-10, 0, 0]");
    QCOMPARE(studio.at(till, "nextDestinations"), R"([")" + copy + R"(/hub"])");
    QCOMPARE(studio.at(copy + "/hub", "nextDestinations"), R"([")" + till + R"(", "b/till"])");
    QCOMPARE(studio.at("spawner", "spawnPoints"), R"([")" + copy + R"(/hub"])");
    QCOMPARE(studio.errors(), "");
    QVERIFY(haveSameObjects(studio.saveAndLoad(), studio.level()));
    QVERIFY(!contentOf(studio.scratch.path("Corner.throngprefab")).contains("b/till"));
  }

  void aPrefabTakesItsOwnBehavioursAndBringsWhatItShares() {
    PrefabStudio studio(R"("wave": {"type": "PlayAnimation", "animationList": ["wave"]},
      "guard": {"type": "Person", "archetype": "person", "behaviors": [{"behavior": "wave"}]})");
    Id copy;
    studio.edit([&](Transaction& edit) { copy = *makePrefab(edit, {"guard"}, "Post"); });
    QCOMPARE(studio.at("wave", "name") + studio.at(copy + "/guard", "archetype"),
             R"(gone"person")");
    studio.saveAndLoad();
    studio.write("level.throng",
                 R"("floor": {"type": "Block", "position": [0, -0.1, 0], "size": [9, 0.2, 9]})");
    studio.open();
    studio.edit([&](Transaction& edit) {
      placePrefab(edit, studio.scratch.path("Post.throngprefab"), Vec3(0));
    });
    QVERIFY(studio.level().hasRole("person", role::archetype));
    QCOMPARE(studio.errors(), "");
  }

  void aDuplicateKeepsItsOverridesAndTheLinksIntoIt() {
    PrefabStudio studio;
    Ids copies;
    studio.edit([&](Transaction& edit) {
      QVERIFY(connectPair(edit, "a/till", "b/till"));
      edit.settle();
      copies = duplicateObjects(edit, {"a", "b", "b/till"}, RigidTransform({0, 0, -8}), true);
    });
    QCOMPARE(studio.level().nameOf(copies.at(0)) + studio.level().nameOf(copies.at(1)),
             "Stall 3Stall 4");
    QVERIFY(targetsOf(studio.level(), copies[0] + "/till", "nextDestinations") ==
            (Ids{"hub", copies[1] + "/till"}));
    QCOMPARE(targetsOf(studio.level(), "hub", "nextDestinations").size(), 4U);
  }

  void aMissingFileIsOneErrorForEachCopyAndLosesNothing() {
    PrefabStudio studio;
    const std::string text = formatLevel(studio.level(), {});
    const QString path = studio.scratch.path("parts/stall.throngprefab");
    QVERIFY(QFile::rename(path, path + ".away"));
    studio.open();
    QCOMPARE(studio.errors(), "bad-file bad-file ");
    QCOMPARE(formatLevel(studio.saveAndLoad(), {}), text);
    QVERIFY(QFile::rename(path + ".away", path));
    studio.edit(refreshPrefabs);
    QCOMPARE(studio.errors() + studio.at("a/till", "capacity"), "1");
  }

  void aPrefabThatHoldsItselfIsAnError() {
    PrefabStudio studio(R"("c": {"type": "Prefab", "file": "egg.throngprefab"})");
    studio.write("egg.throngprefab", R"("hen": {"type": "Prefab", "file": "hen.throngprefab"})");
    studio.write("hen.throngprefab", R"("egg": {"type": "Prefab", "file": "./egg.throngprefab"})");
    studio.open();
    QCOMPARE(studio.errors(), "prefab-holds-itself ");
    studio.editIn("c/hen", [](Transaction& edit) { removeObjects(edit, {"c/hen/egg"}); });
    QCOMPARE(studio.errors(), "");
  }

  void aCopyThatWouldPutTheOpenPrefabInsideItselfGoesIntoTheLevel() {
    PrefabStudio studio;
    studio.write("row.throngprefab",
                 R"("stall": {"type": "Prefab", "file": "parts/stall.throngprefab"})");
    studio.write("seat.throngprefab", R"("seat": {"type": "Destination"})");
    Ids added;
    studio.editIn("a", [&](Transaction& edit) {
      added = duplicateObjects(edit, {"b"}, RigidTransform(Vec3(0, 0, -9)), true);
      added.push_back(placePrefab(edit, studio.scratch.path("row.throngprefab"), Vec3(0)));
      added.push_back(placePrefab(edit, studio.scratch.path("seat.throngprefab"), Vec3(-5, 0, 5)));
    });
    QCOMPARE(studio.errors(), "");
    QCOMPARE(studio.level().object(added[0])->copy, "");
    QCOMPARE(studio.level().object(added[1])->copy, "");
    QCOMPARE(studio.level().object(added[2])->copy, "a");
    QCOMPARE(studio.at(added[1] + "/stall/till", "capacity"), "1");
  }

  void aDuplicateOfACopyWithinACopyKeepsItsConnections() {
    PrefabStudio studio(R"("c": {"type": "Prefab", "file": "row.throngprefab"})");
    studio.write("row.throngprefab", R"("gate": {"type": "Destination"},
      "stall": {"type": "Prefab", "file": "parts/stall.throngprefab",
                "overrides": {"till": {"nextDestinations": ["gate"], "queueHead": "line"}}})");
    studio.open();
    Id copy;
    studio.edit([&](Transaction& edit) {
      copy = duplicateObjects(edit, {"c/stall"}, RigidTransform(Vec3(9, 0, 0)), true).at(0);
    });
    QCOMPARE(studio.at(copy + "/till", "nextDestinations"), R"(["c/gate"])");
    QCOMPARE(studio.at(copy + "/till", "queueHead"), '"' + copy + "/line\"");
  }

  void aNewReferenceInThePrefabPassesOverACopyThatLacksItsTarget() {
    PrefabStudio studio;
    studio.edit([](Transaction& edit) { removeObjects(edit, {"b/counter"}); });
    studio.editIn("a", [](Transaction& edit) { edit.set("a/line", "attachedTo", "a/counter"); });
    QCOMPARE(studio.at("a/line", "attachedTo"), R"("a/counter")");
    QCOMPARE(studio.at("b/line", "attachedTo"), R"("")");
    studio.edit([](Transaction& edit) { revertOverrides(edit, "b"); });
    QCOMPARE(studio.at("b/line", "attachedTo"), R"("b/counter")");
  }

  void deletingTheOpenCopyLeavesItsPrefabWhole() {
    PrefabStudio studio(R"("c": {"type": "Prefab", "file": "row.throngprefab"})");
    studio.write("row.throngprefab",
                 R"("stall": {"type": "Prefab", "file": "parts/stall.throngprefab"})");
    studio.open();
    for (const Id copy : {"c/stall", "b"}) {
      studio.editIn(copy, [&](Transaction& edit) { removeObjects(edit, {copy}); });
      QCOMPARE(studio.at(copy + "/till", "capacity"), "gone");
      QCOMPARE(studio.at("a/till", "capacity"), "1");
    }
  }

  void aProblemIsInTheFileThatHoldsItsValue() {
    PrefabStudio studio(R"("c": {"type": "Prefab", "file": "c.throngprefab", "overrides": {
      "x": {"radius": -1}}})");
    studio.write("c.throngprefab",
                 "\n\n"
                 R"("x": {"type": "Destination", "capacity": -1})");
    studio.open();
    std::set<std::string> places;
    for (const Problem& problem : Compiler().compile(studio.document.snapshot(), {}).problems) {
      if (problem.code == "out-of-range") {
        const FilePlace place =
            ProblemLocator().find(studio.level(), studio.scratch.path("level.throng"), problem);
        places.insert(problem.key + " " + QFileInfo(place.path).fileName().toStdString() + ":" +
                      std::to_string(place.line));
      }
    }
    QVERIFY(places ==
            (std::set<std::string>{"capacity c.throngprefab:3", "radius level.throng:11"}));
  }

  void changesOnDiskAreMergedWithOurs() {
    PrefabStudio studio;
    studio.editIn("a", [](Transaction& edit) { edit.set("a/till", "capacity", 4); });
    const QString path = studio.scratch.path("parts/stall.throngprefab");
    studio.scratch.write("parts/stall.throngprefab", contentOf(path).replace("[2, 2]", "[9, 9]"));
    const Level loaded = studio.saveAndLoad();
    QCOMPARE(toJson(effectiveValue(loaded, "b/till", "dwellTime")), "[9, 9]");
    QCOMPARE(toJson(effectiveValue(loaded, "b/till", "capacity")), "4");
    studio.edit(refreshPrefabs);
    QVERIFY(haveSameObjects(loaded, studio.level()));
  }

  void twoPeoplesOverridesOfOneCopyMerge() {
    const auto after = [](const std::function<void(Transaction&)>& change) {
      PrefabStudio studio;
      studio.edit(change);
      return parseLevel(formatLevel(studio.level(), studio.level().folder).c_str(), "level")->level;
    };
    const MergeResult merged = mergeLevels(
        after([](Transaction& /*edit*/) {}),
        after([](Transaction& edit) { edit.set("a/till", "capacity", 4); }),
        after([](Transaction& edit) { QVERIFY(connectPair(edit, "a/till", "b/till")); }));
    QVERIFY(merged.conflicts.empty());
    QCOMPARE(toJson(merged.level.object("a")->own("overrides")),
             R"({"till": {"capacity": 4, "nextDestinations": ["hub", "b/till"]}})");
  }

  void unsavedPrefabsSurviveACrashAndFollowTheLevelToItsFolder() {
    PrefabStudio studio;
    Id copy;
    studio.edit([&](Transaction& edit) { copy = *makePrefab(edit, {"hub"}, "Hub"); });
    studio.editIn("a", [](Transaction& edit) { edit.set("a/till", "capacity", 4); });
    const QString rescue = studio.scratch.path("rescue");
    QVERIFY(writeAutosave({detached(studio.level())}, rescue));
    const Level rescued = loadAutosave(rescue)->level;
    QVERIFY(haveSameObjects(rescued, studio.level()));
    QCOMPARE(planPrefabSaves(rescued)->size(), 2U);
    studio.edit([&](Transaction& edit) { moveNewPrefabs(edit, studio.scratch.path("parts")); });
    QCOMPARE(studio.at(copy, "file"), R"("parts/Hub.throngprefab")");
    QVERIFY(studio.saveAndLoad().object(copy + "/hub"));
  }

  void whatIsAttachedMovesAndTurnsWithItsHolder() {
    PrefabStudio studio(R"("cart": {"type": "Block", "position": [0, 1, 0]})");
    studio.edit([](Transaction& edit) {
      QVERIFY(attach(edit, {"hub"}, "cart"));
      QVERIFY(attach(edit, {"a"}, "hub"));
      QVERIFY(!attach(edit, {"cart"}, "a/till"));
    });
    studio.edit([](Transaction& edit) { Transformer(edit, {"cart"}, {}).turn(Vec3(0), 1, 90); });
    QCOMPARE(studio.at("hub", "position") + studio.at("a/line", "position"),
             "[10, 0, 0][2, 0, 10]");
    studio.edit([](Transaction& edit) {
      edit.set("cart", "position", Value(Vec3(0, 1, 3)));
      moveFollowers(edit, {"cart"});
    });
    QCOMPARE(studio.at("a/line", "position"), "[2, 0, 13]");
  }
};

THRONG_SUITE(PrefabTest);

}  // namespace throng::test

#include "prefab_test.moc"
