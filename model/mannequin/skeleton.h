#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

/// The mannequin's bones. Those of the right side follow those of the left.
namespace joint {
enum : Index {
  Hips,
  Spine,
  Ribs,
  Chest,
  Neck,
  Head,
  Collar,
  Arm,
  Forearm,
  Hand,
  Thigh,
  Shin,
  Foot,
  Toe
};
constexpr Index toRight = Toe - Head;
}  // namespace joint

/// The left is at +X.
constexpr std::array<float, 2> sideSigns = {1, -1};

/// Returns the bones, standing with the arms down. They have the usual motion capture names.
const std::vector<Bone>& mannequinBones();

struct FootStance {
  Vec3 ankle;
  float pitch = 0;  ///< Degrees. Positive lifts the heel.
  float yaw = 0;
  float toeBend = 0;
};

/// Degrees: forward at the shoulder, out from the body, turned inward, and bent at the elbow.
using ArmStance = glm::vec4;

/// An arm that hangs at the side.
constexpr ArmStance relaxed(1, 3, 12, 13);

/// A pose in an animator's terms. Turns are in degrees about X, Y and Z; about X, positive leans
/// forward.
struct KeyPose {
  Vec3 hips{0};  ///< The offset from the reference pose.
  Vec3 hipsTurn{0};
  Vec3 chestTurn{0};  ///< This and `headTurn` are not relative to the hips.
  Vec3 headTurn{0};
  std::array<ArmStance, 2> arms{ArmStance(0), ArmStance(0)};
  std::array<FootStance, 2> feet{};
  std::array<std::optional<Vec3>, 2> palms;  ///< Optional IK targets for the palms.
};

/// Returns the pose that starts and ends every gesture that is not held, so gestures can chain.
KeyPose standing();
/// Returns the plain idle, for `t` from 0 to 1.
KeyPose idling(float t);
/// Returns the pose on a seat 0.45 m high, with the hips over the origin.
KeyPose seated();

KeyPose blended(const KeyPose& from, const KeyPose& to, float share);

/// Adds a frame. The knees bend so that the ankles reach their targets.
void record(SampledMotion& recording, const KeyPose& keyPose);

/// Records `keyPoseAt(t)` for t from 0 to 1.
template <class KeyPoseAt>
SampledMotion perform(const char* name, float seconds, int spans, KeyPoseAt keyPoseAt) {
  SampledMotion recording{name, seconds};
  for (int frame = 0; frame <= spans; ++frame) {
    record(recording, keyPoseAt(static_cast<float>(frame) / static_cast<float>(spans)));
  }
  return recording;
}

/// Returns a weight that eases from 0 up to 1 and back, over `edge` at each end.
float envelope(float t, float edge);
/// Moves an arm a share of the way from hanging to a stance.
void raise(KeyPose& keyPose, int side, ArmStance arm, float share);

/// Returns the sine of an angle that is given in full turns.
float wave(float turns);

std::vector<SampledMotion> mannequinGaits();
/// Returns the ways of standing and of listening.
std::vector<SampledMotion> mannequinIdles();
/// Returns the motions for jumping, falling and getting up.
std::vector<SampledMotion> mannequinFalls();
std::vector<SampledMotion> mannequinGestures();
/// Returns the motions for scenes, reactions and leaning.
std::vector<SampledMotion> mannequinEncounters();
/// Returns the motions for sitting down, standing up and vaulting a barrier.
std::vector<SampledMotion> mannequinTransitions();
/// Returns the poses that overlays use.
std::vector<SampledMotion> mannequinHolds();

}  // namespace throng::inline model
