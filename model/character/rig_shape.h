#pragma once

#include "model/character/anatomy.h"

namespace throng::inline model {

/// Sets the body parts of a skeleton whose names do not give them, in whatever pose it is. The
/// limbs are its two longest pairs of matching branches. Returns false, and changes nothing, if it
/// has no such shape. Ignored bones stay so.
bool findPartsByShape(std::vector<Bone>& bones, const RigHints& hints);

}  // namespace throng::inline model
