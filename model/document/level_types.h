#pragma once

#include "simcore/fields/object_type.h"

namespace throng {

/// The types of object that a level can hold: the runtime's, and those for authoring.
const std::vector<ObjectType>& levelTypes();

}  // namespace throng
