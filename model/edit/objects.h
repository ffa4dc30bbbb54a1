#pragma once

#include "model/document/transaction.h"

namespace throng {

/// "Queue point" for `QueuePoint`, and "Spawn rate" for `spawnRate`.
std::string toWords(std::string_view identifier);

/// A position as the editor stores it: to the millimetre.
Value positionValue(Vec3 position);

/// Adds an object that is ready to use, with a name that no other has.
Id createObject(Transaction& edit, std::string_view typeName, Value::Map values = {});

/// Adds a spawner for a spawn point. It takes the level's first agent list, which is made, with an
/// archetype, if there is none. From a point that is not a destination, it sends people to the
/// nearest one.
Id createSpawner(Transaction& edit, const Id& spawnPoint);

/// Stands a cube on a spot. The level's first piece of geometry is a floor instead.
Id createBlock(Transaction& edit, Vec3 spot);

Id createMesh(Transaction& edit, const QString& path);

/// What a file property holds for a file: its path from the level's folder.
Value fileValue(const Level& level, const QString& path);

/// Removes the objects and every reference to them. A queue closes up over its lost points.
void removeObjects(Transaction& edit, const Ids& ids);

}  // namespace throng
