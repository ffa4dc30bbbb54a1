#pragma once

#include "simcore/crowd/tables/id_list.h"
#include "simcore/world/saving/saved_world.h"

namespace throng {

struct LevelLayout;

/// Returns the ids in every `IdList` of a pack, in the order that `positionOfList` gives.
std::vector<SavedIdList> idListsOf(const Pack& pack, const LevelLayout& layout);

/// `archetype` counts only for a list that each archetype has its own of.
std::size_t positionOfList(IdList list, Index archetype = noIndex);

}  // namespace throng
