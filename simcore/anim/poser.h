#pragma once

#include <glm/mat3x4.hpp>

#include "simcore/anim/mix.h"
#include "simcore/anim/rig.h"

namespace throng {

/// Takes a point of the reference pose to where a bone has moved it: `Vec4(point, 1) * matrix`. Its
/// three vectors are the rows of the usual matrix.
using BoneMatrix = glm::mat3x4;

inline Vec3 movedBy(const BoneMatrix& matrix, Vec3 point) {
  return glm::vec4(point, 1) * matrix;
}

/// For a bone that is at `joint`, in the character's own space.
inline BoneMatrix matrixOf(const Bone& bone, const Joint& joint) {
  const glm::mat3 turn = glm::mat3_cast(joint.rotation);
  const Vec3 origin = joint.position - turn * bone.position;
  return {turn[0].x, turn[1].x, turn[2].x, origin.x,  turn[0].y, turn[1].y,
          turn[2].y, origin.y,  turn[0].z, turn[1].z, turn[2].z, origin.z};
}

/// The one matrix of a prop, from that of its socket's bone.
BoneMatrix matrixOn(const Mount& socket, const BoneMatrix& bone, Vec3 scale);

/// Turns mixes into skinning matrices. It holds only working memory; give each thread its own.
class Poser {
 public:
  enum class Bones { All, Main };

  /// `matrices` has one for each bone. A clip is sampled only on the bones where it shows,
  /// and must have its keys.
  void pose(const Rig& rig, const Mix& mix, std::span<BoneMatrix> matrices,
            Bones which = Bones::All);

  /// Each bone in the character's own space, without the mix's shift. A pose in the same form can
  /// stand in for the locomotion layers.
  void pose(const Rig& rig, const Mix& mix, std::vector<Joint>& joints,
            std::span<const Joint> locomotion = {});
  /// The share of a bone that the stand-in had in the last pose.
  float locomotionOn(Index bone) const { return locomotionShares_[bone]; }

 private:
  void blend(const Rig& rig, const Mix& mix, Bones which, std::span<const Joint> locomotion);
  void addLocomotion(const Rig& rig, std::span<const Joint> locomotion);
  /// Takes the layer's share of each bone out of what the higher layers have left.
  bool takeShare(std::span<const Layer> layers, std::size_t rank);
  void addClip(const Rig& rig, const ClipTime& clip);
  void addJoint(std::size_t bone, const Joint& joint, float weight);
  void chain(const Rig& rig, Vec2 shift, std::span<BoneMatrix> matrices);

  std::vector<float> unclaimed_;
  std::vector<float> shares_;
  std::vector<float> locomotionShares_;
  std::vector<Joint> joints_;
};

}  // namespace throng
