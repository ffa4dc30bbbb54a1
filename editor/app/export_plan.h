#pragma once

#include "editor/app/level_files.h"
#include "exporters/export.h"

namespace throng {

struct PlannedExport : ExportTarget {
  bool isOn = false;
  QString lastWritten;  ///< The one path that it overwrites without asking.
};

/// One for each format, in their order.
using ExportPlan = std::vector<PlannedExport>;

/// What this user last exported from the level, or else a pack beside it.
ExportPlan recallPlan(const LevelFiles& files);
/// Does nothing for a level that has no file.
void rememberPlan(const ExportPlan& plan, const LevelFiles& files);

}  // namespace throng
