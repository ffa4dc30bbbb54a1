#include "tests/support/close_up_scenes.h"

#include "model/edit/animation_presets.h"
#include "model/io/json.h"
#include "model/mannequin/skeleton.h"
#include "simcore/base/angles.h"
#include "simcore/base/text.h"

namespace throng::test {

TestLevel withOverlay(TestLevel level, const Id& id, std::string_view preset) {
  const auto found = std::ranges::find(overlayPresets(), preset, &OverlayPreset::name);
  level.level.put(id, std::make_shared<Record>("Overlay", found->values()));
  return level;
}

TestLevel withBox(TestLevel level) {
  return withOverlay(std::move(level), "carry", "Carrying a box")
      .set(
          "person",
          R"("attachments": [{"socketName": "carry", "list": [{"staticMesh": "box", "overlay": "carry"}]}])");
}

TestLevel withMode(TestLevel level, const std::string& mode) {
  return level
      .add(
          R"("gait": {"type": "Locomotion"}, "graph": {"type": "AnimGraph", "locomotion": "gait"})")
      .set("gait", R"("mode": )" + inQuotes(mode))
      .set("person", R"("animGraph": "graph")");
}

Run steered(TestLevel level, const std::function<Vec2(float seconds)>& velocityAt) {
  level.add(R"("steer": {"type": "CustomBehavior", "className": "Steer", "idleBehavior": true})")
      .set("start", R"("position": [0, 0, 0])")
      .set("person", R"("spawnBehaviors": [{"behavior": "steer"}])");
  const auto steer = [velocityAt](const BehaviorCall& call) {
    return Directive{.velocity = velocityAt(call.seconds)};
  };
  return Run(level, {.behaviors = {{"Steer", steer}}});
}

Vec2 figureOfEight(float seconds) {
  const float lap = std::fmod(seconds, 24.0F);
  return directionOfYaw(30 * std::min(lap, 24 - lap)) * (2.1F - 1.3F * wave(seconds / 9 + 0.25F));
}

TestLevel standing() {
  return march(1.34)
      .add(R"("stand": {"type": "PlayAnimation", "duration": 1000})")
      .set("start", R"("position": [0, 0, 0])")
      .set("goal", R"("position": [0, 0, 15])")
      .set(
          "person",
          R"("randomBehaviors": [{"behavior": "stand", "neverRepeat": true}], "randomBehaviorInterval": 0.01)");
}

TestLevel watchedFrom(TestLevel level, Vec3 place) {
  level.level.put(
      "player",
      std::make_shared<Record>(
          "Player", Value::Map{{"position", Value(place)},
                               {"rotation", Value(Vec3(0, yawOfDirection(-flat(place)), 0))}}));
  return level;
}

TestLevel turningOnTheSpot() {
  return watchedFrom(standing(), {10, 0, -3}).set("stand", R"("lookAtPlayer": true)");
}

TestLevel hill(bool isStepped, double speed) {
  const float run = isStepped ? 2.8F : 4.671F;
  TestLevel level =
      march(speed)
          .set("start", R"("position": [-9, 0, 0])")
          .add(R"("top": {"type": "Block", "position": [0, 0.85, 0], "size": [2, 1.7, 40]})");
  for (const float way : {-1.0F, 1.0F}) {
    level.level.put(
        "side " + formatNumber(way),
        std::make_shared<Record>(
            "Block", Value::Map{{"shape", isStepped ? "stairs" : "ramp"},
                                {"position", Value(Vec3(way * (1 + run / 2), 0.85F, 0))},
                                {"rotation", Value(Vec3(0, -90 * way, 0))},
                                {"size", Value(Vec3(40, 1.7F, run))}}));
  }
  return level;
}

bool useRocketbox(TestLevel& level, const std::string& motions) {
  static const std::map<std::string, std::map<std::string, QString>> files = {
      {"mannequin", {}},
      {"cmu",
       {{"idle", "motions/cmu/113_21.bvh"},
        {"amble", "motions/cmu/07_04.bvh"},
        {"walk", "motions/cmu/07_01.bvh"},
        {"stride", "motions/cmu/07_12.bvh"},
        {"jog", "motions/cmu/02_03.bvh"},
        {"run", "motions/cmu/09_01.bvh"},
        {"wave", "motions/cmu/13_26.bvh"}}},
      {"arnaud",
       {{"idle", "characters/pab-arnaud/crossarms.fbx"},
        {"walk", "characters/pab-arnaud/walk.fbx"},
        {"jog", "characters/pab-arnaud/jog.fbx"},
        {"run", "characters/pab-arnaud/run.fbx"},
        {"wave", "motions/fair-wave/wave_hello.bvh"}}}};
  Value::List clips;
  for (const auto& [name, file] : files.at(motions)) {
    clips.emplace_back(Value::Map{{"name", name}, {"file", dataPath(file).toStdString()}});
  }
  const bool isThere = useSampleCharacter(level, "rocketbox-male/Male_Adult_04.fbx");
  level.set("hero", R"("clips": )" + toJson(clips));
  return isThere;
}

void useLongLegs(TestLevel& level, const Scratch& scratch) {
  const std::vector<Bone>& bones = mannequinBones();
  constexpr float scale = 1.12F;
  const float raised = (scale - 1) * bones[joint::Thigh].position.y;
  Value::List nodes;
  Value::List joints(1, static_cast<int>(bones.size()));
  for (Index index = 0; index < std::ssize(bones); ++index) {
    const Bone& bone = bones[index];
    const Vec3 from = bone.parent == noIndex ? Vec3(0, -raised, 0) : bones[bone.parent].position;
    nodes.emplace_back(
        Value::Map{{"name", bone.name},
                   {"translation", Value(bone.position - from)},
                   {"scale", Value(Vec3(bone.role == BoneRole::Thigh ? scale : 1))}});
    if (bone.parent != noIndex) {
      nodes[bone.parent].editMap()["children"].editList().emplace_back(index);
    }
    joints.emplace_back(index);
  }
  const Value::List roots = {static_cast<int>(bones.size()), static_cast<int>(bones.size()) + 1};
  nodes.push_back(json(R"({"name": "root", "children": [0]})"));
  nodes.push_back(json(R"({"mesh": 0, "skin": 0})"));
  // One triangle 2 m tall, on the root.
  const QByteArray triangle = QByteArray::fromHex(
      "000000010000000200000000"
      "000000000000000000000000"
      "010000000100000001000000");
  const std::string text = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": )" +
                           toJson(roots) + R"(}], "nodes": )" + toJson(nodes) +
                           R"(, "skins": [{"joints": )" + toJson(joints) + R"(}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"},
        {"bufferView": 0, "byteOffset": 12, "componentType": 5121, "count": 3, "type": "VEC4"},
        {"bufferView": 0, "byteOffset": 24, "componentType": 5121, "count": 3, "type": "VEC4"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}],
      "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
                           triangle.toBase64().toStdString() + "\"}]}";
  const QString file = scratch.write("long-legs.gltf", QByteArray::fromStdString(text));
  level.level.put("hero",
                  std::make_shared<Record>("Character", Value::Map{{"file", file.toStdString()}}));
  level.set("person", R"("character": "hero")");
}

}  // namespace throng::test
