#pragma once

#include <QString>
#include <map>
#include <memory>
#include <string>

#include "model/document/record_map.h"
#include "simcore/types/fields/object_type.h"

namespace throng::inline model {

struct Level;
struct PrefabFile;

/// By absolute path.
using PrefabFiles = std::map<QString, std::shared_ptr<const PrefabFile>>;

/// An object as its file has it: only the values that are set, including unrecognised ones.
struct Record {
  Record(std::string_view name, Value::Map members);
  /// Makes the record of a level's settings.
  explicit Record(Value::Map members = {});

  std::string typeName;
  const ObjectType* type;  ///< Null when the type name is unknown.
  Value::Map values;
  std::string library;  ///< The id of the `Library` whose file holds it. Empty for the level's own.
  /// For a `Library`, its included objects as they last were in its file. Saving writes the
  /// differences from these. Only the UI thread may use it, since saving updates it in place.
  std::shared_ptr<Level> filed;
  /// For a member of a `Prefab` copy, that copy's id. Members are made from the prefab and the
  /// copy's overrides, and are not saved.
  std::string copy;
  /// For the settings, the prefabs that the level has read or made. Being here, their edits are
  /// undone like any other.
  std::shared_ptr<const PrefabFiles> prefabs;

  bool hasRole(std::string_view role) const { return type != nullptr && type->hasRole(role); }
  /// Whether a library can hold the object, which it cannot if it is part of a layout, a script or
  /// a prefab.
  bool isShareable() const;
  bool hasPlace() const;
  const Field* field(std::string_view key) const;
  /// Returns the value that the record itself sets, or a null value.
  const Value& own(std::string_view key) const;

  bool operator==(const Record&) const = default;
};

using Id = std::string;
using Ids = std::vector<Id>;

/// The id of the settings record. No object can have it.
inline const Id settingsId;

/// A level at one moment. Records are shared and never change, so a copy is cheap, and background
/// work can read one without locks.
struct Level {
  RecordMap objects;
  RecordPtr settings = std::make_shared<Record>();
  Value::Map unknownKeys;  ///< Unrecognised keys at the top level of its file.
  QString folder;          ///< The folder that its relative paths start from.

  /// Returns null when there is no such object.
  RecordPtr object(std::string_view id) const;
  /// Returns an object, or the settings for `settingsId`.
  RecordPtr record(std::string_view id) const { return id.empty() ? settings : object(id); }
  /// Replaces or adds a record. Null removes an object.
  void put(const Id& id, RecordPtr replacement);

  bool hasRole(std::string_view id, std::string_view role) const;
  Ids withRole(std::string_view role) const;

  /// Returns the objects whose type `hasPlace`.
  Ids withPlaces() const;
  Ids ofType(std::string_view typeName) const;
  /// Returns an object's name, or its id when it has none.
  std::string ownNameOf(const Id& id) const;
  /// Returns the same, but for a member "Stall 2/Till". The member "Stall" is just "Stall 2".
  std::string nameOf(const Id& id) const;
  /// Returns the absolute path of a file that a property names.
  QString pathOf(const std::string& file) const;
};
using LevelPtr = std::shared_ptr<const Level>;

bool haveSameObjects(const Level& a, const Level& b);

}  // namespace throng::inline model
