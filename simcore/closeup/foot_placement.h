#pragma once

#include "simcore/closeup/foothold.h"

namespace throng {

/// Sets each foot on the slope or the tread under it, and carries it over the steps between.
class FootPlacement {
 public:
  /// Gives the metres by which the pelvis should rise. It is mostly lowered.
  float apply(const Shot& shot, Soles& soles, float weight);

 private:
  struct Foot {
    std::optional<Foothold> landing;  ///< Where it stands, or is going to.
    Foothold start;                   ///< These two are as it last left the ground.
    Vec2 startNudge{0};
    float cycles = 0;  ///< Of the gait, since then.
    bool isDown = true;
    Spring<Vec2> nudge;  ///< From its ball to its foothold.
    Spring<float> height;
    Spring<Vec2> slope;
    /// The highest that the body can carry the clip's ground, as the foot left and as it lands.
    std::array<float, 2> levels{};
    float progress = 1;  ///< From the one to the other.
  };

  void place(const Shot& shot, Sole& sole, Foot& foot, float weight);
  /// Gives how far through its swing it is, from 0 to 1.
  float timeSwing(const Shot& shot, const Sole& sole, Foot& foot);
  Vec2 likelyLanding(const Shot& shot, const Sole& sole, float progress) const;
  float bodyLevel(float widest) const;

  std::array<Foot, 2> feet_;
  Spring<float> body_;
  // The last step foretells the next.
  float swingCycles_ = 0.4F;
  float reach_ = 0.25F;  ///< Of the ankle ahead of the body as it lands, in strides.
};

}  // namespace throng
