#include "model/character/pieces.h"

#include <ranges>

#include "model/character/reshaping.h"
#include "model/character/simplify.h"

namespace throng::inline model {
namespace {

Wear wearOf(const Submesh& submesh, const Character& character) {
  Wear wear;
  for (Index set = 0; set < std::ssize(character.parts) && wear.part == noIndex; ++set) {
    const std::vector<std::string>& meshes = character.parts[set].meshes;
    if (const auto found = std::ranges::find(meshes, submesh.mesh); found != meshes.end()) {
      wear.partSet = set;
      wear.part = static_cast<Index>(found - meshes.begin());
    }
  }
  for (const std::string& name : {std::string(), submesh.material}) {
    const auto found = std::ranges::find(character.materials, name, &MaterialVariety::material);
    wear.material = found != character.materials.end()
                        ? static_cast<Index>(found - character.materials.begin())
                        : wear.material;
  }
  return wear;
}

/// An image replaces the plain colour of a material that had none. Null keeps what it has.
void retexture(Submesh& submesh, const TexturePtr& texture) {
  if (texture && !std::exchange(submesh.texture, texture)) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.color = Vec3(1);
    }
  }
}

/// Moves the triangles of the head and the hands out of a submesh, and returns them.
Submesh takeHeadAndHands(Submesh& submesh, std::span<const Bone> bones) {
  Submesh taken = submesh;
  taken.indices.clear();
  const auto isBare = [&](std::uint32_t vertex) {
    const BodyPart part = bones[static_cast<std::size_t>(submesh.vertices[vertex].bones.x)].part;
    return part == BodyPart::Head || part == BodyPart::LeftHand || part == BodyPart::RightHand;
  };
  const std::vector<std::uint32_t> indices = std::exchange(submesh.indices, {});
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corners = std::span(indices).subspan(first, 3);
    std::ranges::copy(
        corners,
        std::back_inserter(std::ranges::any_of(corners, isBare) ? taken.indices : submesh.indices));
  }
  return taken;
}

std::vector<Piece> piecesOfModel(const CharacterAsset& asset, const Character& character,
                                 const std::vector<std::vector<TexturePtr>>& textures) {
  std::map<Wear, std::vector<Submesh>> groups;
  std::size_t triangles = 0;
  const auto add = [&](const Wear& wear, Submesh submesh) {
    if (!submesh.indices.empty()) {
      groups[wear].push_back(std::move(submesh));
    }
  };
  for (Submesh submesh : asset.submeshes) {
    const Wear wear = wearOf(submesh, character);
    triangles += wear.part <= 0 ? submesh.indices.size() / 3 : 0;
    if (wear.material != noIndex && !character.materials[wear.material].tintsHeadAndHands) {
      Wear bare = wear;
      bare.isTinted = false;
      add(bare, takeHeadAndHands(submesh, asset.rig.bones));
    }
    add(wear, std::move(submesh));
  }
  std::vector<Piece> pieces;
  for (const auto& [wear, group] : groups) {
    const Index count =
        wear.material != noIndex ? static_cast<Index>(textures[wear.material].size()) : 0;
    for (Index texture = count > 0 ? 0 : noIndex; texture < count; ++texture) {
      std::vector<Submesh> own = group;
      for (Submesh& submesh : own) {
        retexture(submesh, texture != noIndex ? textures[wear.material][texture] : nullptr);
      }
      pieces.emplace_back(Piece{wear, std::make_shared<Skin>(makeSkin(own, triangles))})
          .wear.texture = texture;
    }
  }
  return pieces;
}

SkinPtr plainSkinOf(std::span<const Piece> pieces) {
  auto skin = std::make_shared<Skin>();
  for (const Piece& piece : pieces) {
    for (std::size_t level = 0;
         level < Skin::lodCount && piece.wear.part <= 0 && piece.wear.texture <= 0; ++level) {
      std::ranges::copy(piece.skin->levels[level], std::back_inserter(skin->levels[level]));
    }
  }
  return skin;
}

}  // namespace

void addPieces(CharacterAsset& asset, const Character& character,
               const std::vector<std::vector<TexturePtr>>& textures) {
  if (!asset.submeshes.empty() && !(character.materials.empty() && character.parts.empty())) {
    asset.pieces = piecesOfModel(asset, character, textures);
    asset.skin = plainSkinOf(asset.pieces);
  } else if (!character.builds.empty()) {
    asset.pieces = {{{}, asset.skin}};
  }
  if (character.builds.empty()) {
    return;
  }
  std::vector<Piece> pieces;
  for (Index build = 0; build < std::ssize(character.builds); ++build) {
    for (const Piece& piece : asset.pieces) {
      pieces
          .emplace_back(
              Piece{piece.wear, reshaped(piece.skin, asset.rig.bones, character.builds[build])})
          .wear.build = build;
    }
  }
  asset.pieces = std::move(pieces);
}

std::vector<WornSkin> skinsWornBy(const CharacterAsset& asset, const Wardrobe& wardrobe,
                                  std::uint32_t look) {
  const Outfit outfit = wardrobe.outfitOf(look);
  std::vector<WornSkin> skins;
  for (const Piece& piece : asset.pieces) {
    if (wardrobe.wears(look, piece.wear)) {
      skins.push_back({piece.skin, wardrobe.outfitFor(look, piece.wear, outfit)});
    }
  }
  return asset.pieces.empty() ? std::vector<WornSkin>{{asset.skin, outfit}} : skins;
}

}  // namespace throng::inline model
