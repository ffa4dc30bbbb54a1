#include <map>

#include "model/mannequin/mannequin.h"
#include "simcore/anim/agent_mix.h"
#include "simcore/anim/mask.h"
#include "tests/support/checks.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

const Rig& rig() {
  return mannequin()->rig;
}

Layer still(const char* clip, float priority, float presence = 1) {
  return {{ClipTime{rig().findClip(clip), 1, 1}}, presence, priority};
}

/// Of the pelvis, which is 0.39 m lower in "sit" than in "wave".
float shareOfSitting(std::initializer_list<Layer> layers) {
  Mix mix;
  for (const Layer& layer : layers) {
    mix.add(layer);
  }
  std::vector<BoneMatrix> matrices(rig().bones.size());
  PoseBlender().pose(rig(), mix, matrices);
  return (0.944F - movedBy(matrices[0], rig().bones[0].position).y) / 0.384F;
}

constexpr const char* layeredGraph = R"(
  "upper": {"type": "AnimMask", "blendTargets": [{"startBone": "Spine"}]},
  "graph": {"type": "AnimGraph", "parameters": [{"name": "a"}, {"name": "b"}], "layers": [
    {"clip": "cower", "mask": "upper", "parameter": "a", "priority": 8},
    {"clip": "sit", "parameter": "b", "priority": 20}]})";

}  // namespace

class AnimationTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aPlantedFootStaysPut() {
    for (int tenths = 5; tenths <= 40; ++tenths) {
      Run run(march(tenths / 10.0));
      const double drift = footDrift(run);
      QVERIFY2(drift < 0.03, qPrintable(QString("%1 m at %2 dm/s").arg(drift).arg(tenths)));
    }
    Run child(march(1).set(
        "person", R"("meshMinScale3D": [0.6, 0.6, 0.6], "meshMaxScale3D": [0.6, 0.6, 0.6])"));
    VERIFY_BETWEEN(footDrift(child), 0, 0.03);
  }

  void someoneWhoStopsIdles() {
    Run run(stroll().set("goal", R"("nextDestinations": [])"));
    QCOMPARE(shareOf("idle")(run.until(5)) < 0.01, true);
    QCOMPARE(shareOf("idle")(run.until(25)), 1.0);
  }

  void aMaskJoinsPartsBranchesAndSetWeights() {
    const std::vector<float> weights = weightsOf({.bodyParts = {BodyPart::LeftLeg},
                                                  .blendTargets = {{"rig:spine", 0.25F}},
                                                  .boneWeights = {{"Neck", 0.1F}, {"LeftFoot", 0}}},
                                                 rig());
    for (const auto& [bone, weight] : std::map<std::string, float>{{"Hips", 0},
                                                                   {"Spine", 0.25F},
                                                                   {"Spine1", 0.5F},
                                                                   {"Spine2", 0.75F},
                                                                   {"LeftArm", 1},
                                                                   {"Neck", 0.1F},
                                                                   {"Head", 1},
                                                                   {"LeftLeg", 1},
                                                                   {"LeftFoot", 0},
                                                                   {"RightLeg", 0}}) {
      QCOMPARE(weights.at(rig().findBone(bone)), weight);
    }
  }

  void layersShareABoneByPriority() {
    VERIFY_NEAR(shareOfSitting({still("wave", 1), still("sit", 3)}), 0.75, 0.01);
    VERIFY_NEAR(shareOfSitting({still("wave", 3), still("sit", 1)}), 0.25, 0.01);
    VERIFY_NEAR(shareOfSitting({still("wave", 10), still("sit", 15.1F)}), 1, 0.01);
    VERIFY_NEAR(shareOfSitting({still("wave", 1), still("sit", 10, 0.4F)}), 0.4, 0.01);
  }

  void bonesOutsideAMaskAreNotSampled() {
    Rig poisoned = rig();
    const std::vector<float> mask = weightsOf({.bodyParts = {BodyPart::RightArm}}, rig());
    std::vector<Joint>& keys = poisoned.clips[rig().findClip("wave")].keys;
    for (std::size_t key = 0; key < keys.size(); ++key) {
      keys[key].position.x += mask[key % mask.size()] == 0 ? NAN : 0;
    }
    Mix mix;
    mix.add(still("idle", 1));
    mix.add({still("wave", 10).clips, 1, 10, mask});
    std::vector<BoneMatrix> matrices(mask.size());
    PoseBlender().pose(poisoned, mix, matrices);
    const Index hand = rig().findBone("RightHand");
    VERIFY_BETWEEN(movedBy(matrices[hand], rig().bones[hand].position).y, 1.5, 2);
  }

  // A hand that goes from the hip to over the head in a fade of 0.2 s moves 0.4 m in a tick at
  // most. Without a fade, it would move over 1 m.
  void noJointJumps() {
    Run run(march(1.34)
                .add(layeredGraph)
                .add(R"(
      "hail": {"type": "PlayAgentAnimation", "animationList": ["cower"], "looping": true},
      "cheer": {"type": "PlayAnimation", "animationList": ["sit"], "looping": true, "idleBehavior": false})")
                .set("person",
                     R"("animGraph": "graph", "takeDamageBehaviors": [{"behavior": "cheer"}])"));
    const AgentHandle agent = run.until(2).agents.at(0).handle;
    const std::vector<Input> script = {
        input::SetParameter{agent, "a", 1}, input::SetParameter{agent, "b", 1},
        input::SetParameter{agent, "b", 0}, input::SetParameter{agent, "a", 0},
        input::SetClip{agent, "cower"},     input::SetClip{agent, "sit"},
        input::SetClip{agent, ""},          input::Send{"hail", "play", agent},
        input::Send{"hail", "stop", agent}, input::Damage{agent, 1},
        input::Send{"hail", "play", agent}, input::Send{"hail", "stop", agent},
        input::Damage{agent, 1000}};
    for (const Input& input : script) {
      const std::vector<Vec3> before = jointsOf(run.world.pack(), run.agents.at(0));
      VERIFY_BETWEEN(greatestLeap(run.post(input), run.world.seconds() + 0.8), 0.03, 0.3);
      QVERIFY(before != jointsOf(run.world.pack(), run.agents.at(0)));
    }
  }

  void aNamedClipWinsWhileTheGraphRunsOn() {
    Run run(march(1.34));
    Run plain(march(1.34));
    const AgentHandle agent = run.until(2).agents.at(0).handle;
    VERIFY_BETWEEN(jointAt("Hips", 1)(run.post(input::SetClip{agent, "sit"}).until(3)), 0.55, 0.6);
    run.post(input::SetClip{agent, "no such clip"}).until(4);
    QCOMPARE(jointsOf(run.world.pack(), run.agents[0]),
             jointsOf(plain.world.pack(), plain.until(4).agents[0]));
  }

  void anUndeclaredParameterIsRefused() {
    Run run(march(1).add(layeredGraph));
    QVERIFY(run.world.post(input::SetParameter{{}, "a", 1}));
    QVERIFY(!run.world.post(input::SetParameter{{}, "speed", 1}));
    QVERIFY(!run.world.post(input::SetParameter{{}, "a", NAN}));
  }

  void aMixBetweenTicksLiesBetweenThem() {
    Run run(march(1.34));
    const AgentView before = run.until(3).agents.at(0);
    run.step();
    const auto timeAt = [&](const AgentView& agent, float ahead) {
      return mixOf(run.world.pack().animAssets, agent, ahead).layers()[0].clips[1].time;
    };
    VERIFY_NEAR(timeAt(before, 1 / 60.0F), timeAt(run.agents[0], -1 / 60.0F), 0.001);
  }
};

THRONG_SUITE(AnimationTest);

}  // namespace throng::test

#include "animation_test.moc"
