#pragma once

#include <glm/mat3x4.hpp>

#include "simcore/anim/mix.h"
#include "simcore/anim/rig.h"

namespace throng {

/// A skinning matrix. `Vec4(point, 1) * matrix` moves a point of the reference pose with its bone.
/// Its three vectors are the rows of the usual matrix.
using BoneMatrix = glm::mat3x4;

inline Vec3 movedBy(const BoneMatrix& matrix, Vec3 point) {
  return glm::vec4(point, 1) * matrix;
}

/// Returns the skinning matrix of a bone that is posed at `joint`, in character space.
inline BoneMatrix matrixOf(const Bone& bone, const Joint& joint) {
  const glm::mat3 turn = glm::mat3_cast(joint.rotation);
  const Vec3 origin = joint.position - turn * bone.position;
  return {turn[0].x, turn[1].x, turn[2].x, origin.x,  turn[0].y, turn[1].y,
          turn[2].y, origin.y,  turn[0].z, turn[1].z, turn[2].z, origin.z};
}

/// Returns a prop's matrix, given the skinning matrix of its socket's bone.
BoneMatrix matrixOn(const RigSocket& socket, const BoneMatrix& bone, Vec3 scale);

/// Turns mixes into skinning matrices. It holds only working memory; give each thread its own.
class PoseBlender {
 public:
  enum class Bones { All, Main };

  /// Writes one skinning matrix for each bone. A clip is sampled only on the bones where it has
  /// weight, and must have its keys.
  void pose(const Rig& rig, const Mix& mix, std::span<BoneMatrix> matrices,
            Bones which = Bones::All);

  /// Writes each bone's joint in character space, without the mix's shift. If `locomotion` is
  /// given, it is a pose in the same form, and replaces the locomotion layers.
  void pose(const Rig& rig, const Mix& mix, std::vector<Joint>& joints,
            std::span<const Joint> locomotion = {});
  /// Returns the weight that the `locomotion` pose had on a bone in the last call to `pose`.
  float locomotionOn(Index bone) const { return locomotionShares_[bone]; }

 private:
  void blend(const Rig& rig, const Mix& mix, Bones which, std::span<const Joint> locomotion);
  void addLocomotion(const Rig& rig, std::span<const Joint> locomotion);
  /// Takes the layer's share of each bone out of what the higher layers have left. Returns whether
  /// the layer shows on any bone.
  bool takeShare(std::span<const Layer> layers, std::size_t rank);
  void addClip(const Rig& rig, const ClipTime& clip);
  void addJoint(std::size_t bone, const Joint& joint, float weight);
  void chain(const Rig& rig, Vec2 shift, std::span<BoneMatrix> matrices);

  bool skipsFixedPositions_ = false;  ///< `chain` does not need them.
  std::vector<float> unclaimed_;
  std::vector<float> shares_;
  std::vector<float> locomotionShares_;
  std::vector<Joint> joints_;
};

}  // namespace throng
