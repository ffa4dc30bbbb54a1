#include <QJsonArray>
#include <QJsonDocument>

#include "exporters/texture_exporter.h"
#include "model/character/pieces.h"
#include "model/edit/character_edits.h"
#include "model/io/json.h"
#include "model/mannequin/mannequin.h"
#include "tests/support/checks.h"
#include "tests/support/game.h"
#include "tests/support/model_files.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

/// The doll, in two textures and two tints of cloth, with a cap or a crown.
TestLevel dressedDolls(TestLevel level, const Scratch& scratch) {
  return withDoll(std::move(level), scratch)
      .set("hero", QString(R"(
    "materials": [{"material": "cloth", "textures": ["%1", "%2"], "tints": ["#ffffff", "#808080"]}],
    "parts": [{"name": "hats", "meshes": ["cap", "crown"]}])")
                       .arg(scratch.path("red.png"), scratch.path("blue.png"))
                       .toStdString());
}

Bounds boundsWithin(const Skin& skin, float low, float high) {
  Bounds bounds;
  for (const SkinVertex& vertex : skin.levels[0].at(0).vertices) {
    if (vertex.position.y > low && vertex.position.y < high) {
      bounds.include(vertex.position);
    }
  }
  return bounds;
}

bool hasProblem(const TestLevel& level, const std::string& words) {
  return std::ranges::any_of(level.compile().problems, [&](const Problem& problem) {
    return problem.message.find(words) != std::string::npos;
  });
}

}  // namespace

class VarietyTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aGameIsToldWhichPartsEachPersonWears() {
    const Scratch scratch;
    const Game game(exported(dressedDolls(stroll(), scratch), {.hasMeshes = true}));
    std::set<std::tuple<QByteArray, float, float>> looks;
    for (std::uint32_t look = 0; look < 100; ++look) {
      std::tuple<QByteArray, float, float> seen;
      auto& [image, tint, height] = seen;
      std::uint32_t corners = 0;
      for (const ThrongWornPart& worn :
           listed<ThrongWornPart>(throng_pack_worn_parts, game.pack, game.find("person"), look)) {
        const ThrongMeshPart part =
            listed<ThrongMeshPart>(throng_pack_mesh, game.pack, worn.mesh).at(worn.part);
        corners += part.level == 0 ? part.index_count : 0;
        for (const ThrongVertex& vertex : std::span(part.vertices, part.vertex_count)) {
          height = std::max(height, vertex.position.y);
        }
        if (part.image != nullptr) {
          image = QByteArray(static_cast<const char*>(part.image), part.image_bytes);
          tint = worn.tint[0];
        } else {
          QCOMPARE(worn.tint[0], 1.0F);
        }
      }
      QCOMPARE(corners, 2 * 36U);
      looks.insert(seen);
    }
    QCOMPARE(looks.size(), 8U);
  }

  void aGameThatDrawsOnlyTheRigsMeshGetsOneWholeFigure() {
    const Scratch scratch;
    const Game game(exported(dressedDolls(stroll(), scratch), {.hasMeshes = true}));
    std::uint32_t corners = 0;
    for (const ThrongMeshPart& part : listed<ThrongMeshPart>(throng_pack_mesh, game.pack, 1U)) {
      corners += part.level == 0 ? part.index_count : 0;
    }
    QCOMPARE(corners, 2 * 36U);
  }

  void theBoneTexturesListEachLooksPieces() {
    const Scratch scratch;
    const Compilation build = dressedDolls(stroll(), scratch).compile();
    const auto files = exportTextures({.path = scratch.path("crowd.json")}, build, {});
    const QJsonDocument manifest = QJsonDocument::fromJson(bytesOfItems(files->back().content));
    std::set<QString> meshes;
    for (const QJsonValue look : manifest["characters"][0]["looks"].toArray()) {
      QCOMPARE(look["pieces"].toArray().size(), 2);
      for (const QJsonValue piece : look["pieces"].toArray()) {
        meshes.insert(piece["mesh"].toString());
        QCOMPARE(std::ranges::count(*files, scratch.path(piece["mesh"].toString()),
                                    [](const auto& file) { return file.path; }),
                 1);
      }
    }
    QCOMPARE(meshes.size(), 5U);
  }

  void anExportedCrowdWearsItsTextures() {
    const Scratch scratch;
    const Bytes glb = exported(dressedDolls(crowd(8), scratch),
                               {.format = ExportFormat::Gltf, .start = 3, .seconds = 0.2});
    std::set<QByteArray> images;
    const ImportedCharacterPtr people = characterIn(scratch.write("crowd.glb", bytesOfItems(glb)));
    for (const Submesh& submesh : people->submeshes) {
      images.insert(submesh.texture ? submesh.texture->file : QByteArray());
    }
    QCOMPARE(images, (std::set{QByteArray(), plainPng(0xffff0000), plainPng(0xff0000ff)}));
  }

  void neighboursAreDealtDifferentLooks() {
    const Scratch scratch;
    const TestLevel level = withDoll(bystanders(100, 36), scratch).set("hero", R"(
      "materials": [{"tints": ["#111111", "#222222", "#333333", "#444444", "#555555", "#666666", "#777777", "#888888"]}],
      "parts": [{"name": "hats", "meshes": ["cap", "crown"]}])");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      Run run(level, {.seed = seed});
      QCOMPARE(run.until(1).agents.size(), 100U);
      QCOMPARE(twinsWithin(run, 5), 0);
    }
  }

  void aHundredOfOneCharacterStandWithNoTwinsSideBySide() {
    const QString folder = dataPath("characters/kenney-animated");
    if (folder.isEmpty()) {
      QSKIP("There is no test data");
    }
    const std::vector<std::string> palette = usualPalette();
    const TestLevel level =
        bystanders(100, 36)
            .set("person", R"("character": "hero")")
            .add(
                QString(
                    R"("hero": {"type": "Character", "file": "%1/characterMedium.fbx", "height": 1.75, "materials": [
          {"textures": ["%1/survivorMaleB.png", "%1/survivorFemaleA.png"], "tints": %2}]})")
                    .arg(folder, toJson(Value::List(palette.begin(), palette.end())).c_str())
                    .toStdString());
    Run standers(level);
    QCOMPARE(twinsWithin(standers.until(1), 5), 0);
    QCOMPARE(twinsWithin(standers.until(60), 5), 0);
    QCOMPARE(twinsWithin(standers.until(300), 5), 0);

    // People who wander need more looks than there are people.
    TestLevel wandering = TestLevel(level).set("square", R"("dwellTime": [2, 10])");
    Run few(wandering);
    wandering
        .set(
            "hero",
            R"("builds": [{"name": "a"}, {"name": "b", "girth": 0.86}, {"name": "c", "height": 1.07},
                                        {"name": "d", "girth": 1.22}, {"name": "e", "girth": 1.42}])")
        .set("person",
             R"("attachments": [{"socketName": "leftHand", "list": [{"staticMesh": "bag"}, {}]}])");
    Run many(wandering);
    std::array<double, 2> pairs{};
    for (int seconds = 10; seconds <= 300; seconds += 10) {
      pairs[0] += twinsWithin(few.until(seconds), 5) / 30.0;
      pairs[1] += twinsWithin(many.until(seconds), 5) / 30.0;
    }
    qInfo("Pairs of twins within 5 m: %.1f with 16 looks, and %.2f with 160", pairs[0], pairs[1]);
    VERIFY_BETWEEN(pairs[1], 0, 0.5);
  }

  void dealingKeepsTheOddsOfBuildsAndProps() {
    const Scratch scratch;
    Run run(
        withDoll(bystanders(300, 36), scratch)
            .set(
                "hero",
                R"("builds": [{"name": "big", "height": 2}, {"name": "usual"}], "parts": [{"meshes": ["cap", "crown"]}])")
            .set("person", R"("builds": [{"build": "big"}, {"build": "usual", "chance": 9}])"));
    VERIFY_NEAR(std::ranges::count_if(run.until(1).agents,
                                      [](const AgentView& agent) { return agent.scale.y > 1.5F; }),
                30, 14);
  }

  void aBuildChangesTheTrunkAndTheHeadAndNotTheFeet() {
    const Compilation build =
        stroll()
            .add(
                R"("hero": {"type": "Character", "builds": [{"name": "a", "girth": 1.5, "headSize": 1.2}]})")
            .compile();
    const CharacterAsset& asset = build.characterSet->assetOf("hero");
    const auto growth = [&](float low, float high) {
      return boundsWithin(*asset.pieces.at(0).skin, low, high).size().z /
             boundsWithin(*asset.skin, low, high).size().z;
    };
    VERIFY_NEAR(growth(1.03F, 1.1F), 1.5, 0.03);
    VERIFY_NEAR(growth(1.57F, 3), 1.2, 0.03);
    VERIFY_NEAR(growth(-1, 0.05F), 1, 0.001);
  }

  void aLevelSetsTheMannequinsPalettes() {
    const PackPtr pack =
        stroll()
            .add(
                R"("folk": {"type": "Character", "materials": [{"material": "bottom", "tints": ["#ff0000"]}]})")
            .set("person", R"("character": "folk")")
            .pack();
    std::set<float> tops;
    for (std::uint32_t look = 0; look < 50; ++look) {
      QCOMPARE(pack->animSets[0].wardrobe.outfitOf(look).bottom, Vec3(1, 0, 0));
      tops.insert(pack->animSets[0].wardrobe.outfitOf(look).top.r);
    }
    QVERIFY(tops.size() > 8);
  }

  void wrongNamesAndFilesAreProblems() {
    const Scratch scratch;
    const TestLevel level = withDoll(stroll(), scratch);
    const auto hero = [&](const std::string& properties) {
      return TestLevel(level).set("hero", properties);
    };
    QVERIFY(
        hasProblem(hero(R"("materials": [{"material": "clot"}])"), "there is no material called"));
    QVERIFY(hasProblem(hero(R"("parts": [{"meshes": ["hat"]}])"), "there is no part called"));
    QVERIFY(hasProblem(TestLevel(level).set("person", R"("builds": [{"build": "child"}])"),
                       "there is no build called"));
    const std::string notAnImage = scratch.write("notes.png", "words").toStdString();
    QVERIFY(
        hasProblem(hero(R"("materials": [{"textures": [")" + notAnImage + R"("]}])"), "notes.png"));
    QVERIFY(hasProblem(
        stroll().add(
            R"("hero": {"type": "Character", "clips": [{"name": "wave", "markers": [{"time": 9}]}]})"),
        "after the end"));
  }

  void aHatFitsAHeadOfAnySize() {
    for (const char* file : {"characters/kenney-animated/characterMedium.fbx",
                             "characters/rocketbox-male/Male_Adult_04.fbx"}) {
      if (dataPath(file).isEmpty()) {
        QSKIP("There is no test data");
      }
      const Compilation build = stroll()
                                    .add(R"("hero": {"type": "Character", "file": ")" +
                                         dataPath(file).toStdString() + R"("})")
                                    .compile();
      const CharacterAsset& asset = build.characterSet->assetOf("hero");
      const RigSocket head = *asset.rig.findSocket("head");
      const float hatTop =
          head.place.position.y + head.size * boundsOf(builtInProp("hat")->levels[0]).high.y;
      VERIFY_BETWEEN((hatTop - asset.rig.height) / asset.rig.height, 0, 0.05);
      QVERIFY(asset.rig.findSocket("back")->place.position.z <
              asset.rig.bones[asset.rig.findSocket("back")->bone].position.z);
    }
  }

  void aTintCanSpareTheHeadAndTheHands() {
    const QString file = dataPath("characters/kenney-animated/characterMedium.fbx");
    if (file.isEmpty()) {
      QSKIP("There is no test data");
    }
    const Compilation build =
        stroll()
            .add(R"("hero": {"type": "Character", "height": 1.75, "file": ")" + file.toStdString() +
                 R"(", "materials": [{"tints": ["#ff0000"], "tintsHeadAndHands": false}]})")
            .set("person", R"("character": "hero")")
            .compile();
    const CharacterAsset& asset = build.characterSet->assetOf("hero");
    std::size_t triangles = 0;
    for (const WornSkin& worn : skinsWornBy(asset, build.pack->animSets[0].wardrobe, 1)) {
      const bool hasFace = boundsOf(worn.skin->levels[0]).high.y > 1.7F;
      QCOMPARE(colorOf(worn.outfit, Tint::None), hasFace ? Vec3(1) : Vec3(1, 0, 0));
      triangles += trianglesIn(worn.skin->levels[0]);
    }
    QCOMPARE(asset.pieces.size(), 2U);
    QCOMPARE(triangles, trianglesIn(asset.submeshes));
  }

  void aPropHasAnOffsetOfItsOwn() {
    const Game game(
        exported(stroll().set("person", R"("builds": [{"build": "man"}], "attachments": [
      {"socketName": "head", "list": [{"staticMesh": "hat", "position": [0, 0.1, 0], "rotation": [0, 90, 0]}]}])")));
    const auto hat =
        listed<ThrongAttachment>(throng_pack_attachments, game.pack, game.find("person"), 0U).at(0);
    const auto place = std::bit_cast<std::array<float, 12>>(hat.place);
    VERIFY_NEAR(place[7], 1.66, 0.001);
    VERIFY_NEAR(place[2], 1, 0.001);
  }
};

THRONG_SUITE(VarietyTest);

}  // namespace throng::test

#include "variety_test.moc"
