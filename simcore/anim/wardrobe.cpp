#include "simcore/anim/wardrobe.h"

#include <numeric>

#include "simcore/base/color.h"
#include "simcore/base/hash.h"

namespace throng {
namespace {

enum class Drawn : std::uint64_t { Part = 1, Texture, Tint };

bool showsMannequin(const Character& character) {
  return character.file.empty() || character.file == "mannequin";
}

Index drawOne(std::uint32_t look, Drawn what, Index list, std::size_t count) {
  const std::uint64_t key =
      (static_cast<std::uint64_t>(what) << 56U) + (static_cast<std::uint64_t>(list) << 32U);
  return count > 0 ? static_cast<Index>(scramble(key + look) % count) : noIndex;
}

/// Picks by the low byte of `bits`.
template <class Item>
Item pickByByte(const std::vector<Item>& choices, std::uint64_t bits) {
  return choices[(bits & 255U) * choices.size() >> 8U];
}

std::vector<Vec3> colorsIn(const MaterialVariety& entry) {
  std::vector<Vec3> colors;
  colors.reserve(entry.tints.size());
  for (const std::string& tint : entry.tints) {
    colors.push_back(parseColor(tint, Vec3(1)));
  }
  return colors;
}

}  // namespace

std::vector<Build> buildsOf(const Character& character) {
  std::vector<Build> builds = character.builds;
  if (builds.empty() && showsMannequin(character)) {
    std::ranges::transform(builtInBuilds(), std::back_inserter(builds), &BuiltInBuild::build);
  }
  return builds;
}

Wardrobe::Wardrobe(const Appearance& appearance, const Character& character)
    : isMannequin_(showsMannequin(character)),
      hasBuiltInBuilds_(isMannequin_ && character.builds.empty()),
      builds_(buildsOf(character)) {
  stackDeck(appearance);
  for (const PartSet& set : character.parts) {
    partCounts_.push_back(set.meshes.size() + (set.isOptional ? 1 : 0));
  }
  for (const MaterialVariety& entry : character.materials) {
    materials_.push_back({entry.textures.size(), colorsIn(entry)});
  }
  for (std::size_t index = 0; index < palettes_.size(); ++index) {
    auto own = std::ranges::find(character.materials, mannequinMaterials[index],
                                 &MaterialVariety::material);
    if (own == character.materials.end()) {
      own = std::ranges::find(character.materials, "", &MaterialVariety::material);
    }
    const bool isSet = isMannequin_ && own != character.materials.end() && !own->tints.empty();
    palettes_[index] = isSet ? colorsIn(*own) : builtInPalette(index);
    hasOwnHair_ = isSet && mannequinMaterials[index] == "hair";
  }
  if (!appearance.color.empty()) {
    palettes_[0] = {parseColor(appearance.color, Vec3(1))};
  }
}

void Wardrobe::stackDeck(const Appearance& appearance) {
  std::vector<double> chances(builds_.size());
  for (const BuildChoice& choice : appearance.builds) {
    if (const auto found = std::ranges::find(builds_, choice.build, &Build::name);
        found != builds_.end()) {
      chances[found - builds_.begin()] += choice.chance;
    }
  }
  if (std::ranges::none_of(chances, [](double chance) { return chance > 0; })) {
    for (std::size_t build = 0; build < chances.size(); ++build) {
      chances[build] = hasBuiltInBuilds_ ? builtInBuilds()[build].usualChance : 1;
    }
  }
  std::partial_sum(chances.begin(), chances.end(), chances.begin());
  deck_.fill(noIndex);
  for (std::size_t card = 0; card < deck_.size() && !chances.empty(); ++card) {
    const double drawn =
        chances.back() * (static_cast<double>(card) + 0.5) / static_cast<double>(deck_.size());
    deck_[card] = static_cast<Index>(std::ranges::upper_bound(chances, drawn) - chances.begin());
  }
}

float Wardrobe::sizeFor(std::uint32_t look, float size) const {
  if (!hasBuiltInBuilds_) {
    return size;
  }
  const Interval sizes = builtInBuilds()[buildOf(look)].sizes;
  return sizes.low + (sizes.high - sizes.low) * size;
}

Outfit Wardrobe::outfitOf(std::uint32_t look) const {
  const std::uint64_t bits = scramble(look);
  const BuiltInBuild& kind = builtInBuilds()[hasBuiltInBuilds_ ? buildOf(look) : bits >> 63U];
  const auto extras = static_cast<unsigned>(bits >> 40U) & (LongSleeves | PaleShoes);
  const Vec3 hair = pickByByte(palettes_[3], bits >> 24U);
  return {.top = pickByByte(palettes_[0], bits),
          .bottom = pickByByte(palettes_[1], bits >> 8U),
          .skin = pickByByte(palettes_[2], bits >> 16U),
          .hair = kind.isGrey && !hasOwnHair_ ? 0.6F + 0.35F * Vec3(hair.r) : hair,
          .features = static_cast<float>(pickByByte(kind.styles, bits >> 32U) | extras)};
}

Index Wardrobe::partOf(std::uint32_t look, Index set) const {
  return set >= 0 && set < std::ssize(partCounts_)
             ? drawOne(look, Drawn::Part, set, partCounts_[set])
             : noIndex;
}

Index Wardrobe::textureOf(std::uint32_t look, Index material) const {
  return material >= 0 && material < std::ssize(materials_)
             ? drawOne(look, Drawn::Texture, material, materials_[material].textures)
             : noIndex;
}

bool Wardrobe::wears(std::uint32_t look, const Wear& wear) const {
  return (wear.build == noIndex || wear.build == buildOf(look)) &&
         (wear.part == noIndex || wear.part == partOf(look, wear.partSet)) &&
         (wear.texture == noIndex || wear.texture == textureOf(look, wear.material));
}

Vec3 Wardrobe::tintOf(std::uint32_t look, Index material) const {
  if (material < 0 || material >= std::ssize(materials_) || materials_[material].tints.empty()) {
    return Vec3(1);
  }
  const std::vector<Vec3>& tints = materials_[material].tints;
  return tints[drawOne(look, Drawn::Tint, material, tints.size())];
}

Outfit Wardrobe::outfitFor(std::uint32_t look, const Wear& wear, const Outfit& own) const {
  return wear.material == noIndex || !wear.isTinted
             ? own
             : Outfit{.top = tintOf(look, wear.material), .features = Tinted};
}

std::uint64_t Wardrobe::signatureOf(std::uint32_t look) const {
  Hasher hasher;
  hasher.add(buildOf(look));
  if (isMannequin_) {
    const Outfit own = outfitOf(look);
    return hasher.add(own.top)
        .add(own.bottom)
        .add(own.skin)
        .add(own.hair)
        .add(own.features)
        .value();
  }
  for (Index set = 0; set < std::ssize(partCounts_); ++set) {
    hasher.add(partOf(look, set));
  }
  for (Index material = 0; material < std::ssize(materials_); ++material) {
    hasher.add(textureOf(look, material)).add(tintOf(look, material));
  }
  return hasher.value();
}

double Wardrobe::variety() const {
  double count = 1;
  const auto times = [&](std::size_t choices) {
    count *= std::max(1.0, static_cast<double>(choices));
  };
  for (std::size_t card = 1; card < deck_.size(); ++card) {
    count += deck_[card] != deck_[card - 1] ? 1 : 0;
  }
  if (isMannequin_) {
    constexpr std::size_t stylesOfABuild = 20;
    times(stylesOfABuild);
    for (const std::vector<Vec3>& palette : palettes_) {
      times(palette.size());
    }
    return count;
  }
  std::ranges::for_each(partCounts_, times);
  for (const Material& material : materials_) {
    times(material.textures);
    times(material.tints.size());
  }
  return count;
}

Outfit outfitOf(std::uint32_t look, const std::string& color) {
  static const Wardrobe usual;
  Outfit outfit = usual.outfitOf(look);
  outfit.top = parseColor(color, outfit.top);
  return outfit;
}

}  // namespace throng
