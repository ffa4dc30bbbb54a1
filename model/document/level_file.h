#pragma once

#include <QByteArray>
#include <optional>

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng::inline model {

constexpr std::string_view levelFormat = "throng-level";
constexpr int levelVersion = 1;

struct LoadedLevel {
  Level level;
  bool hadComments = false;  ///< Whether the file had comments, which saving would drop.
};

/// Fails only if the bytes are not a level. Wrong values and unknown keys are kept, for validation
/// to report. `path` names the file in errors, and gives the level its folder.
Result<LoadedLevel> parseLevel(const QByteArray& bytes, const QString& path);

/// Reads a level without its libraries and prefabs.
Result<LoadedLevel> readLevel(const QString& path);

/// Reads a level, its libraries and its prefabs. One that is unreadable is left for validation to
/// report.
Result<LoadedLevel> loadLevel(const QString& path);

/// Returns the level moved to another folder. Relative paths still lead to the same files.
Level movedTo(const Level& level, const QString& folder);

/// Returns the text of the level's file, for saving in `folder`. The objects of libraries and
/// prefabs are left out.
std::string formatLevel(const Level& level, const QString& folder);

/// Saves a level, unless it would be too large to open again. Its paths are relative to `folder`,
/// or by default to the file's own folder.
Status saveLevel(const Level& level, const QString& path,
                 const std::optional<QString>& folder = {});

}  // namespace throng::inline model
