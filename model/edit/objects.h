#pragma once

#include "model/document/geometry_types.h"
#include "model/document/transaction.h"

namespace throng {

/// "Queue point" for `QueuePoint`, and "Spawn rate" for `spawnRate`.
std::string toWords(std::string_view identifier);

/// A position as the editor stores it: to the millimetre.
Value positionValue(Vec3 position);

/// Adds an object that is ready to use, with a name that no other has.
Id createObject(Transaction& edit, std::string_view typeName, Value::Map values = {});

/// As the crow flies. No id when there is none.
Id nearestDestination(const Level& level, Vec3 spot, const Id& besides = {});

/// Adds a spawner for a spawn point. It takes the level's first agent list, which is made, with an
/// archetype, if there is none. From a point that is not a destination, it sends people to the
/// nearest one.
Id createSpawner(Transaction& edit, const Id& spawnPoint);

Id createMesh(Transaction& edit, const QString& path, Value::Map values = {});

/// Gives the parts of a mesh that have this name a role, whatever its other rules say.
void setPartRole(Transaction& edit, const Id& mesh, const std::string& name, PartRole role);

/// What a file property holds for a file: its path from the level's folder.
Value fileValue(const Level& level, const QString& path);

/// Sets a property of those objects that have it. A null value unsets it.
void setOnEach(Transaction& edit, const Ids& ids, const std::string& key, const Value& value);

/// Removes the objects and every reference to them. A queue closes up over its lost points. A
/// library takes its objects with it, and its file stays as it is.
void removeObjects(Transaction& edit, const Ids& ids);

}  // namespace throng
