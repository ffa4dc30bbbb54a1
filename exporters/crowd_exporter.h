#pragma once

#include "exporters/export.h"

namespace throng::inline exporters {

/// Exports a time range of a run as binary glTF: a skinned figure for each agent, and one animation
/// with a key at each tick.
Result<Bytes> exportCrowd(const ExportTarget& target, const Compilation& build, const Scenario& run,
                          const Job& job);

}  // namespace throng::inline exporters
