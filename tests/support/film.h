#pragma once

#include "simcore/anim/post_process/crowd_post_process.h"
#include "tests/support/poses.h"

namespace throng::test {

/// The oldest agent in one frame of a close-up.
struct Still {
  double seconds = 0;
  AgentView agent;
  PackPtr pack;
  const AnimSet* animSet = nullptr;
  Joint root;
  std::vector<BoneMatrix> matrices;
  Index matchedClip = noIndex;

  const HumanoidMap& humanoid() const { return animSet->humanoid; }
  /// Where a bone has taken a point of the reference pose, in the agent's own space.
  Vec3 pointOn(Index bone, Vec3 point) const { return movedBy(matrices[bone], point); }
  Vec3 joint(Index bone) const { return pointOn(bone, animSet->rig->bones[bone].position); }
  Vec3 joint(const char* name) const { return joint(animSet->rig->findBone(name)); }
  /// Where a bone has turned a direction of the reference pose.
  Vec3 directionOn(Index bone, Vec3 direction) const {
    return glm::vec4(direction, 0) * matrices[bone];
  }
  Vec3 palm(int side) const;
  /// The yaw and the pitch of a bone, in degrees and in the agent's own space.
  Vec2 headingOf(const char* bone) const {
    return glm::degrees(anglesOf(directionOn(animSet->rig->findBone(bone), forward)));
  }
  Vec3 inLevel(Vec3 own) const { return root.position + root.rotation * (own * agent.scale); }
};

using Film = std::vector<Still>;

struct Filming {
  PostProcessRequest request;
  int framesATick = 1;
  /// Can change the request before each frame.
  std::function<void(double seconds, PostProcessRequest&)> direct;
  std::size_t subject = 0;  ///< Who is filmed, counted from the oldest.
};

inline Filming without(std::initializer_list<PostProcessStep> steps) {
  Filming filming;
  for (const PostProcessStep step : steps) {
    filming.request.skipped |= static_cast<std::uint32_t>(step);
  }
  return filming;
}

/// From now until then, or until nobody is left.
Film filmOf(Run& run, double until, Filming filming = {});

/// The slide of the ball of each foot in each of its steps, in metres, from the second on.
std::vector<double> slidesIn(const Film& film);

/// The farthest that a planted foot is from the level's surface, above it or in it. A foot is
/// planted when `unplaced`, the same film with no foot placement, has it down and still.
double greatestGapIn(const Film& film, const Film& unplaced, const CollisionMesh& collisionMesh);

/// The most, in m/s, by which a joint's velocity in the level changes from one frame to the next.
double greatestJoltIn(const Film& film, const char* bone);
/// The farthest that a palm is from its grip on the box of `withBox`.
double greatestSlipIn(const Film& film);
/// The least that a knee is bent forward, in metres from the line between its hip and its ankle.
double leastKneeBendIn(const Film& film);

}  // namespace throng::test
