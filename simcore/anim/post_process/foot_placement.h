#pragma once

#include "simcore/anim/post_process/foothold.h"

namespace throng {

/// Sets each foot on the slope or the tread under it, and carries it over the steps between.
class FootPlacement {
 public:
  /// Places the feet, and returns the metres by which to raise the pelvis, usually negative.
  float apply(const PostProcessInput& input, Soles& soles, float weight);

 private:
  struct Foot {
    std::optional<Foothold> landing;  ///< Where the foot stands, or will land.
    Foothold start;                   ///< The foothold at the last lift-off.
    Vec2 startNudge{0};
    float cycles = 0;  ///< Gait cycles since the last lift-off.
    bool isDown = true;
    Spring<Vec2> nudge;  ///< From the ball of the foot to its foothold.
    Spring<float> height;
    Spring<Vec2> slope;
    /// The highest that this foot lets the clip's ground plane be, at lift-off and at landing.
    std::array<float, 2> levels{};
    float progress = 1;  ///< From 0 at lift-off to 1 at landing.
  };

  void place(const PostProcessInput& input, FootTarget& sole, Foot& foot, float weight);
  /// Updates the swing's timing, and returns the foot's progress through it, from 0 to 1.
  float timeSwing(const PostProcessInput& input, const FootTarget& sole, Foot& foot);
  Vec2 likelyLanding(const PostProcessInput& input, const FootTarget& sole, float progress) const;
  float bodyLevel(float widest) const;

  std::array<Foot, 2> feet_;
  Spring<float> body_;
  // These are measured on the last step, to predict the next.
  float swingCycles_ = 0.4F;
  float reach_ = 0.25F;  ///< How far ahead of the body the ankle lands, in strides.
};

}  // namespace throng
