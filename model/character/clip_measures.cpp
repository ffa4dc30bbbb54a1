#include "model/character/clip_measures.h"

#include "model/character/legs.h"
#include "model/character/neutral_pose.h"
#include "model/character/pops.h"
#include "simcore/anim/post_process/turns.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

class ClipMeter {
 public:
  ClipMeter(const Rig& rig, const HumanoidMap& humanoid, const Clip& clip)
      : rig_(rig), humanoid_(humanoid), clip_(clip) {
    const std::vector<Quat> neutral = neutralPoseOf(rig.bones, humanoid);
    for (std::size_t first = 0; first < clip.keys.size(); first += rig.bones.size()) {
      std::vector<Joint>& frame = frames_.emplace_back(inModelSpace(rig, &clip.keys[first]));
      for (std::size_t bone = 0; bone < frame.size(); ++bone) {
        frame[bone].rotation *= rig.bones[bone].axes * glm::conjugate(neutral[bone]);
      }
    }
  }

  ClipMeasures measure() const {
    ClipMeasures worst;
    float headYaws = 0;
    for (const std::vector<Joint>& frame : frames_) {
      headYaws += yawBetween(frame[humanoid_.spine.back()], frame[humanoid_.head]);
      for (const int side : {0, 1}) {
        const Limb& leg = humanoid_.legs[side];
        worst.kneeBack = std::max(worst.kneeBack, -bendOf(frame, leg, -forward));
        worst.elbowBack = std::max(worst.elbowBack, -bendOf(frame, humanoid_.arms[side], forward));
        if (isStoodOn(frame, leg)) {
          worst.footYaw = std::max(worst.footYaw,
                                   std::abs(yawBetween(frame[humanoid_.pelvis], frame[leg.end])));
        }
      }
    }
    worst.headYaw = std::abs(headYaws) / static_cast<float>(frames_.size());
    worst.pop = largestPopOf(rig_, clip_);
    worst.slide = isGait(rig_, clip_) ? measureSlide() : 0;
    return worst;
  }

 private:
  static float yawBetween(const Joint& from, const Joint& to) {
    const Quat turn = glm::conjugate(from.rotation) * to.rotation;
    return glm::degrees(wrapRadians(2 * std::atan2(turn.y, turn.w)));
  }

  /// Returns how far a limb's end has come round toward `way`, which is in the neutral pose.
  static float bendOf(const std::vector<Joint>& frame, const Limb& limb, Vec3 way) {
    const Vec3 lower =
        glm::conjugate(frame[limb.upper].rotation) * frame[limb.lower].rotation * -upward;
    return glm::degrees(std::asin(std::clamp(glm::dot(lower, way), -1.0F, 1.0F)));
  }

  bool isStoodOn(const std::vector<Joint>& frame, const Limb& leg) const {
    return frame[leg.end].position.y <
               rig_.bones[leg.end].position.y + 0.05F * humanoid_.legLength &&
           (frame[humanoid_.pelvis].rotation * upward).y > 0.8F &&
           (frame[leg.end].rotation * upward).y > 0.8F;
  }

  /// Each foot counts as planted for the few frames in which it is slowest of those where it is
  /// low.
  float measureSlide() const {
    const std::size_t spans = frames_.size() - 1;
    const Vec2 travel = clip_.velocity * clip_.duration / static_cast<float>(spans);
    float worst = 0;
    for (const Limb& leg : humanoid_.legs) {
      const Index ball = leg.extra != noIndex ? leg.extra : leg.end;
      std::vector<std::pair<float, float>> moves;  // Height, then slide.
      for (std::size_t frame = 0; frame < spans; ++frame) {
        const auto moveOf = [&](Index bone) {
          const Vec3 from = frames_[frame][bone].position;
          const Vec3 to = frames_[frame + 1][bone].position;
          return std::pair(from.y + to.y, glm::length(flat(to - from) + travel));
        };
        // A foot stands on its heel, and then on its ball.
        const auto heel = moveOf(leg.end);
        const auto toes = moveOf(ball);
        moves.emplace_back(toes.first, std::min(heel.second, toes.second));
      }
      std::ranges::sort(moves);
      moves.resize((spans + 2) / 3);
      std::ranges::sort(moves, {}, &std::pair<float, float>::second);
      moves.resize((moves.size() + 2) / 3);
      float sum = 0;
      for (const auto& [height, slide] : moves) {
        sum += slide;
      }
      worst = std::max(worst, sum / static_cast<float>(moves.size()) / glm::length(travel));
    }
    return worst;
  }

  const Rig& rig_;
  const HumanoidMap& humanoid_;
  const Clip& clip_;
  std::vector<std::vector<Joint>> frames_;  ///< Rotations are from the neutral pose.
};

}  // namespace

std::string ClipMeasures::fault() const {
  const auto degrees = [](float angle) { return formatNumber(std::round(angle)) + "°"; };
  if (footYaw > 100) {
    return "a foot stands " + degrees(footYaw) + " from the way that the hips face";
  }
  if (headYaw > 60) {
    return "the head stays turned by " + degrees(headYaw);
  }
  if (kneeBack > 25) {
    return "a knee bends " + degrees(kneeBack) + " the wrong way";
  }
  if (elbowBack > 30) {
    return "an elbow bends " + degrees(elbowBack) + " the wrong way";
  }
  if (pop > 30) {
    return "a joint jumps by " + degrees(pop) + " in one frame";
  }
  if (slide > 0.25F) {
    return "a planted foot slides at " + formatNumber(std::round(100 * slide)) +
           "% of the body's speed";
  }
  return {};
}

ClipMeasures measureClip(const Rig& rig, const Clip& clip) {
  const HumanoidMap humanoid(rig.bones);
  return humanoid.isHumanoid && clip.keys.size() >= 2 * rig.bones.size()
             ? ClipMeter(rig, humanoid, clip).measure()
             : ClipMeasures();
}

}  // namespace throng::inline model
