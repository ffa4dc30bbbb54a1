#pragma once

#include "model/character/character_asset.h"
#include "simcore/anim/wardrobe.h"

namespace throng::inline model {

/// Cuts an asset's mesh into the pieces that its people choose among, and makes its plain skin of
/// the first of each choice. `textures` has the images of each of the character's `materials`.
void addPieces(CharacterAsset& asset, const Character& character,
               const std::vector<std::vector<TexturePtr>>& textures);

struct WornSkin {
  SkinPtr skin;
  Outfit outfit;
};

/// Returns what to draw for an agent with this `look`.
std::vector<WornSkin> skinsWornBy(const CharacterAsset& asset, const Wardrobe& wardrobe,
                                  std::uint32_t look);

}  // namespace throng::inline model
