#pragma once

#include "simcore/closeup/shot.h"

namespace throng {

/// Turns the spine and the head to what an agent aims at, or only looks at.
class Aim {
 public:
  /// Overlays follow the aim too, so it is settled before they are.
  void update(const Shot& shot);
  void apply(const BodyPose& pose) const;

  /// From 0 to 1: how far it aims with its body, and not only with its head.
  float commitment() const { return weight_ * commitment_.value(); }
  /// Radians of its pitch that the spine leaves to the arms.
  float armPitch() const;

 private:
  Spring<Vec2> angles_;  ///< In the level.
  Spring<float> interest_;
  Spring<float> commitment_;
  Vec2 ownAngles_{0};
  float weight_ = 0;
};

}  // namespace throng
