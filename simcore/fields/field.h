#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/fields/value.h"

namespace throng {

enum class FieldKind {
  Flag,
  Integer,
  Number,
  Vector,    ///< [x, y, z]
  Interval,  ///< [low, high]
  Text,
  Choice,     ///< One of `choices`.
  Color,      ///< "#rrggbb", or empty for none.
  File,       ///< A path, relative to the level or absolute.
  Clip,       ///< The name of an animation clip.
  Bone,       ///< The name of a character's bone.
  Socket,     ///< The name of a character's socket.
  Output,     ///< One of a script node's outputs, or empty for its first.
  Input,      ///< Likewise, of the node that the entry's `target` names.
  Reference,  ///< The id of an object that has the `target` role, or empty for none.
  List,       ///< Any number of `item()`.
  Entry,      ///< A map with the keys in `children`.
};

/// A position in one of a pack's arrays of objects.
using Index = std::int32_t;
constexpr Index noIndex = -1;

/// Gives the index of the object with an id among those that have a role.
using IndexFinder = std::function<Index(std::string_view role, std::string_view id)>;

/// All that is known about one property. The grid, the level file, the schema, validation, the
/// pack and the manual are all driven by these.
struct Field {
  std::string key;
  FieldKind kind = FieldKind::Entry;
  std::string group;
  std::string tooltip;
  std::string unit;
  double minimum = -1e6;  ///< Of each number in the value.
  double maximum = 1e6;
  Value defaultValue;
  std::vector<std::string> choices;
  std::string target;
  std::vector<Field> children;

  std::ptrdiff_t offset = 0;  ///< Of this field's member in the described struct, in bytes.
  /// Stores a checked value in that member. Null when the struct has no member for the field.
  void (*store)(void* member, const Field&, const Value&, const IndexFinder&) = nullptr;

  const Field& item() const { return children.front(); }
  /// Null when the entry has no such key.
  const Field* child(std::string_view childKey) const;
};

/// Stores those of `values` that `entry` declares in `object`.
void storeMembers(void* object, const Field& entry, const Value::Map& values,
                  const IndexFinder& findIndex);

/// Called with a value's field and its path, such as `entries[2].frequency`. The field is null for
/// a key that is not declared.
using ValueVisitor = std::function<void(const Field*, const Value&, const std::string& path)>;

/// Visits each of `values` and whatever is nested in its lists and entries.
void visitMembers(const Field& entry, const Value::Map& values, const ValueVisitor& visit);

}  // namespace throng
