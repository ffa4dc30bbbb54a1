#pragma once

#include "simcore/types/fields/object_type.h"

namespace throng::inline model {

/// Returns the types of object that a level can hold: the runtime's and the editor-only ones.
const std::vector<ObjectType>& levelTypes();

}  // namespace throng::inline model
