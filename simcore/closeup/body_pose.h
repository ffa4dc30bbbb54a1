#pragma once

#include "simcore/anim/physique.h"
#include "simcore/closeup/turns.h"

namespace throng {

/// Each bone in the character's own space, with its rotation from the reference pose.
using Joints = std::vector<Joint>;

/// Moves the bones of a pose as a body's move. All but the first few functions are for a humanoid.
class BodyPose {
 public:
  using Feet = std::array<Joint, 2>;

  BodyPose(const Rig& ownRig, const Physique& ownPhysique, Joints& ownJoints)
      : rig(ownRig), physique(ownPhysique), joints(ownJoints) {}

  Joint& operator[](Index bone) const { return joints[bone]; }
  /// Of any pose of this body, relative to what the bone hangs from.
  Joint localIn(const Joints& pose, Index bone) const;
  /// Sets one bone. What it hangs from must have been set already.
  void setLocal(Index bone, const Joint& local) const;
  /// Where a point of the reference pose has been taken by a bone.
  Vec3 pointOn(Index bone, Vec3 point) const;

  /// These take along all that hangs from the bone.
  void turn(Index bone, Quat by, Vec3 pivot) const;
  void turn(Index bone, Quat by) const { turn(bone, by, joints[bone].position); }
  void move(Index bone, Vec3 by) const;
  /// In equal parts, from the first bone on.
  void spread(std::span<const Index> bones, Vec3 turnVector) const;

  /// As it is posed, which need not be as long as in the reference pose.
  float lengthOf(const Limb& limb) const;
  Vec3 palmOf(int side) const;
  /// As near as the arm can reach. The hand is not turned.
  void placePalm(int side, Vec3 target) const;
  Feet feet() const { return {joints[physique.legs[0].end], joints[physique.legs[1].end]}; }
  void placeFeet(const Feet& targets) const;
  Vec3 eyes() const;

  const Rig& rig;
  const Physique& physique;
  Joints& joints;

 private:
  /// `outward` is where the middle joint points in the reference pose.
  void bend(const Limb& limb, const Joint& target, Vec3 outward) const;
};

}  // namespace throng
