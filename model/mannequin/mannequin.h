#pragma once

#include "model/character/character_asset.h"

namespace throng::inline model {

/// Returns the built-in character, with all its clips.
const CharacterAssetPtr& mannequin();

/// Returns the mannequin's bones and motions, for other characters to take clips from.
const ImportedCharacterPtr& importedMannequin();

/// Returns the mannequin's far LOD: a few triangles in its colours that follow its pelvis, for when
/// it is only a few pixels tall.
const SkinPtr& mannequinFarLod();

/// Returns the mesh for one of `propFiles`, or null for any other name.
SkinPtr builtInProp(std::string_view name);
/// Returns the mesh for a vehicle that has none of its own. It fills a cube of 1 m.
SkinPtr plainVehicle();

}  // namespace throng::inline model
