#pragma once

#include "simcore/types/fields/object_type.h"
#include "simcore/types/object.h"

namespace throng::inline model {

/// Returns the types of object that a level can hold: the runtime's and the editor-only ones.
const std::vector<ObjectType>& levelTypes();

/// Returns an entry with the first field of each key. It describes overrides, whose members' types
/// are in another file.
const Field& fieldsOfAnyType();

/// Whether objects of a type are somewhere in the level: at a position, along a line, or on a
/// route.
inline bool hasPlace(const ObjectType& type) {
  return type.hasRole(role::placed) || type.hasRole(role::path) || type.hasRole(role::vehicle);
}

}  // namespace throng::inline model
