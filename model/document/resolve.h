#pragma once

#include "model/document/level.h"
#include "simcore/types/objects/destination.h"

// Property resolution. A value that is not set comes from the record's parents, or else from its
// type. One that does not fit its field counts as not set; validation reports it.

namespace throng::inline model {

/// Returns the record's ancestors, the nearest first, stopping at a missing one or a loop.
Ids ancestorsOf(const Level& level, const Id& id);

/// Returns the ancestor that a property's value comes from, or an empty id.
Id inheritedFrom(const Level& level, const Id& id, const Field& field);

/// Returns a property's own, inherited or default value, or null if there is no such record or key.
Value effectiveValue(const Level& level, const Id& id, std::string_view key);

/// Returns the values that are set on the record or inherited, without the defaults.
Value::Map assignedValues(const Level& level, const Id& id);

/// Returns the record as a struct. Its type must be `T`.
template <class T>
T resolve(const Level& level, const Id& id) {
  T object = level.record(id)->type->make<T>(assignedValues(level, id));
  if constexpr (std::is_base_of_v<Object, T>) {
    object.id = id;
  }
  return object;
}

/// Resolves a `Destination` or an `InteractionDestination`.
Destination resolveDestination(const Level& level, const Id& id);

/// Returns the number of a destination's slots, or with none its `capacity`.
int capacityOf(const Level& level, const Id& destination);

/// Returns the points of a lane or a route.
std::vector<Vec3> pointsOf(const Level& level, const Id& id);
/// For a lane or a route, it is a point near the middle. For a vehicle, it is the head of its
/// route.
Vec3 positionOf(const Level& level, const Id& id);

/// Returns the text of an entry's member, or an empty string.
inline std::string textOf(const Value& entry, std::string_view key) {
  const Value* member = entry.find(key);
  return member != nullptr ? member->text() : std::string();
}

/// Returns the targets of a reference, or of a list of references. Broken ones are left out.
Ids targetsOf(const Level& level, const Id& id, std::string_view key);

/// Returns a destination's queue points from the front, stopping at a missing one or a loop.
Ids queueOf(const Level& level, const Id& destination);

}  // namespace throng::inline model
