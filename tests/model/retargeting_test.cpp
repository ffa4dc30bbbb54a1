#include "simcore/anim/post_process/body_pose.h"
#include "simcore/anim/post_process/pose_scratch.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/poses.h"

namespace throng::test {
namespace {

/// The degrees by which `bone` is turned about the line from `from` to `to`, beyond its parent.
float twistOf(const BodyPose& pose, Index bone, Index from, Index to) {
  const Vec3 axis = glm::normalize(pose.rig.bones[to].position - pose.rig.bones[from].position);
  const Quat turn = pose.localIn(pose.joints, bone).rotation;
  return std::abs(wrapDegrees(
      glm::degrees(2 * std::atan2(glm::dot(Vec3(turn.x, turn.y, turn.z), axis), turn.w))));
}

/// The extremes of a clip.
struct Survey {
  Survey(const AnimSet& animSet, const char* name) {
    const Rig& rig = *animSet.rig;
    const Index clip = rig.findClip(name);
    PoseScratch bench;
    const BodyPose pose(rig, animSet.humanoid, bench.pose);
    for (int frame = 0; static_cast<float>(frame) < 30 * rig.clips.at(clip).duration; ++frame) {
      bench.sample(rig, clip, static_cast<float>(frame) / 30, pose.joints);
      include(pose, 0);
      include(pose, 1);
    }
  }

  void include(const BodyPose& pose, int side) {
    const Limb& leg = pose.humanoid.legs[side];
    const Limb& arm = pose.humanoid.arms[side];
    legTwist = std::max({legTwist, twistOf(pose, leg.upper, leg.upper, leg.lower),
                         twistOf(pose, leg.lower, leg.lower, leg.end),
                         twistOf(pose, leg.end, leg.lower, leg.end)});
    armTwist = std::max({armTwist, twistOf(pose, arm.lower, arm.lower, arm.end),
                         twistOf(pose, arm.end, arm.lower, arm.end)});
    const float ball = pose[leg.extra].position.y - pose.rig.bones[leg.extra].position.y;
    lowestBalls[side] = std::min(lowestBalls[side], ball);
    highestHand = std::max(highestHand, pose[arm.end].position.y - pose[arm.upper].position.y);
  }

  float legTwist = 0;
  float armTwist = 0;
  Vec2 lowestBalls{INFINITY};
  float highestHand = -INFINITY;  ///< Above its shoulder.
};

}  // namespace

class RetargetingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aManWithNoClipsWalksRunsAndWaves_data() {
    QTest::addColumn<QString>("motions");
    for (const char* motions : {"mannequin", "cmu", "arnaud"}) {
      QTest::newRow(motions) << motions;
    }
  }

  void aManWithNoClipsWalksRunsAndWaves() {
    QFETCH(QString, motions);
    TestLevel level = march(1.34);
    if (!useRocketbox(level, motions.toStdString())) {
      QSKIP("There is no test data");
    }
    const PackPtr pack = level.pack();
    const AnimSet& man = pack->animSets[0];
    for (const char* clip : {"walk", "run", "wave"}) {
      const Survey survey(man, clip);
      VERIFY_BETWEEN(survey.legTwist, 0, 45);
      VERIFY_BETWEEN(survey.armTwist, 0, 100);
      VERIFY_NEAR(survey.lowestBalls[0], 0, 0.04);
      VERIFY_NEAR(survey.lowestBalls[1], 0, 0.04);
    }
    // The lowest of these waves lifts the wrist 6.2 cm over its own shoulder. This man's upper arm,
    // which hangs in it, is 4.4 cm longer than the actor's.
    VERIFY_BETWEEN(Survey(man, "wave").highestHand, motions == "arnaud" ? 0.03 : 0.05, 0.6);
    VERIFY_BETWEEN(Survey(man, "walk").highestHand, -0.6, -0.2);
    // Arnaud walks at 1.07 m/s, on legs of 0.93 m. This man's are 0.80 m.
    VERIFY_BETWEEN(man.rig->clips[man.rig->findClip("walk")].speed(), motions == "arnaud" ? 0.9 : 1,
                   1.8);
    VERIFY_BETWEEN(man.rig->clips[man.rig->findClip("run")].speed(), 3, 6);
  }

  void aBorrowedGaitIsAsMuchFasterAsTheLegsAreLonger() {
    const Scratch scratch;
    TestLevel level = march(1.34);
    useLongLegs(level, scratch);
    const PackPtr pack = level.pack();
    const auto paceOf = [](const Rig& rig) { return rig.clips[rig.findClip("walk")].speed(); };
    VERIFY_NEAR(paceOf(*pack->animSets[0].rig) / paceOf(pack->rigs->of(noIndex)), 1.12, 0.02);
  }
};

THRONG_SUITE(RetargetingTest);

}  // namespace throng::test

#include "retargeting_test.moc"
