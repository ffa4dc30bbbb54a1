#pragma once

#include <QString>
#include <map>
#include <memory>
#include <string>

#include "simcore/fields/object_type.h"

namespace throng {

struct Level;

/// An object as it is written: only the values that are set, those that we do not understand too.
struct Record {
  Record(std::string_view name, Value::Map members);
  /// The record of a level's settings.
  explicit Record(Value::Map members = {});

  std::string typeName;
  const ObjectType* type;  ///< Null when the name is not one that we know.
  Value::Map values;
  std::string library;  ///< The id of the `Library` whose file holds it. Empty for the level's own.
  /// Of a `Library`: the objects that it gave, as its file last had them. What differs from these
  /// is what saving changes there. Only the UI thread may use it, since saving updates it in place.
  std::shared_ptr<Level> filed;

  bool hasRole(std::string_view role) const { return type != nullptr && type->hasRole(role); }
  /// Whether it has no part in one level's layout or script, so that a library can hold it.
  bool isShareable() const;
  const Field* field(std::string_view key) const;
  /// Null unless the record itself sets it.
  const Value& own(std::string_view key) const;

  bool operator==(const Record&) const = default;
};
using RecordPtr = std::shared_ptr<const Record>;

using Id = std::string;
using Ids = std::vector<Id>;

/// Stands for the settings wherever an id names a record. No object can have it.
inline const Id settingsId;

/// A level at one moment. Records are shared and never change, so a copy is cheap, and background
/// work can read one without locks.
struct Level {
  std::map<Id, RecordPtr, std::less<>> objects;
  RecordPtr settings = std::make_shared<Record>();
  Value::Map unknownKeys;  ///< From the top level of its file.
  QString folder;          ///< What its relative paths start from.

  /// Null when there is no such object.
  RecordPtr object(std::string_view id) const;
  /// An object, or the settings.
  RecordPtr record(std::string_view id) const { return id.empty() ? settings : object(id); }
  /// Replaces or adds a record. Null removes an object.
  void put(const Id& id, RecordPtr replacement);

  bool hasRole(std::string_view id, std::string_view role) const;
  Ids withRole(std::string_view role) const;

  Ids ofType(std::string_view typeName) const;
  /// An object's name, or its id when it has none.
  std::string nameOf(const Id& id) const;
  /// Where a file that a property names really is.
  QString pathOf(const std::string& file) const;
};
using LevelPtr = std::shared_ptr<const Level>;

}  // namespace throng
