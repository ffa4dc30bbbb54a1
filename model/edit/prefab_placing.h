#pragma once

#include "model/document/prefab_files.h"
#include "model/edit/setups.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

/// Returns the prefabs that the level has in use, and those in its folder.
std::set<QString> prefabsAtHand(const Level& level);

/// Returns the path of the level's prefab that began as this set-up, or else the path that one
/// would have beside the level.
QString pathOfSetup(const Level& level, const Setup& setup);

/// Returns a set-up as a new prefab for this level.
std::shared_ptr<const PrefabFile> prefabOfSetup(const Level& level, const Setup& setup);

struct PrefabDrop {
  Vec3 spot{0};
  float yaw = 0;
  std::span<const GeometryInstance>
      walls;          ///< The copy's queues bend along these, and rest on them.
  bool joins = true;  ///< Whether it is connected to the nearest destination.
};

/// Places a copy, and fits it to where it is.
Id dropPrefab(Transaction& edit, const QString& path, const PrefabDrop& drop);
/// Does the same for a set-up, whose prefab is made when it is first placed.
Id dropSetup(Transaction& edit, const Setup& setup, const PrefabDrop& drop);

}  // namespace throng::inline model
