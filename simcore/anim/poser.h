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

 private:
  /// Takes the layer's share of each bone out of what the higher layers have left.
  bool takeShare(std::span<const Layer> layers, std::size_t rank);
  void addClip(const Rig& rig, const ClipTime& clip);
  void addJoint(std::size_t bone, const Joint& joint, float weight);
  void chain(const Rig& rig, Vec2 shift, std::span<BoneMatrix> matrices);

  std::vector<float> unclaimed_;
  std::vector<float> shares_;
  std::vector<Joint> joints_;
};

}  // namespace throng
