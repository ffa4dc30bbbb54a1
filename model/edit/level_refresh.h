#pragma once

#include "model/document/transaction.h"

namespace throng::inline model {

struct LevelRefresh {
  std::vector<std::string> conflicts;  ///< A sentence for each.
  Value::Map unknownKeys;              ///< They are no records, so the edit cannot hold them.
};

/// Merges in what has changed in the level's file, from `base` to `theirs`. In a conflict, the
/// edited level wins.
LevelRefresh refreshLevel(Transaction& edit, const Level& base, const Level& theirs);

}  // namespace throng::inline model
