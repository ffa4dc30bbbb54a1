#pragma once

#include "model/character/placement.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// A character that is ready to play.
struct CharacterAsset {
  Rig rig;
  SkinPtr skin;
  Placement placement;  ///< The transform from its file's space.
};

using CharacterAssetPtr = std::shared_ptr<const CharacterAsset>;

/// Makes an asset with all the file's clips. A clip with no useful name is called `fileName`.
CharacterAsset makeCharacterAsset(ImportedCharacter imported, const std::string& fileName);

/// Returns the reference-pose bounds of the mesh, or else of the pelvis and its descendants.
Bounds boundsOf(const CharacterAsset& asset);

CharacterAsset scaled(CharacterAsset asset, float scale);

/// Adds a clip, replacing any of the same name.
void addClip(Rig& rig, Clip clip);

/// Adds one of the asset's own clips under another name, or with `source` a clip from another file.
Status addClip(CharacterAsset& asset, const ClipSource& entry, const ImportedCharacter* source);

/// Adds the clip names that an archetype uses by default, such as "walk" for "Walk_Loop", and the
/// sockets "head", "leftHand", "rightHand" and "carry", where the rig lacks them and has a suitable
/// clip or bone.
void addDefaultAliases(Rig& rig);

}  // namespace throng::inline model
