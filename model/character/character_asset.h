#pragma once

#include <set>

#include "model/character/frames.h"
#include "model/character/placement.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// A part of a character's mesh that only some of its people wear, or that they tint.
struct Piece {
  Wear wear;
  SkinPtr skin;
};

/// What one of a character's `clips` was made from, for the clip editor.
struct ClipOrigin {
  SampledMotion take;  ///< Whole, on the character's bones. It has no keys if it could not be used.
  LoopFrames used{0, 0};
  std::vector<Bone> skeleton;  ///< Its file's, stood upright, if that is not the character's.
};

/// A character that is ready to play.
struct CharacterAsset {
  Rig rig;
  SkinPtr skin;                    ///< One plain figure.
  Placement placement;             ///< The transform from its file's space.
  std::vector<Submesh> submeshes;  ///< As its file has them. The mannequin has none.
  std::vector<Piece> pieces;       ///< Empty if everyone wears `skin` as it is.
  std::vector<std::string> builds;
  std::set<std::string> lentClips;            ///< Those that it has from the mannequin.
  std::map<std::string, ClipOrigin> origins;  ///< By the clip's name.
};

using CharacterAssetPtr = std::shared_ptr<const CharacterAsset>;

/// Makes an asset with all the file's clips. A clip with no useful name is called `fileName`.
CharacterAsset makeCharacterAsset(ImportedCharacter imported, const std::string& fileName,
                                  std::span<const BodyPartRoot> corrections = {});

/// Returns the reference-pose bounds of the mesh, or else of the pelvis and its descendants.
Bounds boundsOf(const CharacterAsset& asset);

CharacterAsset scaled(CharacterAsset asset, float scale);

/// Adds a clip, replacing any of the same name.
void addClip(Rig& rig, Clip clip);

/// Returns the whole take that a clip is cut from, on the asset's bones. With no `source`, that is
/// one of the asset's own clips.
Result<SampledMotion> takeFor(const CharacterAsset& asset, const ClipSource& entry,
                              const ImportedCharacter* source);

/// Adds one of the asset's own clips under another name, or with `source` a clip from another file.
Status addClip(CharacterAsset& asset, const ClipSource& entry, const ImportedCharacter* source);

/// Adds the clip names that an archetype uses by default, such as "walk" for "Walk_Loop", where
/// the rig lacks them and has a suitable clip.
void addDefaultAliases(Rig& rig);

}  // namespace throng::inline model
