#pragma once

#include "simcore/fields/object_type.h"

namespace throng {

/// The types of object that a pack can hold.
const std::vector<ObjectType>& runtimeTypes();

const ObjectType& settingsType();

}  // namespace throng
