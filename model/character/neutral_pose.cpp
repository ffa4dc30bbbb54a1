#include "model/character/neutral_pose.h"

#include "model/character/frames.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// Learns which of each bone's own directions are up and left in the neutral pose. Every frame says
/// where the joints' places put those directions, and the frames that show them best count most.
class NeutralPoseFinder {
 public:
  NeutralPoseFinder(const HumanoidMap& humanoid, std::vector<const Joint*> frames, bool isStanding)
      : humanoid_(humanoid),
        frames_(std::move(frames)),
        isStanding_(isStanding),
        sums_(humanoid.parents.size()) {}

  std::vector<Quat> find() {
    learnTrunk();
    for (const int side : {0, 1}) {
      learnArm(humanoid_.arms[side]);
      learnLimb(humanoid_.legs[side], humanoid_.pelvis, 1, [](const Joint*) { return 1.0F; });
      learnFoot(humanoid_.legs[side]);
    }
    std::vector<Quat> rotations;
    rotations.reserve(sums_.size());
    for (Index bone = 0; bone < std::ssize(sums_); ++bone) {
      rotations.push_back(glm::conjugate(axesOf(bone)));
    }
    return rotations;
  }

 private:
  /// Two directions in a bone's own axes.
  struct Sum {
    Vec3 up{0};
    Vec3 left{0};
  };

  static Vec3 along(const Joint* frame, Index from, Index to) {
    return unitOr(frame[to].position - frame[from].position, Vec3(0));
  }

  /// Returns a weight that falls off quickly as a direction leans from the vertical.
  static float uprightness(Vec3 direction) { return std::exp(12 * (direction.y - 1)); }

  void add(Index bone, const Joint* frame, Vec3 up, Vec3 left) {
    if (bone != noIndex) {
      sums_[bone].up += glm::conjugate(frame[bone].rotation) * up;
      sums_[bone].left += glm::conjugate(frame[bone].rotation) * left;
    }
  }

  Quat axesOf(Index bone) const {
    const auto unit = [](Vec3 sum) { return glm::normalize(glm::dvec3(sum)); };
    const Vec3 y = unit(sums_[bone].up);
    const Vec3 z = glm::normalize(glm::cross(Vec3(unit(sums_[bone].left)), y));
    return std::isfinite(z.x) ? glm::quat_cast(glm::mat3(glm::cross(y, z), y, z))
                              : Quat(1, 0, 0, 0);
  }

  /// Returns how a bone is turned from the neutral pose.
  Quat turnIn(const Joint* frame, Index bone) const { return frame[bone].rotation * axesOf(bone); }

  void learnTrunk() {
    for (const Joint* frame : frames_) {
      const auto& [legs, arms] = std::tie(humanoid_.legs, humanoid_.arms);
      const Vec3 base = (frame[legs[0].upper].position + frame[legs[1].upper].position) / 4.0F +
                        frame[humanoid_.pelvis].position / 2.0F;
      const Vec3 up = isStanding_ ? upward : unitOr(frame[humanoid_.head].position - base, upward);
      const Vec3 hips = isStanding_ ? leftward : along(frame, legs[1].upper, legs[0].upper);
      const Vec3 chest = isStanding_ ? leftward : along(frame, arms[1].upper, arms[0].upper);
      const float weight = uprightness(up);
      add(humanoid_.pelvis, frame, up * weight, hips * weight);
      for (const Index bone : humanoid_.spine) {
        const Vec3 left = bone == humanoid_.spine.back() ? chest : (hips + chest) / 2.0F;
        add(bone, frame, up * weight, left * weight);
      }
      for (const Index collar : {arms[0].extra, arms[1].extra}) {
        add(collar, frame, up * weight, chest * weight);
      }
      // People keep their eyes level, however they lean.
      const Vec3 level = up.y > 0.7F ? upward : up;
      for (const Index bone : humanoid_.neck) {
        add(bone, frame, (up + level) * weight, chest * weight);
      }
      add(humanoid_.head, frame, level * weight, (hips + chest) * weight);
    }
  }

  /// `hinge` is 1 for a limb that bends backward, and -1 for one that bends forward.
  void learnLimb(const Limb& limb, Index trunk, float hinge, const auto& weightOf) {
    for (const Joint* frame : frames_) {
      const Vec3 upper = along(frame, limb.upper, limb.lower);
      const Vec3 lower = along(frame, limb.lower, limb.end);
      // A limb that never bends is taken to have swung from the side without twisting.
      const Quat body = turnIn(frame, trunk);
      const Vec3 untwisted = turnBetween(body * -upward, upper) * body * leftward;
      const float bent = 1 - glm::smoothstep(0.8F, 0.97F, glm::dot(upper, lower));
      add(limb.upper, frame, -upper,
          0.02F * untwisted + bent * hinge * unitOr(glm::cross(upper, lower), Vec3(0)));
    }
    for (const Joint* frame : frames_) {
      add(limb.lower, frame, along(frame, limb.end, limb.lower),
          turnIn(frame, limb.upper) * leftward * weightOf(frame));
    }
  }

  /// The forearm and the wrist are at rest while the arm hangs.
  void learnArm(const Limb& arm) {
    const auto hanging = [&](const Joint* frame) {
      return std::exp(4 * (along(frame, arm.end, arm.lower).y - 1));
    };
    learnLimb(arm, humanoid_.spine.back(), -1, hanging);
    for (const Joint* frame : frames_) {
      const Quat forearm = turnIn(frame, arm.lower);
      add(arm.end, frame, forearm * upward * hanging(frame), forearm * leftward * hanging(frame));
    }
  }

  /// A foot is flat while its ankle is at its lowest, unless the performer is lying down.
  void learnFoot(const Limb& leg) {
    float lowest = INFINITY;
    for (const Joint* frame : frames_) {
      lowest = std::min(lowest, frame[leg.end].position.y);
    }
    for (const Joint* frame : frames_) {
      const Quat shin = turnIn(frame, leg.lower);
      const bool isStood = isStanding_ || (shin * upward).y > 0.6F;
      const Vec3 up = isStood ? upward : shin * upward;
      const Vec3 ahead = leg.extra != noIndex ? along(frame, leg.end, leg.extra) : shin * forward;
      const float height = (frame[leg.end].position.y - lowest) / humanoid_.legLength;
      const float weight = isStood ? std::exp(-height / 0.012F) : 1e-6F;
      const Vec3 left = glm::cross(up, ahead) + 0.02F * (shin * leftward);
      add(leg.end, frame, up * weight, left * weight);
      add(leg.extra, frame, up * weight, left * weight);
    }
  }

  const HumanoidMap& humanoid_;
  std::vector<const Joint*> frames_;
  bool isStanding_;  ///< Whether the one frame is known to stand straight and face +Z.
  std::vector<Sum> sums_;
};

}  // namespace

std::vector<Quat> neutralPoseOf(std::span<const Bone> bones, const HumanoidMap& humanoid) {
  const std::vector<Joint> rest = restPoseOf(bones);
  return NeutralPoseFinder(humanoid, {rest.data()}, true).find();
}

std::vector<Quat> neutralPoseOf(std::span<const Bone> bones, const HumanoidMap& humanoid,
                                const SampledMotion& take) {
  return NeutralPoseFinder(humanoid, distinctFramesOf(take, bones.size()), false).find();
}

}  // namespace throng::inline model
