#pragma once

#include "model/document/prefab_expansion.h"

namespace throng::inline model {

/// Turns objects into a new prefab, and returns the copy that takes their place. Their followers go
/// in too, and the behaviours and stimuli that only they use. The prefab's origin is `spot`, or
/// else under their middle. Its file is written when the level is saved.
Result<Id> makePrefab(Transaction& edit, const Ids& ids, const std::string& name,
                      std::optional<Vec3> spot = {}, float yaw = 0);

/// Adds a copy, and whatever its prefab needs that the level lacks.
Id placePrefab(Transaction& edit, const QString& path, Vec3 spot, float yaw = 0);
/// Adds those of the shared objects of a copy's prefabs that the level lacks.
void addSharedObjects(Transaction& edit, const Id& copy);

/// Makes the members of an outermost copy the level's own objects. They keep their ids.
void unpackPrefab(Transaction& edit, const Id& copy);

/// Returns the overrides that the level holds for a member, by key.
const Value::Map& overridesOf(const Level& level, const Id& member);

struct Override {
  Id member;
  std::string key;
};

/// Returns what the level overrides in a copy or a member, and in all within it. Connections to the
/// level are left out.
std::vector<Override> listOverrides(const Level& level, const Id& id);
void revertOverride(Transaction& edit, const Id& member, const std::string& key);
/// Reverts a copy or a member, and all within it. Connections to the level stay.
void revertOverrides(Transaction& edit, const Id& id);
/// Moves the overrides of an outermost copy into its prefab. Connections to the level stay.
void applyOverrides(Transaction& edit, const Id& copy);

/// If a copy has been given a file in place of one that was missing, gives it to the other copies.
void redirectLostCopies(Transaction& edit, const Id& copy);

/// Gives the prefabs that have no file yet a place in `folder`.
void moveNewPrefabs(Transaction& edit, const QString& folder);

}  // namespace throng::inline model
