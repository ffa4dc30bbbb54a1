#pragma once

#include "model/document/geometry_types.h"
#include "model/document/transaction.h"

namespace throng::inline model {

/// Returns "Queue point" for `QueuePoint`, and "Spawn rate" for `spawnRate`.
std::string toWords(std::string_view identifier);

/// Returns a position as the editor stores it, rounded to the millimetre.
Value positionValue(Vec3 position);

/// Adds an object that is ready to use, with a unique name.
Id createObject(Transaction& edit, std::string_view typeName, Value::Map values = {});

/// Returns the nearest destination in a straight line, or an empty id if there is none.
Id nearestDestination(const Level& level, Vec3 spot, const Id& besides = {});

/// Adds a spawner for a spawn point. It takes the crowd's agent list. From a point that is not a
/// destination, it sends people to the nearest one.
Id createSpawner(Transaction& edit, const Id& spawnPoint);

Id createMesh(Transaction& edit, const QString& path, Value::Map values = {});

/// Sets the role of a mesh's parts that have this name, overriding its other rules.
void setPartRole(Transaction& edit, const Id& mesh, const std::string& name, PartRole role);

/// Returns the value of a file property: the file's path relative to the level's folder.
Value fileValue(const Level& level, const QString& path);

/// Sets a property of those objects that have it. A null value unsets it.
void setOnEach(Transaction& edit, const Ids& ids, const std::string& key, const Value& value);

/// Removes the objects and every reference to them. A queue closes up over its removed points.
/// Removing a library removes its objects too, but leaves its file unchanged.
void removeObjects(Transaction& edit, const Ids& ids);
/// Does the same as if this copy were open.
void removeFromPrefab(Transaction& edit, const Ids& ids, const Id& openCopy);

}  // namespace throng::inline model
