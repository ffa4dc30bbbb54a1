#pragma once

#include "model/document/prefab_expansion.h"

namespace throng::inline model {

/// Tools edit members as they do any record. This turns those edits into overrides, or for members
/// of `openCopy` into edits of its prefab, and then makes the members that they affect afresh.
/// `before` has the earlier record for each id that has been edited since the last call.
void syncPrefabs(PrefabExpander& expander, const std::map<Id, RecordPtr>& before,
                 const Id& openCopy);

}  // namespace throng::inline model
