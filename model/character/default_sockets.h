#pragma once

#include "model/geometry/skin.h"
#include "simcore/anim/rig.h"

namespace throng::inline model {

/// Adds the sockets "head", "back", "leftHand", "rightHand" and "carry", where the rig lacks them
/// and has a suitable bone.
void addDefaultSockets(Rig& rig, const Skin& skin);

}  // namespace throng::inline model
