#pragma once

#include <optional>

#include "simcore/anim/post_process/body_pose.h"

namespace throng {

/// Moves the pelvis, the spine and the collarbones until the arms can reach their targets, left and
/// then right, with their wrists. The feet stay where they are. The arms are not bent.
void bringWithinReach(const BodyPose& pose, const std::array<std::optional<Vec3>, 2>& wrists);

}  // namespace throng
