#include "tests/property_cases/property_cases.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

const Gauge hipHeight = jointAt("Hips", 1);
const Range upright(0.85, 0.97);
const Range seated(0.5, 0.65);

void addGait(PropertyCases& cases) {
  cases.in(march(1.34).add(R"("giant": {"type": "Character", "scale": 2})"));
  cases.add("person.character", R"("giant")", at(3, hipHeight), upright, {1.7, 1.95});
  cases.add("person.useAnimGraph", "false", at(3, shareOf("walk")), about(1, 0.01), 0);
  cases.add("person.walkAnimNames", R"(["jog"])", at(3, shareOf("jog")), 0, about(1, 0.01));
  cases.add("person.speedBlendStart", "0.08", at(3, shareOf("run")), 0, about(0.5, 0.02));
  // That gait has no variant with longer steps.
  cases.in(march(1.8).set("person", R"("walkAnimNames": ["start"])"));
  cases.add("person.animVelRate", "0", footDrift, {0, 0.03}, {0.1, 1});
  cases.in(march(1.8));
  cases.add("person.useRootMotionVelocity", "true", at(3, oldest(&AgentView::speed)),
            about(1.8, 0.02), about(1.34, 0.02));
  cases.in(march(2.25));
  cases.add("person.moveSyncGroupName", R"("")", footDrift, {0, 0.03}, {0.04, 5});
  cases.add("person.speedBlendEnd", "2", at(3, shareOf("run")), about(0.5, 0.02), 1);
  cases.in(march(4));
  cases.add("person.runAnimNames", R"(["jog"])", at(3, shareOf("jog")), 0, 1);
  cases.add("person.maxSpeedBlendChangeSpeed", "0.1", at(3, shareOf("run")), 1, {0.1, 0.3});
  cases.in(withPanic(march(1.34), 1, {-30, 0, 0}));
  cases.add("person.panicAnimNames", R"(["jog"])", at(4, shareOf("jog")), 0, 1);
  cases.in(stroll().set("start", R"("nextDestinations": [])"));
  cases.add("person.idleAnimNames", R"(["sit"])", at(1, shareOf("sit")), 0, 1);

  cases.in(crowd(200));
  const Probe wearers = [](Run& run) {
    const Archetype& person = run.until(5).world.pack().archetypes[0];
    return std::ranges::count_if(run.agents, [&](const AgentView& agent) {
      return !person.attachments.empty() && attachmentOf(person, 0, agent.look) != nullptr;
    });
  };
  cases.add("person.attachments",
            R"([{"socketName": "head", "list": [{"staticMesh": "hat"}, {"chance": 3}]}])", wearers,
            0, about(50, 18));
}

void addCharacter(PropertyCases& cases) {
  static const Scratch scratch;
  const std::string file =
      scratch.write("post.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n").toStdString();
  const auto ofRig = [](double (*measure)(const Rig&)) -> Probe {
    return [measure](Run& run) { return measure(run.world.pack().rigs->of(0)); };
  };
  cases.in(
      march(1.34).add(R"("hero": {"type": "Character"})").set("person", R"("character": "hero")"));
  cases.add("hero.file", '"' + file + '"',
            ofRig([](const Rig& rig) -> double { return rig.height; }), about(1.75, 0.02), 3);
  cases.add("hero.scale", "0.5", at(3, hipHeight), upright, about(0.46, 0.03));
  cases.add("hero.height", "3.5", at(3, hipHeight), upright, about(1.86, 0.08));
  cases.add("hero.clips", R"([{"name": "walk", "take": "sit"}])", at(3, hipHeight), upright,
            seated);
  cases.add(
      "hero.sockets", R"([{"name": "head", "bone": "Hips", "position": [0, 0.05, 0]}])",
      ofRig([](const Rig& rig) -> double { return rig.findSocket("head")->place.position.y; }),
      about(1.56, 0.001), about(1, 0.001));
  cases.add("hero.clips", R"([{"name": "walk", "speed": 3}])", footDrift, {0, 0.03}, {0.1, 5});
  cases.add("hero.sockets", R"([{"name": "head", "bone": "Head", "rotation": [0, 90, 0]}])",
            ofRig([](const Rig& rig) -> double {
              return (rig.findSocket("head")->place.rotation * Vec3(0, 0, 1)).x;
            }),
            about(0, 0.001), about(1, 0.001));
  cases.add("hero.clips", R"([{"name": "walk", "file": "mannequin", "take": "sit"}])",
            at(3, hipHeight), upright, seated);
  cases.add("hero.bodyParts", R"([{"bone": "Spine1", "part": "head"}])",
            ofRig([](const Rig& rig) -> double {
              return std::ranges::count(rig.bones, BodyPart::Head, &Bone::part);
            }),
            2, 4);

  TestLevel borrower = march(1.34);
  useLongLegs(borrower, scratch);
  cases.in(borrower);
  cases.add("hero.useMannequinClips", "false", at(3, shareOf("walk")), about(1, 0.01), 0);
}

void addMasks(PropertyCases& cases) {
  const TestLevel sitter = march(1.34).add(R"("mask": {"type": "AnimMask"},
    "sit": {"type": "PlayAnimation", "animationList": ["sit"], "animationMask": "mask"})");
  cases.in(TestLevel(sitter).set("person", R"("spawnBehaviors": [{"behavior": "sit"}])"));
  cases.add("mask.bodyParts", R"(["pelvis"])", at(1, hipHeight), upright, seated);
  cases.add("mask.blendTargets", R"([{"startBone": "Hips", "perBoneIncrease": 0.5}])",
            at(1, hipHeight), upright, about(0.757, 0.01));
  cases.add("mask.boneWeights", R"([{"bone": "Hips"}])", at(1, hipHeight), upright, seated);
}

/// `id` plays "sit" from the first tick.
void addLayering(PropertyCases& cases, TestLevel scene, const Id& id) {
  cases.in(scene.add(R"("mask": {"type": "AnimMask", "bodyParts": ["head"]})"));
  cases.add(id + ".animationMask", R"("mask")", at(1, hipHeight), seated, upright);
  cases.add(id + ".animationPriority", "1", at(1, hipHeight), seated, about(0.757, 0.01));
  cases.in(scene.set(id, R"("animationList": ["jog"], "looping": true)"));
  cases.add(id + ".useRootMotion", "true", most(1.2, oldest(&AgentView::speed)), {0, 0.2},
            {2.4, 2.65});
}

}  // namespace

void addAnimationCases(PropertyCases& cases) {
  addGait(cases);
  addCharacter(cases);
  addMasks(cases);
  addLayering(cases,
              march(1.34)
                  .add(R"("sit": {"type": "PlayAnimation", "animationList": ["sit"]})")
                  .set("person", R"("spawnBehaviors": [{"behavior": "sit"}])"),
              "sit");
  addLayering(cases,
              march(1.34)
                  .add(R"("cue": {"type": "PlayAgentAnimation", "animationList": ["sit"]})")
                  .set("spawner", R"("links": [{"target": "cue"}])"),
              "cue");
}

}  // namespace throng::test
