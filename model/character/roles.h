#pragma once

#include "model/character/anatomy.h"

namespace throng::inline model {

/// Finds the bones that every humanoid has, from the body parts and the skeleton's shape.
void findRoles(std::vector<Bone>& bones, const RigHints& hints);

/// Returns the joints that a humanoid needs and these bones lack, such as "left hand".
std::vector<std::string> missingRolesOf(std::span<const Bone> bones);

/// Returns why a skeleton is no humanoid, or an empty string if it is one.
std::string whyNoHumanoid(std::span<const Bone> bones);

}  // namespace throng::inline model
