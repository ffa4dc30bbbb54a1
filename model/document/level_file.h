#pragma once

#include <QByteArray>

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

Result<LoadedLevel> loadLevel(const QString& path);

/// The text of the level's file, were it in `folder`. Relative paths still lead to the same files.
std::string formatLevel(const Level& level, const QString& folder);

Status saveLevel(const Level& level, const QString& path);

}  // namespace throng
