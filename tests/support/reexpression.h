#pragma once

#include "model/import/imported_character.h"
#include "simcore/base/random.h"

namespace throng::test {

/// Returns a file of one take and no skin.
ImportedCharacter takeAlone(const ImportedCharacter& file, std::size_t take);

/// Returns the same motion as another program might have written it: with other bone axes and so
/// another rest pose, and perhaps other world axes, units, names, extra bones and padding.
ImportedCharacter reexpressed(ImportedCharacter file, Random& random);

/// Returns the largest angle in degrees between a joint's model-space rotation in two clips.
float largestDifference(const Rig& rig, const Clip& one, const Clip& other);

}  // namespace throng::test
