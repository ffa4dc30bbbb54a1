#include "tests/support/film.h"

namespace throng::test {
namespace {

Vec3 ballOf(const Still& still, int side) {
  return still.joint(still.humanoid().legs[side].extra);
}

/// The height of the ball of a foot when it is down.
float usualHeightOf(const Film& film, int side) {
  std::vector<float> heights;
  std::ranges::transform(film, std::back_inserter(heights),
                         [&](const Still& still) { return ballOf(still, side).y; });
  std::ranges::sort(heights);
  return heights[heights.size() / 4];
}

/// Of whichever of the heel and the ball is lower.
float gapUnder(const Still& still, int side, const CollisionMesh& collisionMesh) {
  const Limb& leg = still.humanoid().legs[side];
  const std::vector<Bone>& bones = still.animSet->rig->bones;
  float gap = INFINITY;
  for (const Vec3 rest : {bones[leg.extra].position, bones[leg.end].position - Vec3(0, 0, 0.04F)}) {
    const Vec3 sole = still.inLevel(still.pointOn(leg.end, atHeight(flat(rest), 0)));
    gap = std::min(gap, sole.y - collisionMesh.firstHit(sole + upward, sole - upward).value().y);
  }
  return gap;
}

}  // namespace

Vec3 Still::palm(int side) const {
  const Limb& arm = humanoid().arms[side];
  const std::vector<Bone>& bones = animSet->rig->bones;
  const Vec3 wrist = bones[arm.end].position;
  return pointOn(arm.end, wrist + glm::normalize(wrist - bones[arm.lower].position) *
                                      (0.14F * humanoid().armLength));
}

Film filmOf(Run& run, double until, Filming filming) {
  const Pack& pack = run.world.pack();
  CrowdPostProcess postProcess;
  Film film;
  run.until(until, [&] {
    for (int part = 0; part < filming.framesATick && !run.agents.empty(); ++part) {
      const float ahead = static_cast<float>(part) /
                          static_cast<float>(filming.framesATick * pack.settings.tickRate);
      const PostProcessFrame moment{pack.animAssets, run.world.players(), run.world.seconds(),
                                    ahead};
      Still& still = film.emplace_back(
          Still{moment.seconds + ahead, run.agents.at(filming.subject), run.world.sharedPack()});
      if (filming.direct) {
        filming.direct(still.seconds, filming.request);
      }
      still.animSet = &pack.animSets[still.agent.archetype];
      still.root = PostProcessInput(moment, still.agent, filming.request).root;
      still.matrices.resize(still.animSet->rig->bones.size());
      postProcess.pose(moment, std::array{CrowdPostProcess::PostProcessInput{
                                   &still.agent, filming.request, still.matrices}});
      still.matchedClip = postProcess.matchedClipOf(still.agent);
    }
  });
  return film;
}

std::vector<double> slidesIn(const Film& film) {
  std::vector<double> slides;
  for (const int side : {0, 1}) {
    const float down = usualHeightOf(film, side) + 0.01F;
    Vec2 landing(0);
    bool isDown = false;
    bool hasLifted = false;
    for (const Still& still : film) {
      const Vec2 ball = flat(still.inLevel(ballOf(still, side)));
      if (ballOf(still, side).y > down) {
        isDown = false;
        hasLifted = true;
      } else if (isDown) {
        slides.back() = std::max<double>(slides.back(), glm::distance(ball, landing));
      } else if (hasLifted) {
        landing = ball;
        isDown = true;
        slides.push_back(0);
      }
    }
  }
  return slides;
}

double greatestGapIn(const Film& film, const Film& unplaced, const CollisionMesh& collisionMesh) {
  double greatest = 0;
  for (const int side : {0, 1}) {
    const float down = usualHeightOf(unplaced, side) + 0.01F;
    for (std::size_t frame = 1; frame < film.size(); ++frame) {
      const Still& now = unplaced[frame];
      const Still& before = unplaced[frame - 1];
      const Vec2 slide =
          flat(now.inLevel(ballOf(now, side)) - before.inLevel(ballOf(before, side)));
      if (ballOf(now, side).y < down && glm::length(slide) < 0.3 * (now.seconds - before.seconds)) {
        greatest = std::max<double>(greatest, std::abs(gapUnder(film[frame], side, collisionMesh)));
      }
    }
  }
  return greatest;
}

double greatestJoltIn(const Film& film, const char* bone) {
  const auto velocityAt = [&](std::size_t frame) {
    const Still& now = film[frame];
    const Still& before = film[frame - 1];
    return (now.inLevel(now.joint(bone)) - before.inLevel(before.joint(bone))) /
           static_cast<float>(now.seconds - before.seconds);
  };
  double greatest = 0;
  for (std::size_t frame = 2; frame < film.size(); ++frame) {
    greatest = std::max<double>(greatest, glm::distance(velocityAt(frame), velocityAt(frame - 1)));
  }
  return greatest;
}

double greatestSlipIn(const Film& film) {
  double greatest = 0;
  for (const Still& still : film) {
    const RigSocket socket = still.animSet->rig->findSocket("carry").value();
    const BoneMatrix box = matrixOn(socket, still.matrices[socket.bone], Vec3(1));
    for (const int side : {0, 1}) {
      const Vec3 grip = movedBy(box, {side == 0 ? 0.185F : -0.185F, 0, 0.01F});
      greatest = std::max<double>(greatest, glm::distance(still.palm(side), grip));
    }
  }
  return greatest;
}

double leastKneeBendIn(const Film& film) {
  double least = INFINITY;
  for (const Still& still : film) {
    for (const Limb& leg : still.humanoid().legs) {
      const Vec3 hip = still.joint(leg.upper);
      const Vec3 along = glm::normalize(still.joint(leg.end) - hip);
      const Vec3 ahead =
          glm::normalize(glm::cross(along, still.directionOn(still.humanoid().pelvis, leftward)));
      least = std::min<double>(least, glm::dot(still.joint(leg.lower) - hip, ahead));
    }
  }
  return least;
}

}  // namespace throng::test
