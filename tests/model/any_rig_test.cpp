#include "model/character/binding.h"
#include "model/character/clip_measures.h"
#include "model/character/frames.h"
#include "model/character/legs.h"
#include "model/character/planting.h"
#include "model/character/roles.h"
#include "model/import/importer.h"
#include "model/mannequin/mannequin.h"
#include "tests/support/checks.h"
#include "tests/support/film.h"
#include "tests/support/place_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/reexpression.h"
#include "tests/support/seeds.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

const QString knight = "characters/kaykit-knight/Knight.glb";
const QString casual = "characters/quaternius-man/Male_Casual.fbx";
const QString robot = "characters/robot-expressive/RobotExpressive.glb";
const QString universal =
    "characters/universal-animation-library/AnimationLibrary_Godot_Standard.gltf";
const QString rocketbox = "characters/rocketbox-male/Male_Adult_04.fbx";

const ImportedCharacter& sampleFile(const QString& file) {
  static std::map<QString, ImportedCharacterPtr> files;
  ImportedCharacterPtr& own = files[file];
  return *(own ? own : own = *Importer().importCharacter(dataPath(file), {}));
}

std::vector<std::pair<QString, std::string>> sampleGaits() {
  std::vector<std::pair<QString, std::string>> gaits = {
      {"characters/kenney-animated/run.fbx", "Run"},
      {casual, "Man_Walk"},
      {casual, "Man_Run"},
      {robot, "Walking"},
      {robot, "Running"}};
  for (const char* name : {"02_03", "07_01", "07_04", "07_12", "09_01", "16_27"}) {
    gaits.emplace_back(QString("motions/cmu/%1.bvh").arg(name), "Motion");
  }
  for (const char* name : {"walk", "jog", "run"}) {
    gaits.emplace_back(QString("characters/pab-arnaud/%1.fbx").arg(name), name);
  }
  for (const char* name : {"Walking_A", "Walking_B", "Walking_C", "Running_A", "Running_B"}) {
    gaits.emplace_back(knight, name);
  }
  for (const char* name : {"Walk_Loop", "Walk_Formal_Loop", "Jog_Fwd_Loop", "Sprint_Loop"}) {
    gaits.emplace_back(universal, name);
  }
  return gaits;
}

ImportedCharacter takeNamed(const ImportedCharacter& file, const std::string& name) {
  const auto take = std::ranges::find(file.recordings, plainName(name),
                                      [](const SampledMotion& own) { return plainName(own.name); });
  return takeAlone(file, static_cast<std::size_t>(take - file.recordings.begin()));
}

Clip clipOn(CharacterAsset asset, const ImportedCharacter& file,
            const ClipSource& entry = {.name = "walk"}) {
  if (const Status added = addClip(asset, entry, &file); !added) {
    qFatal("%s", added.error().message.c_str());
  }
  return asset.rig.clips[asset.rig.findClip(entry.name)];
}

/// The mannequin with longer shins, so that the mannequin's takes must be retargeted to it.
CharacterAsset lanky() {
  ImportedCharacter file{.bones = importedMannequin()->bones, .hasSkeleton = true};
  for (Bone& bone : file.bones) {
    bone.position.y += bone.role == BoneRole::Foot || bone.role == BoneRole::Toe ? 0 : 0.1F;
  }
  return makeCharacterAsset(file, "lanky");
}

/// Appends `more` so that it goes on from where `motion` ends.
void append(SampledMotion& motion, const SampledMotion& more, std::size_t bones) {
  const Vec3 shift =
      atHeight(flat(motion.keys[motion.keys.size() - bones].position - more.keys[0].position), 0);
  for (const Joint& key : std::span(more.keys).subspan(bones)) {
    motion.keys.push_back({key.rotation, key.position + shift});
  }
  motion.duration += more.duration;
}

}  // namespace

class AnyRigTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyCharacterPassesWithEveryGait_data() {
    QTest::addColumn<QString>("file");
    for (const QString& file : QStringList{
             knight, casual, robot, universal, rocketbox,
             "characters/kenney-animated/characterMedium.fbx", "characters/pab-arnaud/arnaud.fbx",
             "../cases/import/control-bone-rig.gltf", "../cases/import/split-limb-rig.gltf"}) {
      QTest::newRow(qPrintable(file)) << file;
    }
  }

  void everyCharacterPassesWithEveryGait() {
    QFETCH(QString, file);
    if (dataPath(file).isEmpty()) {
      QSKIP("There is no test data");
    }
    CharacterAsset asset = makeCharacterAsset(sampleFile(file), "a");
    asset.rig.clips.clear();
    asset.rig.clipNames.clear();
    QCOMPARE(whyNoHumanoid(asset.rig.bones), std::string());
    for (const auto& [source, take] : sampleGaits()) {
      if (source == file) {
        continue;
      }
      QVERIFY(addClip(asset, {.name = "walk", .take = take}, &sampleFile(source)));
      plantFeet(asset.rig);
      const Clip& walk = asset.rig.clips.front();
      const std::string fault = measureClip(asset.rig, walk).fault();
      QVERIFY2(fault.empty(),
               qPrintable(QString("%1 %2: %3").arg(source, take.c_str(), fault.c_str())));
      VERIFY_BETWEEN(walk.velocity.y / walk.speed(), 0.95, 1.0001);
      VERIFY_BETWEEN(walk.duration, 0.6, 1.7);
    }
  }

  void everyCharacterSitsOnABenchSmoothly_data() { everyCharacterPassesWithEveryGait_data(); }

  void everyCharacterSitsOnABenchSmoothly() {
    QFETCH(QString, file);
    if (dataPath(file).isEmpty()) {
      QSKIP("There is no test data");
    }
    const TestLevel level = benchScene(1)
                                .add(R"("hero": {"type": "Character", "height": 1.75, "file": ")" +
                                     dataPath(file).toStdString() + R"("})")
                                .set("person", R"("character": "hero")");
    for (const Problem& problem : level.compile().problems) {
      QVERIFY2(problem.message.find("clip") == std::string::npos, problem.message.c_str());
    }
    Run run(level);
    const Film film = filmOf(run, 40);
    const Rig& rig = *film[0].animSet->rig;
    const auto turnOf = [&](const Still& still, Index bone) {
      const auto rotation = [&](Index own) {
        return own == noIndex ? Quat(1, 0, 0, 0)
                              : glm::conjugate(glm::quat_cast(glm::mat3(still.matrices[own])));
      };
      return glm::conjugate(rotation(still.humanoid().parents[bone])) * rotation(bone);
    };
    int seated = 0;
    for (std::size_t frame = 1; frame < film.size(); ++frame) {
      seated += film[frame].agent.carriage == 1 ? 1 : 0;
      for (Index bone = 0; bone < std::ssize(rig.bones) && film[frame].agent.carriage > 0; ++bone) {
        const float degrees = glm::degrees(glm::length(
            vectorOf(glm::conjugate(turnOf(film[frame - 1], bone)) * turnOf(film[frame], bone))));
        QVERIFY2(degrees < 25 || rig.bones[bone].part == BodyPart::Ignore,
                 qPrintable(QString("%1 turns %2° at %3 s")
                                .arg(rig.bones[bone].name.c_str())
                                .arg(degrees)
                                .arg(film[frame].seconds)));
      }
    }
    QVERIFY(seated > 60);
  }

  void aTakeMeansTheSameHoweverItIsWritten() {
    std::vector<std::pair<std::string, ImportedCharacter>> takes = {
        {"walk", takeNamed(*importedMannequin(), "walk")},
        {"run", takeNamed(*importedMannequin(), "run")}};
    for (const auto& [source, take] : sampleGaits()) {
      if (!dataPath(source).isEmpty()) {
        takes.emplace_back(source.toStdString() + " " + take, takeNamed(sampleFile(source), take));
      }
    }
    const CharacterAsset asset = lanky();
    for (const auto& [name, take] : takes) {
      const Clip plain = clipOn(asset, take);
      for (int seed = 1; seed <= 3 * seedCount(); ++seed) {
        Random random(Hasher().add(std::string_view(name)).add(seed).value());
        const float degrees =
            largestDifference(asset.rig, plain, clipOn(asset, reexpressed(take, random)));
        QVERIFY2(degrees < 5,
                 qPrintable(QString("%1, seed %2: %3°").arg(name.c_str()).arg(seed).arg(degrees)));
      }
    }
  }

  void aNamedSkeletonIsMappedAlikeInEveryTake() {
    std::vector<ImportedCharacter> files = {*importedMannequin()};
    for (const QString& file : {knight, universal, robot, casual}) {
      if (!dataPath(file).isEmpty()) {
        files.push_back(sampleFile(file));
      }
    }
    for (const ImportedCharacter& file : files) {
      const HumanoidMap whole(makeCharacterAsset(file, "a").rig.bones);
      for (std::size_t take = 0; take < file.recordings.size(); ++take) {
        const HumanoidMap own(standingTake(takeAlone(file, take), 0, {}).bones);
        for (const auto limbs : {&HumanoidMap::arms, &HumanoidMap::legs}) {
          for (const int side : {0, 1}) {
            QVERIFY2((own.*limbs)[side].upper == (whole.*limbs)[side].upper &&
                         (own.*limbs)[side].lower == (whole.*limbs)[side].lower,
                     file.recordings[take].name.c_str());
          }
        }
      }
    }
  }

  void aTakeThatStartsWalksAndStopsGivesAStride() {
    const std::size_t bones = importedMannequin()->bones.size();
    const SampledMotion walk = takeNamed(*importedMannequin(), "walk").recordings[0];
    ImportedCharacter file = takeNamed(*importedMannequin(), "idle");
    const SampledMotion idle = file.recordings[0];
    for (const SampledMotion* next : {&walk, &walk, &walk, &idle}) {
      append(file.recordings[0], *next, bones);
    }
    const CharacterAsset asset = lanky();
    const Clip cut = clipOn(asset, file);
    const Clip whole = clipOn(asset, takeNamed(*importedMannequin(), "walk"));
    VERIFY_NEAR(cut.speed() * cut.duration, whole.speed() * whole.duration, 0.05);
  }

  void aClipIsTrimmedAndMirrored() {
    const Rig& rig = mannequin()->rig;
    const auto handHeights = [&](const Clip& clip) {
      const std::size_t frames = clip.keys.size() / rig.bones.size();
      const auto pose = inModelSpace(rig, &clip.keys[frames / 2 * rig.bones.size()]);
      return Vec2(pose[rig.findBone("LeftHand")].position.y,
                  pose[rig.findBone("RightHand")].position.y);
    };
    const Clip wave = clipOn(*mannequin(), *importedMannequin(), {.name = "wave"});
    const Clip other = clipOn(*mannequin(), *importedMannequin(), {.name = "wave", .mirror = true});
    QVERIFY(handHeights(wave).y > handHeights(wave).x + 0.5F);
    VERIFY_NEAR(handHeights(other).x, handHeights(wave).y, 0.001);
    VERIFY_NEAR(handHeights(other).y, handHeights(wave).x, 0.001);
    VERIFY_NEAR(
        clipOn(*mannequin(), *importedMannequin(), {.name = "wave", .start = 0.5F, .end = 1.5F})
            .duration,
        1, 0.04);
    CharacterAsset asset = *mannequin();
    QVERIFY(addClip(asset, {.name = "wave", .start = 90}, nullptr)
                .error()
                .message.starts_with("its start and end leave nothing"));
  }

  void whatIsLeftOfATrimmedCaptureFacesForward() {
    if (dataPath("motions/cmu/13_26.bvh").isEmpty()) {
      QSKIP("There is no test data");
    }
    for (const float start : {1.0F, 4.0F, 12.0F}) {
      const Clip clip = clipOn(*mannequin(), sampleFile("motions/cmu/13_26.bvh"),
                               {.name = "part", .start = start, .end = start + 6});
      Vec3 facing(0);
      for (std::size_t key = 0; key < clip.keys.size(); key += mannequin()->rig.bones.size()) {
        facing += clip.keys[key].rotation * forward;
      }
      VERIFY_NEAR(glm::degrees(anglesOf(facing).x), 0, 2);
    }
  }

  void aWrongMappingIsMeasured() {
    const CharacterAsset asset = lanky();
    const ImportedCharacter walk = takeNamed(*importedMannequin(), "walk");
    QCOMPARE(measureClip(asset.rig, clipOn(asset, walk)).fault(), std::string());
    Clip clip = clipOn(asset, walk);
    const Index shin = asset.rig.findBone("LeftLeg");
    for (std::size_t key = shin; key < clip.keys.size(); key += asset.rig.bones.size()) {
      clip.keys[key].rotation = glm::conjugate(clip.keys[key].rotation);
    }
    QVERIFY(measureClip(asset.rig, clip).fault().starts_with("a knee bends"));
  }

  void whatARigLacksIsNamed() {
    std::vector<Bone> bones = importedMannequin()->bones;
    const std::vector<BodyPartRoot> corrections = {{"RightUpLeg", BodyPart::Ignore}};
    findBodyParts(bones, {corrections});
    QCOMPARE(whyNoHumanoid(bones), std::string("it has no right thigh, right shin or right foot"));
  }
};

THRONG_SUITE(AnyRigTest);

}  // namespace throng::test

#include "any_rig_test.moc"
