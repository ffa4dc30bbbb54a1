#pragma once

#include <set>

#include "model/character/character_asset.h"

namespace throng::inline model {

/// Returns the built-in character, with all its clips.
const CharacterAssetPtr& mannequin();

/// Returns the mannequin's bones and motions, for other characters to take clips from.
const ImportedCharacterPtr& importedMannequin();

/// Whether a character has a use for one of the mannequin's clips, given those that it has been
/// lent so far. It has none for a variant of a clip that it has of its own.
bool isWorthLending(const std::string& clip, const std::set<std::string>& lent);
/// Ties each variant among the mannequin's clips that a rig has been lent to its original.
void linkVariants(Rig& rig, const std::set<std::string>& lent);

/// Returns the mannequin's far LOD: a few triangles in its colours that follow its pelvis, for when
/// it is only a few pixels tall.
const SkinPtr& mannequinFarLod();

/// Returns the mesh for one of `propFiles`, or null for any other name.
SkinPtr builtInProp(std::string_view name);
/// Returns the mesh for a vehicle that has none of its own. It fills a cube of 1 m.
SkinPtr plainVehicle();

}  // namespace throng::inline model
