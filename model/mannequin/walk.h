#pragma once

#include "model/mannequin/skeleton.h"

namespace throng::inline model {

// Lengths are in metres, and angles in degrees.

/// What the legs do at one speed.
struct WalkLegs {
  float speed;
  float seconds;  ///< For a stride.
  float duty;     ///< The fraction of the stride for which a foot is down.
  float reach;    ///< How far ahead of the hips the foot lands.
  float drop;     ///< How far the hips are below their standing height, on average.
  float bounce;
  float crest;     ///< The phase at which the hips are highest.
  float heelRise;  ///< How far through its stance a foot is when its heel leaves the ground.
  float pushOff;   ///< The angle of the heel above the ground as the toes leave.
  /// The thigh's angle from the vertical and the knee's bend, at even steps within the swing.
  std::array<Vec2, 4> swing;
  float strike = 17;  ///< The angle of the toes above the ground as the heel lands.
  Vec2 ripple{0};     ///< The sine and cosine parts of the hips' bounce at twice its rate.
};

/// What is a walker's own.
struct WalkManner {
  float track = 0.06F;  ///< The distance from the centre line to each foot.
  float toeOut = 4;
  float hipSway = 1;
  float lean = 2;
  float stoop = 0;
  float armSwing = 16;
  float armsOut = 4;
  float elbow = 17;
};

struct WalkStyle : WalkLegs, WalkManner {};

/// Returns a planted foot at the origin's side, which rolls over its heel or its ball.
FootStance rolledFoot(float pitch);

/// `phase` counts strides from a landing of the left foot.
KeyPose walkingAt(const WalkStyle& style, float phase);

}  // namespace throng::inline model
