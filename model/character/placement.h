#pragma once

#include "model/import/puppet.h"

namespace throng {

/// A scale, then a turn, and then a shift.
struct Placement {
  float scale = 1;
  Quat turn{1, 0, 0, 0};
  Vec3 shift{0};

  Vec3 of(Vec3 point) const { return turn * (point * scale) + shift; }
  Joint of(const Joint& joint) const { return {turn * joint.rotation, of(joint.position)}; }
};

void place(Puppet& puppet, const Placement& placement);

/// Finds the puppet's body parts, and stands it on the origin, upright and facing +Z. A capture is
/// also trimmed of its leading T-poses, and given a likely unit. Gives what was done to its bones.
Placement standUp(Puppet& puppet);

}  // namespace throng
