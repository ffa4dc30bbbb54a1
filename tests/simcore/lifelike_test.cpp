#include "model/character/clip_measures.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/agent_mix.h"
#include "simcore/anim/post_process/crowd_post_process.h"
#include "simcore/world/inputs/set_mask_start.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/gait_curves.h"
#include "tests/support/model_files.h"
#include "tests/support/place_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

TestLevel waving(TestLevel level) {
  return level
      .add(
          R"("hail": {"type": "PlayAnimation", "animationList": ["wave"], "looping": true, "duration": 99})")
      .set("person", R"("spawnBehaviors": [{"behavior": "hail"}])");
}

double highestIn(const Film& film, const char* bone) {
  return std::ranges::max(film, {}, [&](const Still& still) { return still.joint(bone).y; })
      .joint(bone)
      .y;
}

std::vector<std::string> statesPassedBy(Run& run, double until) {
  std::vector<std::string> states;
  run.until(until, [&] {
    if (!run.agents.empty() && run.agents[0].machineState != noIndex) {
      states.emplace_back(run.world.pack().animSets[0].machine->nameOf(run.agents[0].machineState));
    }
  });
  states.erase(std::ranges::unique(states).begin(), states.end());
  return states;
}

}  // namespace

class LifelikeTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theWalkIsLikeACapturedOneAtTheSameSpeed_data() {
    QTest::addColumn<QString>("take");
    for (const char* take : {"07_04", "07_01", "07_12"}) {
      QTest::newRow(take) << take;
    }
  }

  void theWalkIsLikeACapturedOneAtTheSameSpeed() {
    QFETCH(QString, take);
    const QString path = dataPath("motions/cmu/" + take + ".bvh");
    if (path.isEmpty()) {
      QSKIP("There is no test data");
    }
    CharacterAsset asset = *mannequin();
    QVERIFY(addClip(asset, {.name = "captured"}, characterIn(path).get()));
    const Clip& captured = asset.rig.clips[asset.rig.findClip("captured")];

    Run run(march(captured.speed())
                .set("person", R"("builds": [{"build": "man"}], "speedBlendStart": 2.2)"));
    AgentView agent = run.until(4).agents.at(0);
    // The man whose stride is the mean of everyone's.
    agent.look = 0;
    const GaitCurves own = gaitCurvesOf(asset.rig, [&](float phase) {
      agent.locomotionState.phase = phase;
      return jointsOf(run.world.pack(), agent);
    });
    const GaitCurves theirs = gaitCurvesOf(asset.rig, captured);
    Vec2 worst(0);
    for (std::size_t sample = 0; sample < GaitCurves::samples; ++sample) {
      worst = glm::max(worst, glm::abs(Vec2(own.hip[sample] - theirs.hip[sample],
                                            own.knee[sample] - theirs.knee[sample])));
    }
    const float cadence =
        cadenceOf(blendGaits(run.world.pack().animSets[0], noIndex, agent.locomotionState, 0), 1)
            .at(captured.speed()) *
        captured.cycleSeconds();
    qInfo("At %.2f m/s: cadence x%.3f, stride x%.3f, hip off by %.1f, knee by %.1f",
          captured.speed(), cadence, 1 / cadence, worst.x, worst.y);
    VERIFY_NEAR(cadence, 1, 0.1);
    VERIFY_NEAR(1 / cadence, 1, 0.1);
    VERIFY_BETWEEN(worst.x, 0, 5);
    VERIFY_BETWEEN(worst.y, 0, 5);
  }

  void aCloseUpDoesNotCrouchAWalkerOnFlatGround() {
    for (const double speed : {1.0, 1.34, 1.7}) {
      Run run(march(speed));
      for (const Still& still : filmOf(run.until(4), 8)) {
        const Index hip = still.humanoid().legs[0].upper;
        VERIFY_NEAR(still.joint(hip).y, jointsOf(*still.pack, still.agent)[hip].y, 0.03);
      }
    }
  }

  void everyBuiltInGaitPassesTheMeasures() {
    const Rig& rig = mannequin()->rig;
    for (const Clip& clip : rig.clips) {
      if (clip.name.starts_with("walk") || clip.name.starts_with("step") ||
          clip.name.starts_with("idle")) {
        QVERIFY2(measureClip(rig, clip).fault().empty(),
                 (clip.name + ": " + measureClip(rig, clip).fault()).c_str());
      }
    }
  }

  void peopleHaveTheirOwnCadenceAndIdle() {
    Run run(crowd(40).set("person", R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1])"));
    const AnimSet& animSet = run.until(5).world.pack().animSets[0];
    std::set<Index> idles;
    std::set<float> strides;
    for (const AgentView& agent : run.agents) {
      idles.insert(blendGaits(animSet, noIndex, {}, agent.look).clips[0].clip);
      strides.insert(blendGaits(animSet, noIndex, {.pace = 1.34F}, agent.look).cycleLength);
    }
    QCOMPARE(idles.size(), 4U);
    VERIFY_BETWEEN(*strides.rbegin() / *strides.begin(), 1.06, 1.12);
  }

  void feetKeepTheirPlaceInAStepBackOrAside() {
    const PackPtr pack = march(1).pack();
    const AnimSet& animSet = pack->animSets[0];
    for (const Vec2 course :
         {Vec2(1, 0), Vec2(-1, 0), Vec2(0, -1), Vec2(0.6F, 0.8F), Vec2(-0.6F, -0.8F)}) {
      const GaitBlend blend = blendGaits(animSet, noIndex, {.pace = 0.5F, .course = course}, 0);
      Vec2 travel(0);
      for (const std::span<const ClipTime> clips :
           {std::span<const ClipTime>(blend.clips), std::span<const ClipTime>(blend.sidesteps)}) {
        for (const ClipTime& clip : clips) {
          travel += clip.weight > 0 ? animSet.rig->clips[clip.clip].velocity *
                                          animSet.rig->clips[clip.clip].cycleSeconds() * clip.weight
                                    : Vec2(0);
        }
      }
      VERIFY_NEAR(glm::distance(travel * cadenceOf(blend, 1).at(0.5F), 0.5F * course), 0, 0.01);
    }
  }

  void someoneWhoIsMovedSidewaysStepsSideways() {
    Vec2 left(0);
    Run run =
        steered(march(1).set("person", R"("maxYawRate": 1)"), [&](float) { return 0.5F * left; });
    left = directionOfYaw(run.until(1).agents.at(0).yaw + 90);
    const AgentView& agent = run.until(3).agents.at(0);
    const Rig& rig = *run.world.pack().animSets[0].rig;
    const Mix mix = mixOf(run.world.pack().animAssets, agent);
    const ClipTime main = std::ranges::max(mix.layers()[0].clips, {}, &ClipTime::weight);
    QCOMPARE(rig.clips[main.clip].name, "stepLeft");
    VERIFY_NEAR(agent.locomotionState.cadence * 0.5, agent.speed, 0.03);
  }

  void peopleLeanIntoAStartAndFidgetWhileTheyWait() {
    const auto pitchOf = [](const Still& still) { return -still.headingOf("Spine2").y; };
    Run starter = steered(march(1.34).set("person", R"("builds": [{"build": "man"}])"),
                          [](float seconds) { return Vec2(seconds < 1 ? 0 : 1.34F, 0); });
    const Film film = filmOf(starter, 5);
    VERIFY_BETWEEN(pitchOf(std::ranges::max(film, {}, pitchOf)) - pitchOf(film.back()), 3, 12);

    Run waiter(standing());
    VERIFY_BETWEEN(highestIn(filmOf(waiter, 45), "LeftHand"), 1.1, 1.4);
  }

  void shouldersTurnToLetSomeonePast() {
    Run run(march(1.34));
    const AgentView walker = run.until(3).agents.at(0);
    const Vec2 ahead = directionOfYaw(walker.yaw);
    const auto twistBeside = [&](float left) {
      AgentView other = walker;
      ++other.number;
      other.position += atHeight(0.4F * ahead + left * Vec2(ahead.y, -ahead.x), 0);
      other.velocity = Vec2(0);
      const Pack& pack = run.world.pack();
      std::vector<BoneMatrix> matrices(pack.animSets[0].rig->bones.size());
      std::vector<BoneMatrix> others = matrices;
      const std::vector<CrowdPostProcess::PostProcessInput> subjects = {{&walker, {}, matrices},
                                                                        {&other, {}, others}};
      CrowdPostProcess().pose({pack.animAssets}, subjects, {});
      return glm::degrees(
          anglesOf(glm::vec4(forward, 0) * matrices[pack.animSets[0].rig->findBone("Spine2")]).x);
    };
    VERIFY_BETWEEN(twistBeside(0.42F) - twistBeside(3), 25, 40);
    VERIFY_BETWEEN(twistBeside(-0.42F) - twistBeside(3), -40, -25);
    QCOMPARE(twistBeside(0.8F), twistBeside(3));
  }

  void aBoxStaysInTheHandsWhileABehaviourPlays() {
    Run run(waving(withBox(march(1.34))));
    VERIFY_BETWEEN(greatestSlipIn(filmOf(run.until(1), 4)), 0, 0.02);
  }

  void aHandThatCarriesABagDoesNotWaveIt() {
    for (const auto& [hands, low, high] :
         {std::tuple("automatic", 0.7, 1.0), std::tuple("free", 1.5, 2.0)}) {
      Run run(
          waving(march(1.34))
              .set(
                  "person",
                  R"("attachments": [{"socketName": "rightHand", "list": [{"staticMesh": "bag", "hands": ")" +
                      std::string(hands) + R"("}]}])"));
      VERIFY_BETWEEN(highestIn(filmOf(run, 3), "RightHand"), low, high);
    }
  }

  void aBagHangsWhileItsCarrierWalks() {
    Run run(march(1.6).set(
        "person",
        R"("attachments": [{"socketName": "leftHand", "list": [{"staticMesh": "bag"}]}])"));
    for (const Still& still : filmOf(run.until(2), 4)) {
      const Vec3 up = still.directionOn(still.humanoid().arms[0].end, upward);
      VERIFY_NEAR(glm::degrees(std::asin(up.z)), 0, 6);
    }
  }

  void anOverlaysCurveVariesOverItsClip() {
    Run run(
        withOverlay(standing(), "phone", "On the phone")
            .set("person", R"("overlays": ["phone"])")
            .set(
                "phone",
                R"("curves": [{"region": "rightArm", "keys": [{"weight": 0}, {"time": 4, "weight": 0}, {"time": 2}]}])"));
    const Film film = filmOf(run, 4.1);
    VERIFY_BETWEEN(highestIn(film, "RightHand"), 1.4, 1.65);
    VERIFY_BETWEEN(
        std::ranges::min(film, {}, [](const Still& still) { return still.joint("RightHand").y; })
            .joint("RightHand")
            .y,
        0.8, 1);
  }

  void aMasksStartBoneIsMovedForOneAgentAndSaved() {
    Run run(waving(crowd(2))
                .add(R"("mask": {"type": "AnimMask", "blendTargets": [{"startBone": "LeftArm"}]})")
                .set("hail", R"("animationMask": "mask")"));
    const auto highestHandOf = [&](std::size_t agent) {
      return highestIn(filmOf(run, run.world.seconds() + 2.1, {.subject = agent}), "RightHand");
    };
    run.until(3).post(input::SetMaskStart{run.agents[0].handle, "mask", "Spine1"});
    run.step();
    QVERIFY(run.world.load(run.world.save()));
    VERIFY_BETWEEN(highestHandOf(0), 1.5, 2);
    VERIFY_BETWEEN(highestHandOf(1), 0.7, 1.1);
    run.post(input::SetMaskStart{run.agents[0].handle, "mask", ""}).step();
    VERIFY_BETWEEN(highestHandOf(0), 0.7, 1.1);
  }

  void aJumpHasItsStatesOrItsClips() {
    const TestLevel level = overTheWall(1).set("link", R"("jumpHeight": 1.2)");
    Run withStates(withMode(level, "stateMachine"));
    const std::vector<std::string> states = statesPassedBy(withStates, 15);
    QVERIFY(!std::ranges::search(states, std::array<std::string, 2>{"inAir", "land"}).empty());
    for (const char* clip : {"jump", "fall", "land"}) {
      Run run(level);
      VERIFY_BETWEEN(most(15, shareOf(clip))(run), 0.95, 1.001);
    }
    Run run(level);
    VERIFY_BETWEEN(greatestLeap(run.until(1), 14), 0, 0.3);
  }

  void someoneWhoIsKnockedDownLiesStillAndGetsUp() {
    Run run(runInto().set("person", R"("knockDownSpeed": 4)"));
    const Vec3 lying = run.until(2.8).agents[0].position;
    VERIFY_BETWEEN(jointAt("Head", 1)(run), 0, 0.3);
    VERIFY_BETWEEN(greatestLeap(run, 5.4), 0, 0.15);
    VERIFY_NEAR(glm::distance(run.agents[0].position, lying), 0, 0.05);
    VERIFY_BETWEEN(jointAt("Head", 1)(run.until(6)), 1.5, 1.6);
  }
};

THRONG_SUITE(LifelikeTest);

}  // namespace throng::test

#include "lifelike_test.moc"
