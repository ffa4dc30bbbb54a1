#pragma once

#include <optional>

#include "model/document/libraries.h"

namespace throng::inline model {

// A prefab's file has the level format. Its objects are in its own axes.

constexpr const char* prefabSuffix = "throngprefab";

/// The top-level key that lists those of a prefab's objects that are not members. They belong to
/// the level, and are in the file for levels that lack them.
constexpr const char* sharedKey = "shared";

struct PrefabFile {
  /// With the edits that are not saved yet. Its paths start from the level's folder.
  Result<Level> content = Level();
  /// The content as it last was on disk, or nothing for a prefab that was never there. Only the UI
  /// thread may use it, since saving updates it in place.
  std::shared_ptr<std::optional<Level>> filed = std::make_shared<std::optional<Level>>();
};

QString pathOfPrefab(const Level& level, const Id& copy);
Ids copiesOf(const Level& level, const QString& path);
const PrefabFiles& prefabFilesOf(const Level& level);
/// Returns null if the level has not read that file, or could not.
const Level* contentOfPrefab(const Level& level, const QString& path);

/// Returns the level's settings record with one prefab replaced. Null removes it.
RecordPtr withPrefabFile(const Level& level, const QString& path,
                         std::shared_ptr<const PrefabFile> file);
std::shared_ptr<PrefabFile> readPrefab(const Level& level, const QString& path);

/// Whether the prefab at `path` is the one at `inner`, or holds a copy of it at any depth.
bool isOrHoldsPrefab(const Level& level, const QString& path, const QString& inner);

/// Whether each copy of a prefab has an object with this id.
bool isMemberOf(const Level& content, const Id& id);

/// Merges in what has changed in the prefabs' files. Returns a sentence for each conflict.
std::vector<std::string> refreshPrefabs(Transaction& edit);

/// Returns a save for each prefab that has changed, or that is new and has a copy.
Result<std::vector<FileSave>> planPrefabSaves(const Level& level);

}  // namespace throng::inline model
