#pragma once

#include "model/cast/cast.h"

namespace throng {

/// The characters that an object's clips, bones and sockets are looked for in: an archetype's or a
/// character's own, or for any other object all that the level uses. The mannequin's id is empty.
Ids charactersFor(const Level& level, const Id& id);

/// The names that those characters have, for a field that holds a clip, a bone or a socket.
std::vector<std::string> namesOffered(const Cast& cast, const Ids& characters, FieldKind kind);

bool isPartOfCharacter(FieldKind kind);

}  // namespace throng
