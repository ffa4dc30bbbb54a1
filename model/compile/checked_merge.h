#pragma once

#include "model/document/merge.h"
#include "model/io/job.h"

namespace throng::inline model {

/// Merges levels as `mergeLevels` does, and then compiles the result with its libraries and models.
/// An error that neither side had is a conflict too.
MergeResult mergeAndCheck(const Level& base, const Level& ours, const Level& theirs,
                          const Job& job);

}  // namespace throng::inline model
