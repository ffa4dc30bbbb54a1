#pragma once

#include "simcore/pack/level_edits.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// Takes away a copy of a prefab, whether the game or the level placed it.
struct RemovePrefab {
  static constexpr const char* savedName = "removePrefab";

  std::string id;

  static void fields(auto& self, auto field) { field("id", self.id); }

  Status check(const Pack& pack) const {
    return require(findById(pack.copies, id) != noIndex,
                   "there is no copy of a prefab with the id " + inQuotes(id));
  }

  void edit(const Pack& /*pack*/, LevelEdits& edits) const { edits.remove(id); }
};

}  // namespace throng::input
