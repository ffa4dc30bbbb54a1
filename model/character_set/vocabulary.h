#pragma once

#include "model/character_set/character_set.h"

namespace throng::inline model {

/// Returns the characters whose clips, bones and sockets an object can name: an archetype's or a
/// character's own, or for any other object all that the level uses. The mannequin's id is empty.
Ids charactersFor(const Level& level, const Id& id);

/// Returns the names that those characters offer for a field that `isPartOfCharacter`.
std::vector<std::string> namesOffered(const CharacterSet& characterSet, const Ids& characters,
                                      FieldKind kind);

bool isPartOfCharacter(FieldKind kind);

}  // namespace throng::inline model
