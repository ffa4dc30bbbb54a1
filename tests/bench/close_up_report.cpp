#include <cstdio>
#include <numeric>

#include "simcore/anim/pose_database.h"
#include "simcore/anim/post_process/pose_post_process.h"
#include "tests/bench/reports.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/poses.h"

namespace throng::bench {
namespace {

using namespace test;

constexpr std::uint32_t allSteps = 2 * static_cast<std::uint32_t>(PostProcessStep::Cover) - 1;

/// Microseconds a frame to pose the film's agent again: the least of several tries.
double costOf(const Film& film, const PostProcessRequest& request, int tries) {
  std::vector<BoneMatrix> matrices(film.front().matrices.size());
  PoseScratch bench;
  double least = INFINITY;
  for (int attempt = 0; attempt < tries; ++attempt) {
    least = std::min(least, millisecondsFor(1, [&] {
                       PosePostProcess closeUp;
                       for (const Still& still : film) {
                         closeUp.pose(
                             {{still.pack->animAssets, {}, still.seconds}, still.agent, request},
                             bench, matrices);
                       }
                     }));
  }
  return 1000 * least / static_cast<double>(film.size());
}

Film filmed(Run run, double from, double until) {
  return filmOf(run.until(from), until);
}

/// A step, a film in which it has work to do, and the steps that it cannot do without.
struct Stage {
  const char* name;
  PostProcessStep step;
  const Film& film;
  std::uint32_t needs = 0;
};

void reportStages(const Options& options) {
  const TestLevel carrier = withBox(withMode(march(4), "motionMatching"));
  const Film eight = filmed(steered(carrier, figureOfEight), 1, 25);
  const Film stairs = filmed(Run(hill(true)), 4, 11);
  const auto spin = [](float seconds) { return directionOfYaw(90 * seconds) * 0.15F; };
  const Film turn = filmed(steered(march(1), spin), 1, 11);
  const Film door =
      filmed(Run(march(1.34)
                     .set("start", R"("position": [0, 0, 0])")
                     .set("goal", R"("position": [0, 0, 1], "radius": 0.2, "dwellTime": [30, 30],
                      "reachWith": "right", "handle": [0, 0.5, 0.5])")),
             3, 13);
  const auto bit = [](PostProcessStep step) { return static_cast<std::uint32_t>(step); };
  const auto costWith = [&](const Film& film, std::uint32_t steps) {
    return costOf(film,
                  {.skipped = allSteps & ~steps, .aim = Vec3(1, 0.3F, 1), .coverHeight = 1.2F},
                  5 * options.seeds);
  };
  std::printf("Microseconds a frame, for the mannequin:\n");
  std::printf("    %-22s %5.2f\n", "With no step", costWith(eight, 0));
  for (const Stage& stage :
       {Stage{"Motion matching", PostProcessStep::LocomotionMode, eight},
        {"Inertia after a match", PostProcessStep::Inertialization, eight,
         bit(PostProcessStep::LocomotionMode)},
        {"An overlay", PostProcessStep::Overlays, eight},
        {"Lean", PostProcessStep::Lean, eight},
        {"Aim", PostProcessStep::Aim, door},
        {"Root offset", PostProcessStep::RootOffset, turn},
        {"Foot lock", PostProcessStep::FootLock, eight},
        {"Foot placement, stairs", PostProcessStep::FootPlacement, stairs,
         bit(PostProcessStep::FootLock)},
        {"Hand IK", PostProcessStep::HandIk, eight, bit(PostProcessStep::Overlays)},
        {"Reach", PostProcessStep::Reach, door},
        {"Cover", PostProcessStep::Cover, door}}) {
    std::printf(
        "    %-22s %+5.2f\n", stage.name,
        costWith(stage.film, stage.needs | bit(stage.step)) - costWith(stage.film, stage.needs));
  }
  std::printf("    %-22s %5.2f\n", "A walker, by default",
              costOf(filmed(Run(march(1.34)), 1, 11), {}, 5 * options.seeds));
}

void printSlides(const TestLevel& level, const Filming& filming) {
  Run run = steered(level, figureOfEight);
  const std::vector<double> slides = slidesIn(filmOf(run.until(1), 73, filming));
  std::printf("   %5.2f %5.1f",
              100 * std::reduce(slides.begin(), slides.end()) / static_cast<double>(slides.size()),
              100 * std::ranges::max(slides));
}

void printSearch(const Pack& pack) {
  const auto& motions = pack.animSets[0].motions;
  const PoseDatabase& database = *motions[findBehavior(pack, "gait")].database;
  float pace = 0;
  const double milliseconds = millisecondsFor(20000, [&] {
    pace = wrapped(pace + 0.37F, 4);
    MotionQuery query;
    std::ranges::transform(MotionQuery::horizons, query.places.begin(),
                           [&](float seconds) { return Vec2(0, pace * seconds); });
    database.search(query, {});
  });
  std::printf("   %.2f us for %zu frames\n", 1000 * milliseconds, database.frameCount());
}

void reportMatching() {
  std::printf(
      "Foot drift on a figure of eight, in cm a step (mean, worst), and a search:\n"
      "                        With foot lock              Without it\n"
      "                        Blend       Matching        Blend      Matching\n");
  for (const std::string motions : {"", "mannequin", "cmu", "arnaud"}) {
    TestLevel level = march(4);
    if (!motions.empty() && !useRocketbox(level, motions)) {
      continue;
    }
    const TestLevel matched = withMode(level, "motionMatching");
    std::printf("%-20s", motions.empty() ? "The mannequin" : ("Rocketbox, " + motions).c_str());
    for (const Filming& filming : {Filming(), without({PostProcessStep::FootLock})}) {
      printSlides(withMode(level, "blend"), filming);
      printSlides(matched, filming);
    }
    printSearch(*matched.pack());
  }
}

void reportFooting() {
  std::printf("The worst gap under a planted foot, in cm, at 0.8, 1.34, 2 and 3 m/s:\n");
  for (const std::string motions : {"", "cmu", "arnaud"}) {
    std::printf("%-20s", motions.empty() ? "The mannequin" : ("Rocketbox, " + motions).c_str());
    for (const bool isStepped : {true, false}) {
      std::printf(isStepped ? " stairs" : "   slope");
      for (const double speed : {0.8, 1.34, 2.0, 3.0}) {
        if (TestLevel level = hill(isStepped, speed);
            motions.empty() || useRocketbox(level, motions)) {
          Run run(level);
          Run twin(level);
          std::printf(" %.1f",
                      100 * greatestGapIn(filmOf(run.until(1), 22 / speed),
                                          filmOf(twin.until(1), 22 / speed,
                                                 without({PostProcessStep::FootPlacement})),
                                          *run.world.pack().collisionMesh));
        }
      }
    }
    std::printf("\n");
  }
}

}  // namespace

void reportCloseUps(const Options& options) {
  std::printf("\nClose-ups\n");
  reportStages(options);
  reportMatching();
  reportFooting();
}

}  // namespace throng::bench
