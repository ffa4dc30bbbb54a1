#pragma once

#include "model/import/puppet.h"

namespace throng {

/// The mannequin's bones. Those of the right side follow those of the left.
namespace joint {
enum : Index { Hips, Spine, Ribs, Chest, Neck, Head, Arm, Forearm, Hand, Thigh, Shin, Foot, Toe };
constexpr Index toRight = Toe - Head;
}  // namespace joint

/// The left is at +X.
constexpr std::array<float, 2> sideSigns = {1, -1};

/// It stands with its arms down. The names are those that most motion capture uses.
const std::vector<Bone>& mannequinBones();

struct FootStance {
  Vec3 ankle;
  float pitch = 0;  ///< Degrees. Positive lifts the heel.
  float yaw = 0;
  float toeBend = 0;
};

/// Degrees: forward at the shoulder, out from the body, turned inward, and bent at the elbow.
using ArmStance = glm::vec4;

/// A pose in an animator's terms. Turns are in degrees about X, Y and Z; about X, positive leans
/// forward.
struct Attitude {
  Vec3 hips{0};  ///< From where they are in the reference pose.
  Vec3 hipsTurn{0};
  Vec3 chestTurn{0};  ///< These two are not relative to the hips.
  Vec3 headTurn{0};
  std::array<ArmStance, 2> arms{ArmStance(0), ArmStance(0)};
  std::array<FootStance, 2> feet{};
  std::array<std::optional<Vec3>, 2> palms;  ///< The arm is bent further to put one here.
};

/// Every gesture that is not held starts and ends like this, so that one can follow another.
Attitude standing();
/// On a seat 0.45 m high, with the hips over the origin.
Attitude seated();

/// Adds a frame. The knees bend so that the ankles are where they are asked to be.
void record(Recording& recording, const Attitude& attitude);

/// Records `attitudeAt(t)` for t from 0 to 1.
template <class AttitudeAt>
Recording perform(const char* name, float seconds, int spans, AttitudeAt attitudeAt) {
  Recording recording{name, seconds};
  for (int frame = 0; frame <= spans; ++frame) {
    record(recording, attitudeAt(static_cast<float>(frame) / static_cast<float>(spans)));
  }
  return recording;
}

/// The sine of a number of whole turns.
float wave(float turns);

std::vector<Recording> mannequinGaits();
std::vector<Recording> mannequinGestures();
/// Into and out of a seat, and over a barrier.
std::vector<Recording> mannequinTransitions();
/// The poses of overlays.
std::vector<Recording> mannequinHolds();

}  // namespace throng
