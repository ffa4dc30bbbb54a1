#pragma once

#include "simcore/types/fields/object_type.h"

namespace throng {

/// Returns the types of object that a pack can hold.
const std::vector<ObjectType>& runtimeTypes();

const ObjectType& settingsType();

}  // namespace throng
