#pragma once

#include "model/document/level.h"
#include "simcore/types/destination.h"

// What a record's properties come to. A value that is not set comes from the record's parents, or
// else from its type. One that does not fit its field counts as not set; validation reports it.

namespace throng {

/// The record's parent, its parent's parent and so on, as far as a missing one or a loop.
Ids ancestorsOf(const Level& level, const Id& id);

/// The ancestor that a property's value comes from, or no id.
Id inheritedFrom(const Level& level, const Id& id, const Field& field);

/// Null for a record or a key that does not exist.
Value effectiveValue(const Level& level, const Id& id, std::string_view key);

/// The effective values that are set on the record or inherited, without the defaults.
Value::Map assignedValues(const Level& level, const Id& id);

/// The record's struct. Its type must be `T`.
template <class T>
T resolve(const Level& level, const Id& id) {
  T object = level.record(id)->type->make<T>(assignedValues(level, id));
  if constexpr (std::is_base_of_v<Object, T>) {
    object.id = id;
  }
  return object;
}

/// For either type that has the role of a destination.
Destination resolveDestination(const Level& level, const Id& id);

/// Its `capacity`, or the number of its slots.
int capacityOf(const Level& level, const Id& destination);

inline Vec3 positionOf(const Level& level, const Id& id) {
  return effectiveValue(level, id, "position").vector();
}

/// A member of an entry, or no text.
inline std::string textOf(const Value& entry, std::string_view key) {
  const Value* member = entry.find(key);
  return member != nullptr ? member->text() : std::string();
}

/// The objects that a reference, or a list of them, leads to. Broken ones are left out.
Ids targetsOf(const Level& level, const Id& id, std::string_view key);

/// A destination's queue points from the front, as far as a missing one or a loop.
Ids queueOf(const Level& level, const Id& destination);

}  // namespace throng
