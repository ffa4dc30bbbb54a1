#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

/// A scale, then a rotation, then a translation.
struct Placement {
  float scale = 1;
  Quat turn{1, 0, 0, 0};
  Vec3 shift{0};

  Vec3 of(Vec3 point) const { return turn * (point * scale) + shift; }
  Joint of(const Joint& joint) const { return {turn * joint.rotation, of(joint.position)}; }
};

void place(ImportedCharacter& imported, const Placement& placement);

/// Finds an imported character's body parts, and stands it on the origin, upright and facing +Z. A
/// capture also loses its leading T-poses, and gets a likely unit. Returns the bones' transform.
Placement standUp(ImportedCharacter& imported, std::span<const BodyPartRoot> corrections = {});

}  // namespace throng::inline model
