#include <numeric>

#include "simcore/anim/post_process/body_pose.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/poses.h"

namespace throng::test {
namespace {

/// False when the sample data is not there.
bool characterSet(TestLevel& level, const QString& who, const Scratch& scratch) {
  if (who == "long legs") {
    useLongLegs(level, scratch);
  }
  return who == "mannequin" || who == "long legs" || useRocketbox(level, who.toStdString());
}

double meanSlideIn(const TestLevel& level, const Filming& filming = {}) {
  Run run = steered(level, figureOfEight);
  const std::vector<double> slides = slidesIn(filmOf(run.until(1), 73, filming));
  return std::reduce(slides.begin(), slides.end()) / static_cast<double>(slides.size());
}

}  // namespace

class FootingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void feetStandOnStairsAndSlopes_data() {
    QTest::addColumn<QString>("who");
    QTest::addColumn<bool>("isStepped");
    QTest::addColumn<double>("speed");
    for (const char* who : {"mannequin", "long legs", "cmu", "arnaud"}) {
      for (const double speed : {0.8, 1.34, 1.7}) {
        QTest::addRow("%s, stairs, %g", who, speed) << who << true << speed;
        QTest::addRow("%s, slope, %g", who, speed) << who << false << speed;
      }
    }
  }

  void feetStandOnStairsAndSlopes() {
    QFETCH(QString, who);
    QFETCH(bool, isStepped);
    QFETCH(double, speed);
    const Scratch scratch;
    TestLevel level = hill(isStepped, speed);
    if (!characterSet(level, who, scratch)) {
      QSKIP("There is no test data");
    }
    Run run(level);
    Run twin(level);
    const Film film = filmOf(run.until(1), 22 / speed);
    const Film unplaced =
        filmOf(twin.until(1), 22 / speed, without({PostProcessStep::FootPlacement}));
    const CollisionMesh& collisionMesh = *run.world.pack().collisionMesh;
    VERIFY_BETWEEN(film.back().root.position.x, 6, 20);
    VERIFY_BETWEEN(greatestGapIn(unplaced, unplaced, collisionMesh), 0.06, 1);
    VERIFY_BETWEEN(greatestGapIn(film, unplaced, collisionMesh), 0, 0.03);
    VERIFY_BETWEEN(leastKneeBendIn(film), -0.001, 0.1);
  }

  void theHipsGlideOverStairs() {
    Run run(hill(true));
    VERIFY_BETWEEN(greatestJoltIn(filmOf(run.until(1), 16), "Hips"), 0, 1);
  }

  void aLegIsAsLongAsItIsPosed() {
    Run run(standing());
    const AnimSet& animSet = run.world.pack().animSets[0];
    Joints joints;
    PoseBlender().pose(*animSet.rig, Mix(), joints);
    const BodyPose pose(*animSet.rig, animSet.humanoid, joints);
    const Limb& leg = pose.humanoid.legs[0];
    pose.move(leg.lower, {0, -0.1F, 0});
    BodyPose::Feet feet = pose.feet();
    feet[0].position += Vec3(0, 0.05F, 0.1F);
    pose.placeFeet(feet);
    VERIFY_NEAR(glm::distance(pose[leg.end].position, feet[0].position), 0, 0.001);
    VERIFY_NEAR(pose.lengthOf(leg), pose.humanoid.legLength + 0.1, 0.002);
  }

  void matchedFeetSlideNoMoreThanBlendedOnes_data() {
    QTest::addColumn<QString>("who");
    for (const char* who : {"mannequin", "cmu", "arnaud"}) {
      QTest::newRow(who) << who;
    }
  }

  void matchedFeetSlideNoMoreThanBlendedOnes() {
    QFETCH(QString, who);
    const Scratch scratch;
    TestLevel level = march(4);
    if (!characterSet(level, who, scratch)) {
      QSKIP("There is no test data");
    }
    level = withMode(level, "blend");
    const double blended = meanSlideIn(level);
    VERIFY_BETWEEN(blended, 0, meanSlideIn(level, without({PostProcessStep::FootLock})) / 3);
    VERIFY_BETWEEN(meanSlideIn(withMode(level, "motionMatching")), 0, blended);
  }

  void matchingPicksAClipOfTheRightPace() {
    for (const auto& [speed, name] : {std::pair(0.0F, "idle"), {1.3F, "walk"}, {4.0F, "run"}}) {
      Run run = steered(withMode(march(4), "motionMatching"),
                        [pace = speed](float) { return Vec2(pace, 0); });
      const Still last = filmOf(run.until(0.1), 4).back();
      QCOMPARE(last.animSet->rig->originalOf(last.matchedClip).name, name);
    }
  }

  void matchingFollowsEachChangeOfPace() {
    static constexpr std::array paces = {1.3F, 0.0F, 4.0F, 1.3F, 0.0F};
    Run run = steered(withMode(march(4), "motionMatching"), [](float seconds) {
      return Vec2(paces[std::min<std::size_t>(static_cast<std::size_t>(seconds / 3), 4)], 0);
    });
    const Film film = filmOf(run.until(0.1), 15);
    std::string names;
    for (std::size_t frame = 60; frame < film.size(); frame += 90) {
      names += film[frame].animSet->rig->originalOf(film[frame].matchedClip).name + " ";
    }
    QCOMPARE(names, "walk idle run walk idle ");
  }

  void feetStayPutAndHipsTrailInATurnOnTheSpot() {
    const TestLevel level = turningOnTheSpot();
    const auto filmWith = [&](const Filming& filming) {
      Run run(level);
      return filmOf(run, 3, filming);
    };
    const auto leastHipYawIn = [](const Film& film) {
      const auto yawIn = [](const Still& still) { return still.headingOf("Hips").x; };
      return yawIn(std::ranges::min(film, {}, yawIn));
    };
    const Film film = filmWith({});
    const Film plain = filmWith(without({PostProcessStep::RootOffset, PostProcessStep::FootLock}));
    VERIFY_BETWEEN(film.back().agent.yaw - film.front().agent.yaw, 90, 120);
    VERIFY_BETWEEN(leastHipYawIn(film), -45, -20);
    VERIFY_BETWEEN(leastHipYawIn(plain), -6, 6);
    // It has stepped round, and ends up standing as it would have.
    VERIFY_BETWEEN(glm::distance(film.back().joint("LeftFoot"), plain.back().joint("LeftFoot")), 0,
                   0.07);
    VERIFY_BETWEEN(std::ranges::max(slidesIn(film)), 0, 0.02);
  }
};

THRONG_SUITE(FootingTest);

}  // namespace throng::test

#include "footing_test.moc"
