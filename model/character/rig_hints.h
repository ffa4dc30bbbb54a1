#pragma once

#include "model/character/anatomy.h"
#include "model/import/imported_character.h"

namespace throng::inline model {

/// Returns what a file's skin and takes say about its bones.
RigHints hintsFor(const ImportedCharacter& imported, std::span<const BodyPartRoot> corrections);

}  // namespace throng::inline model
