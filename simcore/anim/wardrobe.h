#pragma once

#include <span>

#include "simcore/anim/built_in_people.h"
#include "simcore/anim/outfit.h"
#include "simcore/types/appearance.h"
#include "simcore/types/objects/character.h"

namespace throng {

/// Returns a character's builds, which for the mannequin are the built-in ones unless it lists any.
std::vector<Build> buildsOf(const Character& character);

/// Turns an agent's `look` into the build, the parts, the textures and the colours that it has.
class Wardrobe {
 public:
  Wardrobe() : Wardrobe(Appearance()) {}
  explicit Wardrobe(const Appearance& appearance, const Character& character = {});

  std::span<const Build> builds() const { return builds_; }
  bool hasBuiltInBuilds() const { return hasBuiltInBuilds_; }
  /// Returns `noIndex` for a character with no builds.
  Index buildOf(std::uint32_t look) const { return deck_[(look * 0x85EBCA6BU) >> 24U]; }
  float heightOf(std::uint32_t look) const {
    return builds_.empty() ? 1 : builds_[buildOf(look)].height;
  }
  /// Narrows a size from 0 to 1 to the range of the agent's build.
  float sizeFor(std::uint32_t look, float size) const;

  /// Returns the clothes and colouring of the mannequin.
  Outfit outfitOf(std::uint32_t look) const;
  bool wears(std::uint32_t look, const Wear& wear) const;
  /// Returns the colour that multiplies the pieces of one of the character's `materials`.
  Vec3 tintOf(std::uint32_t look, Index material) const;
  /// Returns the outfit to draw a piece with, given the agent's own.
  Outfit outfitFor(std::uint32_t look, const Wear& wear, const Outfit& own) const;

  /// Returns a hash of all that was drawn. It is equal for two people who look the same.
  std::uint64_t signatureOf(std::uint32_t look) const;
  /// Returns about how many different looks there are.
  double variety() const;

 private:
  struct Material {
    std::size_t textures;
    std::vector<Vec3> tints;
  };

  void stackDeck(const Appearance& appearance);
  Index partOf(std::uint32_t look, Index set) const;
  Index textureOf(std::uint32_t look, Index material) const;

  bool isMannequin_;
  bool hasBuiltInBuilds_;
  bool hasOwnHair_ = false;
  std::vector<Build> builds_;
  std::array<Index, 256> deck_{};  ///< Each build, as often as its chance says.
  std::vector<std::size_t> partCounts_;
  std::vector<Material> materials_;
  std::array<std::vector<Vec3>, mannequinMaterials.size()> palettes_;
};

/// Returns an outfit for the plain mannequin. `color` is for its top, and may be empty.
Outfit outfitOf(std::uint32_t look, const std::string& color);

}  // namespace throng
