#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/base/index.h"
#include "simcore/types/fields/value.h"

namespace throng {

enum class FieldKind {
  Flag,
  Integer,
  Number,
  Vector,    ///< [x, y, z]
  Point,     ///< [x, y, z] in world space, which moves with its object. A list is a polyline.
  Corner,    ///< [x, z] in its object's own axes. A list is an outline.
  Interval,  ///< [low, high]
  Text,
  Choice,     ///< One of `choices`.
  Color,      ///< "#rrggbb", or empty for none.
  File,       ///< A path, relative to the level or absolute.
  Clip,       ///< The name of an animation clip.
  Bone,       ///< The name of a character's bone.
  Socket,     ///< The name of a character's socket.
  Material,   ///< The name of a material in a character's model.
  Part,       ///< The name of a mesh in a character's model.
  Build,      ///< The name of a character's build.
  Output,     ///< One of a script node's outputs, or empty for its first.
  Input,      ///< One of the inputs of the entry's `target` node, or empty for its first.
  Reference,  ///< The id of an object that has the `target` role, or empty for none.
  List,       ///< Any number of `item()`.
  Entry,      ///< A map with the keys in `children`.
};

/// What a list's items are to one another. It decides how two people's edits of the list merge.
enum class ListKind {
  Unordered,  ///< Each item stands alone.
  Ordered,    ///< Each stands alone, but their order matters.
  Whole,      ///< They make one value together, such as a curve.
};

/// Returns the index of the object with this id, among the objects with this role.
using IndexFinder = std::function<Index(std::string_view role, std::string_view id)>;

/// Describes one property. The property grid, the level file, the schema, validation, the pack and
/// the manual are all driven by these.
struct Field {
  std::string key;
  FieldKind kind = FieldKind::Entry;
  std::string group;
  std::string tooltip;
  std::string unit;
  double minimum = -1e6;  ///< The range applies to each number in the value.
  double maximum = 1e6;
  Value defaultValue;
  std::vector<std::string> choices;
  std::string target;
  std::vector<Field> children;
  ListKind listKind = ListKind::Unordered;
  /// Whether a list has a meaning of its own when it is empty, such as "everyone". Lists of one
  /// group have that meaning only when all are empty.
  bool hasFallback = false;
  bool isIdentity = false;  ///< Whether this member tells an entry from the others in its list.
  bool isRare = false;      ///< The grid folds it away while it has its default.

  std::ptrdiff_t offset = 0;  ///< The byte offset of the member in the described struct.
  /// Stores a checked value in that member. Null when the struct has no member for the field.
  void (*store)(void* member, const Field&, const Value&, const IndexFinder&) = nullptr;

  const Field& item() const { return children.front(); }
  /// Returns the child field with this key, or null.
  const Field* child(std::string_view childKey) const;
};

inline bool isOutline(const Field* field) {
  return field != nullptr && field->kind == FieldKind::List &&
         field->item().kind == FieldKind::Corner;
}

/// Stores `values` in the members of `object`, skipping keys that `entry` does not declare.
void storeMembers(void* object, const Field& entry, const Value::Map& values,
                  const IndexFinder& findIndex);

/// Called with a value's field and its path, such as `entries[2].frequency`. The field is null for
/// a key that is not declared.
using ValueVisitor = std::function<void(const Field*, const Value&, const std::string& path)>;

/// Visits each of `values` and whatever is nested in its lists and entries.
void visitMembers(const Field& entry, const Value::Map& values, const ValueVisitor& visit);

}  // namespace throng
