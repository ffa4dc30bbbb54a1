#pragma once

#include "editor/app/level_files.h"
#include "exporters/export.h"

namespace throng::inline editor {

struct PlannedExport : ExportTarget {
  bool isOn = false;
  QString lastWritten;  ///< The one path that it overwrites without asking.
};

/// One export for each format, in the order of `ExportFormat`.
using ExportPlan = std::vector<PlannedExport>;

/// Returns this user's last export settings for the level. The default is a pack beside it.
ExportPlan recallPlan(const LevelFiles& files);
/// Stores the plan in the user's preferences. Does nothing for a level that has no file.
void rememberPlan(const ExportPlan& plan, const LevelFiles& files);

}  // namespace throng::inline editor
