#pragma once

#include "simcore/anim/humanoid_map.h"
#include "simcore/anim/post_process/turns.h"

namespace throng {

/// A pose: each bone's joint in character space, with its rotation from the reference pose.
using Joints = std::vector<Joint>;

/// Edits a pose through its humanoid map. All but the first few functions need a humanoid.
class BodyPose {
 public:
  using Feet = std::array<Joint, 2>;

  BodyPose(const Rig& ownRig, const HumanoidMap& ownHumanoid, Joints& ownJoints)
      : rig(ownRig), humanoid(ownHumanoid), joints(ownJoints) {}

  Joint& operator[](Index bone) const { return joints[bone]; }
  /// Returns a bone's joint relative to its parent, in any pose of this rig.
  Joint localIn(const Joints& pose, Index bone) const;
  /// Sets one bone from its local joint. Its parent must have been set already.
  void setLocal(Index bone, const Joint& local) const;
  /// Returns where a bone has moved a point of the reference pose.
  Vec3 pointOn(Index bone, Vec3 point) const;

  /// These functions also move the bone's descendants.
  void turn(Index bone, Quat by, Vec3 pivot) const;
  void turn(Index bone, Quat by) const { turn(bone, by, joints[bone].position); }
  void move(Index bone, Vec3 by) const;
  /// Spreads a rotation equally over a chain of bones, starting with the first.
  void spread(std::span<const Index> bones, Vec3 turnVector) const;

  /// Returns a limb's length in this pose, which may differ from that in the reference pose.
  float lengthOf(const Limb& limb) const;
  Vec3 palmOf(int side) const;
  /// Moves a palm as near to `target` as the arm can reach. The hand keeps its rotation.
  void placePalm(int side, Vec3 target) const;
  Feet feet() const { return {joints[humanoid.legs[0].end], joints[humanoid.legs[1].end]}; }
  void placeFeet(const Feet& targets) const;
  Vec3 eyes() const;

  const Rig& rig;
  const HumanoidMap& humanoid;
  Joints& joints;

 private:
  /// Solves two-bone IK. `outward` is where the elbow or knee points in the reference pose.
  void bend(const Limb& limb, const Joint& target, Vec3 outward) const;
};

}  // namespace throng
