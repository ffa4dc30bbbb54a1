#include "model/character/anatomy.h"
#include "model/character/binding.h"
#include "model/mannequin/mannequin.h"
#include "tests/support/checks.h"
#include "tests/support/poses.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

const std::string arnaud = "pab-arnaud/arnaud.fbx";
const std::string library = "universal-animation-library/AnimationLibrary_Godot_Standard.gltf";

std::vector<Bone> named(std::initializer_list<const char*> names) {
  std::vector<Bone> bones;
  for (const char* name : names) {
    bones.push_back({name});
  }
  return bones;
}

ImportedCharacter sample(const QString& file) {
  const auto imported = Importer().importCharacter(dataPath(file), {});
  if (!imported) {
    qFatal("%s", imported.error().message.c_str());
  }
  return **imported;
}

/// A COLLADA triangle 2 m tall on a bone, which travels 3 m forward in 2 s.
QString colladaFigure(double unit, bool isZUp) {
  const auto point = [&](double x, double y, double z) {
    return QString("%1 %2 %3 ")
        .arg(x / unit)
        .arg((isZUp ? -z : y) / unit)
        .arg((isZUp ? y : z) / unit);
  };
  return QString(R"(<COLLADA version="1.4.1"><asset><unit meter="%1"/><up_axis>%2</up_axis></asset>
    <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="pa" count="9">%3</float_array>
    <technique_common><accessor source="#pa" count="3" stride="3"><param name="X" type="float"/>
    <param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
    <vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1">
    <input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
    <library_animations><animation><source id="t"><float_array id="ta" count="2">0 2</float_array>
    <technique_common><accessor source="#ta" count="2"><param name="TIME" type="float"/></accessor></technique_common>
    </source><source id="o"><float_array id="oa" count="6">0 0 0 %4</float_array><technique_common>
    <accessor source="#oa" count="2" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
    <param name="Z" type="float"/></accessor></technique_common></source><sampler id="s">
    <input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#o"/></sampler>
    <channel source="#s" target="hips/move"/></animation></library_animations>
    <library_visual_scenes><visual_scene id="scene"><node id="hips" name="hips"><translate sid="move">0 0 0</translate>
    <instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
    <scene><instance_visual_scene url="#scene"/></scene></COLLADA>)")
      .arg(unit)
      .arg(isZUp ? "Z_UP" : "Y_UP", point(-1, 0, -0.5) + point(1, 0, 0.5) + point(0, 2, 0),
           point(0, 0, 3));
}

QString problemsOf(const TestLevel& level) {
  QString text;
  for (const Problem& problem : level.compile().problems) {
    text += QString::fromStdString(problem.code + " " + problem.message + "\n");
  }
  return text;
}

}  // namespace

class CharacterTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void unitsAndAxesAreApplied() {
    const Scratch scratch;
    for (const double unit : {0.001, 0.01, 1.0, 0.0254}) {
      for (const bool isZUp : {false, true}) {
        const auto imported = Importer().importCharacter(
            scratch.write("a.dae", colladaFigure(unit, isZUp).toUtf8()), {});
        QVERIFY2(imported, imported ? "" : imported.error().message.c_str());
        const CharacterAsset asset = makeCharacterAsset(**imported, "a");
        VERIFY_BETWEEN(glm::distance(boundsOf(asset).size(), Vec3(2, 2, 1)), 0, 0.001);
        VERIFY_BETWEEN(glm::distance(asset.rig.clips.at(0).velocity, Vec2(0, 1.5F)), 0, 0.001);
      }
    }
  }

  void bonesMatchWhateverTheirPrefix() {
    const std::vector<Bone> own = named({"rig:Hips", "rig:Spine"});
    for (const auto& others : {named({"rig1:Spine", "rig1:Hips"}), named({"rig_Spine", "rig_Hips"}),
                               named({"spine", "hips"})}) {
      QCOMPARE(*matchBones(own, others), (std::vector<Index>{1, 0}));
    }
    QCOMPARE(matchBones(own, named({"a:Hips", "b:Hips"})).error().message,
             std::string(R"(the bone "rig:Hips" could be "a:Hips" or "b:Hips")"));
  }

  void faultsAreNamed() {
    const TestLevel level = march(1).add(R"("hero": {"type": "Character"},
      "mask": {"type": "AnimMask", "blendTargets": [{"startBone": "Spyne"}]},
      "graph": {"type": "AnimGraph", "layers": [{"clip": "wave", "parameter": "sped"}]})");
    QVERIFY(problemsOf(level).contains(R"(no bone called "Spyne"; did you mean "Spine"?)"));
    QVERIFY(problemsOf(level).contains(R"(no parameter called "sped"; did you mean "speed"?)"));
    QVERIFY(
        problemsOf(TestLevel(level).set("hero", R"("file": "gone.glb")")).startsWith("bad-file"));
    QVERIFY(problemsOf(TestLevel(level).set("hero", R"("clips": [{"name": "a", "take": "b"}])"))
                .contains(R"(no take called "b")"));
  }

  void everySampleStandsAndWalks_data() {
    QTest::addColumn<QString>("file");
    for (const char* file :
         {"fox/Fox.glb", "kaykit-knight/Knight.glb", arnaud.c_str(),
          "quaternius-man/Male_Casual.fbx", "robot-expressive/RobotExpressive.glb",
          "robot-expressive/RobotExpressive-quantized.glb", "rocketbox-male/Male_Adult_04.fbx",
          library.c_str()}) {
      QTest::newRow(file) << file;
    }
  }

  void everySampleStandsAndWalks() {
    QFETCH(QString, file);
    TestLevel level = march(1);
    if (!useSampleCharacter(level, file.toStdString())) {
      QSKIP("There is no test data");
    }
    level.set("hero", R"("height": 1.7)");
    const CharacterAsset asset = level.compile().characterSet->assetOf("hero");
    VERIFY_NEAR(boundsOf(asset).low.y, 0, 0.001);
    VERIFY_NEAR(boundsOf(asset).high.y, 1.7, 0.001);
    const Landmarks marks = landmarksOf(asset.rig.bones);
    VERIFY_BETWEEN(asset.rig.bones.at(marks.head).position.y, 0.8, 1.7);
    QVERIFY(asset.rig.bones.at(marks.ankles[0]).position.x >
            asset.rig.bones.at(marks.ankles[1]).position.x);
    VERIFY_BETWEEN(trianglesIn(asset.skin->levels.back()), 100, 900);
    if (!file.startsWith("rocketbox")) {
      const Vec2 velocity = asset.rig.clips.at(asset.rig.findClip("walk")).velocity;
      VERIFY_BETWEEN(velocity.y / glm::length(velocity), 0.98, 1);
      Run run(level);
      VERIFY_BETWEEN(shareOf("walk")(run.until(4)), 0.5, 1);
    }
  }

  void clipSpeedsAreMeasured() {
    TestLevel level = march(1);
    if (!useSampleCharacter(level, arnaud)) {
      QSKIP("There is no test data");
    }
    const Rig rig = level.compile().characterSet->assetOf("hero").rig;
    for (const auto& [clip, speed] : {std::pair("walk", 1.07), {"jog", 3.13}, {"run", 5.02}}) {
      VERIFY_NEAR(rig.clips.at(rig.findClip(clip)).speed(), speed, 0.03 * speed);
    }
  }

  void importedFeetStayPut() {
    for (const std::string& name : {arnaud, library}) {
      TestLevel level = march(1);
      if (!useSampleCharacter(level, name)) {
        QSKIP("There is no test data");
      }
      for (int halves = 1; halves <= 8; ++halves) {
        const double speed = halves / 2.0;
        Run run(TestLevel(level).set("person", R"("maxWalkingSpeed": )" + std::to_string(speed)));
        const double drift = footDrift(run);
        QVERIFY2(drift < 0.05,
                 qPrintable(QString("%1: %2 m at %3 m/s").arg(name.c_str()).arg(drift).arg(speed)));
      }
    }
  }

  void aCaptureBecomesALoopOnTheMannequin() {
    if (dataPath("motions").isEmpty()) {
      QSKIP("There is no test data");
    }
    for (const auto& [file, speed] : {std::pair("07_01", 1.37), {"07_12", 1.9}, {"09_01", 3.56}}) {
      const ImportedCharacter capture = sample(QString("motions/cmu/%1.bvh").arg(file));
      VERIFY_NEAR(makeCharacterAsset(capture, "a").rig.clips.at(0).speed(), speed, 0.04 * speed);
      CharacterAsset asset = *mannequin();
      QVERIFY(addClip(asset, {.name = "new"}, &capture));
      const Clip& clip = asset.rig.clips.back();
      VERIFY_BETWEEN(clip.velocity.y / speed, 0.9, 1.2);
      for (std::size_t bone = 0; bone < asset.rig.bones.size(); ++bone) {
        const Joint& last = clip.keys[clip.keys.size() - asset.rig.bones.size() + bone];
        VERIFY_BETWEEN(std::abs(glm::dot(clip.keys[bone].rotation, last.rotation)), 0.9999, 1.0001);
      }
    }
  }

  void awkwardSkinsKeepTheirWeights() {
    if (dataPath("awkward").isEmpty()) {
      QSKIP("There is no test data");
    }
    for (const char* file :
         {"awkward/byte-weights.gltf", "awkward/no-inverse-bind-matrices.gltf"}) {
      const ImportedCharacter imported = sample(file);
      for (const SkinVertex& vertex : imported.submeshes.at(0).vertices) {
        VERIFY_BETWEEN(glm::distance(vertex.weights, glm::vec4(0.6, 0.4, 0, 0)), 0, 0.005);
      }
    }
  }

  void bonesThatWeightNothingAreKept() {
    const Scratch scratch;
    const auto imported = Importer().importCharacter(
        scratch.write("a.gltf", R"({"asset": {"version": "2.0"},
      "scenes": [{"nodes": [0, 4]}], "nodes": [{"name": "hips", "children": [1]}, {"name": "between", "children": [2]},
        {"name": "hand", "children": [3]}, {"name": "socket"}, {"mesh": 0, "skin": 0}],
      "skins": [{"joints": [0, 2]}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"},
                    {"bufferView": 0, "byteOffset": 12, "componentType": 5121, "count": 3, "type": "VEC4"},
                    {"bufferView": 0, "byteOffset": 24, "componentType": 5121, "count": 3, "type": "VEC4"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}],
      "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
                                    QByteArray::fromHex("000000010000000100000000"
                                                        "000000000000000001000000"
                                                        "010000000100000001000000")
                                        .toBase64() +
                                    "\"}]}"),
        {});
    QVERIFY2(imported, imported ? "" : imported.error().message.c_str());
    const Rig rig = makeCharacterAsset(**imported, "a").rig;
    QCOMPARE(rig.bones.size(), 4U);
    QCOMPARE(rig.findBone("between"), 1);
    QCOMPARE(rig.findBone("socket"), 3);
  }
};

THRONG_SUITE(CharacterTest);

}  // namespace throng::test

#include "character_test.moc"
