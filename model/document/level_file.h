#pragma once

#include <QByteArray>
#include <optional>

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng {

constexpr std::string_view levelFormat = "throng-level";
constexpr int levelVersion = 1;

struct LoadedLevel {
  Level level;
  bool hadComments = false;  ///< Saving would drop them.
};

/// Refuses only what is not a level. Wrong values and unknown keys are kept, for validation to
/// report. `path` names the file in errors, and gives the level its folder.
Result<LoadedLevel> parseLevel(const QByteArray& bytes, const QString& path);

/// The file alone.
Result<LoadedLevel> readLevel(const QString& path);

/// With the objects of its libraries. One that cannot be read is left for validation to report.
Result<LoadedLevel> loadLevel(const QString& path);

/// The same level in another folder. Relative paths still lead to the same files.
Level movedTo(const Level& level, const QString& folder);

/// The text of the level's file, were it in `folder`. It leaves out the objects of libraries.
std::string formatLevel(const Level& level, const QString& folder);

/// Refuses a level that would be too large to open again. Its paths start from `folder`, or with
/// none from the file's own.
Status saveLevel(const Level& level, const QString& path,
                 const std::optional<QString>& folder = {});

}  // namespace throng
