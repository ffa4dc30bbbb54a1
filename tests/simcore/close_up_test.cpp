#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

/// The game raises and lowers the parameter "on", which the overlay "worn" follows.
TestLevel withSwitch(const char* preset) {
  return withOverlay(march(1.34), "worn", preset)
      .add(R"("graph": {"type": "AnimGraph", "parameters": [{"name": "on"}],
                        "overlays": [{"overlay": "worn", "when": "on"}]})")
      .set("person", R"("animGraph": "graph")");
}

/// The second change comes while the first is under way.
Film switched(const char* preset, int framesATick, Filming filming = {}) {
  Run run(withSwitch(preset));
  const AgentHandle agent = run.until(2).agents.at(0).handle;
  filming.framesATick = framesATick;
  std::vector<double> changes = {4.5, 3.2, 2.7, 2.5};
  filming.direct = [&](double seconds, PostProcessRequest&) {
    if (!changes.empty() && seconds > changes.back()) {
      changes.pop_back();
      run.post(input::SetParameter{agent, "on", static_cast<float>(changes.size() % 2)});
    }
  };
  return filmOf(run, 6, filming);
}

Still lastOf(const TestLevel& level, const Filming& filming = {}) {
  Run run(level);
  return filmOf(run, 3, filming).back();
}

/// Every agent's matrices, over a second.
std::vector<BoneMatrix> posesOf(Run& run, const ParallelFor& parallelFor) {
  constexpr std::size_t bones = 20;
  CrowdPostProcess postProcess;
  std::vector<BoneMatrix> all;
  run.until(4).until(5, [&] {
    const std::size_t first = all.size();
    all.resize(first + bones * run.agents.size());
    std::vector<CrowdPostProcess::PostProcessInput> subjects;
    subjects.reserve(run.agents.size());
    for (const AgentView& agent : run.agents) {
      subjects.push_back(
          {&agent, {}, std::span(all).subspan(first + bones * subjects.size(), bones)});
    }
    postProcess.pose({run.world.pack().animAssets, run.world.players(), run.world.seconds()},
                     subjects, parallelFor);
  });
  return all;
}

}  // namespace

class CloseUpTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void bothHandsStayOnACarriedBox() {
    for (const char* motions : {"", "cmu", "arnaud"}) {
      TestLevel level = withBox(march(4));
      if (*motions != 0 && !useRocketbox(level, motions)) {
        QSKIP("There is no test data");
      }
      Run run = steered(level, figureOfEight);
      VERIFY_BETWEEN(greatestSlipIn(filmOf(run, 24)), 0, 0.02);
      VERIFY_BETWEEN(greatestSlipIn(filmOf(run, 30, without({PostProcessStep::HandIk}))), 0.021,
                     0.3);
    }
  }

  /// Where a velocity is continuous, its change from frame to frame shrinks with the frames.
  void aChangeOfOverlayKeepsVelocitiesContinuous() {
    for (const char* preset : {"Carrying a box", "On the phone", "Tired walk"}) {
      for (const char* bone : {"RightHand", "RightForeArm", "Head"}) {
        VERIFY_BETWEEN(greatestJoltIn(switched(preset, 8), bone), 0, 0.4);
      }
      VERIFY_BETWEEN(
          greatestJoltIn(switched(preset, 8, without({PostProcessStep::Inertialization})),
                         "RightHand"),
          10, 1000);
    }
  }

  void anAimTrailsASteadyTurnByItsRateTimesItsSmoothing() {
    constexpr double rate = 30;
    for (const auto& [smoothing, framesATick] : {std::pair(0.15F, 1), {0.15F, 5}, {0.3F, 2}}) {
      const auto direct = [lag = smoothing](double seconds, PostProcessRequest& request) {
        request.aim = atHeight(directionOfYaw(static_cast<float>(rate * seconds - 50)), 0);
        request.aimSmoothing = lag;
      };
      const Still last = lastOf(standing(), {.framesATick = framesATick, .direct = direct});
      VERIFY_NEAR(rate * last.seconds - 50 - last.headingOf("Head").x, rate * smoothing, 0.1);
    }
  }

  void anAimIsSpreadAlongTheSpineAndSweepsTheArms() {
    const TestLevel level =
        withOverlay(standing(), "arms", "Aiming").set("stand", R"("overlay": "arms")");
    const Still turned = lastOf(level, {{.aim = Vec3(1, 0, 1)}});
    VERIFY_BETWEEN(turned.headingOf("Spine").x, 10, 20);
    VERIFY_NEAR(turned.headingOf("Spine2").x, 45, 3);
    for (const float pitch : {-40.0F, 0.0F, 50.0F}) {
      const Still still = lastOf(level, {{.aim = Vec3(0, std::tan(glm::radians(pitch)), 1)}});
      const Vec3 arm = still.palm(1) - still.joint("RightArm");
      VERIFY_NEAR(glm::degrees(std::asin(glm::normalize(arm).y)), pitch, 12);
    }
  }

  void peopleLookAtThoseTheyTalkTo() {
    Run run(
        standing()
            .add(
                R"("talk": {"type": "PlayAnimation", "duration": 9, "faceActionTargetFirst": false},
                        "beside": {"type": "Destination", "position": [1.5, 0, 2.5], "spawnRadius": 0,
                                   "nextDestinations": ["behind"]},
                        "behind": {"type": "Destination", "position": [1.5, 0, -15]})")
            .set("spawner",
                 R"("spawnNum": 2, "spawnPoints": ["start", "beside"], "cycleSpawnLocs": true)")
            .set("person", R"("randomBehaviors": [], "maxWalkingSpeed": 0.05, "awareRadius": 10,
                                  "encounterAgentBehaviors": [{"behavior": "talk"}])"));
    const Still last = filmOf(run, 4).back();
    const Vec3 toward =
        glm::conjugate(last.root.rotation) * (run.agents[1].position - last.root.position);
    const float bearing = glm::degrees(std::atan2(toward.x, toward.z));
    VERIFY_BETWEEN(std::abs(bearing), 20, 100);
    VERIFY_NEAR(last.headingOf("Head").x, bearing, 10);
  }

  void aLowHandleIsReachedWithTheWholeBody() {
    for (const Vec3 handle : {Vec3(0, 1.2, 0.45), Vec3(-0.1, 0.35, 0.6), Vec3(0.2, 1, 0.9)}) {
      const TestLevel level =
          march(1.34)
              .add(
                  R"("door": {"type": "InteractionDestination", "position": [0, 0, 1], "dwellTime": [9, 9],
                           "reachWith": "right", "handle": )" +
                  toJson(Value(handle)) + "}")
              .set("start", R"("position": [0, 0, 0], "nextDestinations": ["door"])");
      const Still still = lastOf(level);
      const Still plain = lastOf(level, without({PostProcessStep::Reach}));
      VERIFY_NEAR(glm::distance(still.inLevel(still.palm(1)), handle + forward), 0, 0.02);
      VERIFY_NEAR(glm::distance(still.joint("LeftFoot"), plain.joint("LeftFoot")), 0, 0.005);
      VERIFY_BETWEEN(leastKneeBendIn({still}), -0.001, 0.5);
    }
  }

  void coverLowersTheHeadAndLeavesTheFeet() {
    const Still plain = lastOf(standing());
    for (const float height : {1.5F, 1.1F}) {
      const Still still = lastOf(standing(), {{.coverHeight = height}});
      VERIFY_NEAR(still.pointOn(still.humanoid().head, {0, 1.75F, 0}).y, height, 0.02);
      VERIFY_NEAR(glm::distance(still.joint("LeftFoot"), plain.joint("LeftFoot")), 0, 0.005);
    }
  }

  void inTheFirstPersonTheHeadIsGoneAndTheArmsFollowTheView() {
    const TestLevel level =
        withOverlay(standing(), "up", "Under an umbrella").set("stand", R"("overlay": "up")");
    const auto handAsSeen = [&](Vec3 view) {
      const Still third = lastOf(level, {{.aim = view}});
      const Still first = lastOf(level, {{.aim = view, .isFirstPerson = true}});
      const Vec3 hand = first.palm(1) - third.pointOn(third.humanoid().head, {0, 1.64F, 0.08F});
      return glm::degrees(anglesOf(hand).y - anglesOf(view).y);
    };
    VERIFY_NEAR(handAsSeen({0, 0.6F, 1}), handAsSeen(forward), 8);
    const Still still = lastOf(level, {{.aim = forward, .isFirstPerson = true}});
    QCOMPARE(still.directionOn(still.humanoid().head, Vec3(1)), Vec3(0));
  }

  void farAwayAPoseIsThePlainOne() {
    Run run = steered(withMode(withBox(march(4)), "motionMatching"), figureOfEight);
    for (const Still& still : filmOf(run, 5, {{.distance = 35, .aim = leftward}})) {
      const std::vector<Vec3> plain = jointsOf(run.world.pack(), still.agent);
      for (Index bone = 0; bone < std::ssize(plain); ++bone) {
        VERIFY_NEAR(glm::distance(still.joint(bone), plain[bone]), 0, 1e-4);
      }
    }
  }

  void nothingPopsAsTheViewerBacksAway() {
    Run run(withMode(withBox(march(1.34)), "motionMatching"));
    const auto direct = [](double seconds, PostProcessRequest& request) {
      request.distance = static_cast<float>(4 * seconds);
    };
    VERIFY_BETWEEN(greatestJoltIn(filmOf(run.until(2), 11, {.direct = direct}), "RightHand"), 0,
                   0.8);
  }

  void posesAreTheSameOnAnyThreadsAndLeaveTheWorldAlone() {
    const TestLevel level = withMode(withBox(crowd(100)), "motionMatching")
                                .add(R"("player": {"type": "Player", "position": [-3, 0, 1]})");
    Run alone(level);
    Run shared(level);
    const std::vector<BoneMatrix> poses = posesOf(alone, {});
    QCOMPARE(poses.size(), 30U * 100 * 20);
    QVERIFY(poses == posesOf(shared, plainThreads(4)));
    QCOMPARE(alone.world.hash(), Run(level).until(5).world.hash());
  }
};

THRONG_SUITE(CloseUpTest);

}  // namespace throng::test

#include "close_up_test.moc"
