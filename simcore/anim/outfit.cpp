#include "simcore/anim/outfit.h"

#include <array>

#include "simcore/base/color.h"
#include "simcore/base/hash.h"

namespace throng {
namespace {

constexpr auto tops =
    std::to_array<unsigned>({0xc8553d, 0x2f6690, 0xf2f0e6, 0x3a7d5c, 0xe0a93b, 0x2b2f3a, 0x8e5a9b,
                             0x7fb2d1, 0xd98c9a, 0x9a3b3b, 0x6c7a4b, 0x22456b});
constexpr auto bottoms =
    std::to_array<unsigned>({0x2c3a52, 0x23262d, 0x47597a, 0x8c7b62, 0x55585f, 0x5e3b45});
constexpr auto skins = std::to_array<unsigned>({0xf1c9a8, 0xdfa982, 0xc08a5f, 0x93603d, 0x63402a});
constexpr auto hairs =
    std::to_array<unsigned>({0x1d1917, 0x2e211a, 0x54382a, 0xa9834b, 0x9b9b9b, 0x1d1917, 0x7a3d22});
constexpr auto styles = std::to_array<unsigned>(
    {ShortHair, ShortHair, ShortHair, ShortHair | BareShins, LongHair, LongHair | Skirt | BareShins,
     ShortHair | Bun, ShortHair | Bun | Skirt | BareShins, ShortHair, LongHair});

template <std::size_t Size>
unsigned pick(const std::array<unsigned, Size>& choices, std::uint64_t bits) {
  return choices[(bits & 255U) % Size];
}

}  // namespace

Outfit outfitOf(std::uint32_t look, const std::string& color) {
  const std::uint64_t bits = scramble(look);
  const auto extras = static_cast<unsigned>(bits >> 40U) & (LongSleeves | PaleShoes);
  return {.top = parseColor(color, unpackColor(pick(tops, bits))),
          .bottom = unpackColor(pick(bottoms, bits >> 8U)),
          .skin = unpackColor(pick(skins, bits >> 16U)),
          .hair = unpackColor(pick(hairs, bits >> 24U)),
          .features = static_cast<float>(pick(styles, bits >> 32U) | extras)};
}

Vec3 colorOf(const Outfit& outfit, Tint tint) {
  switch (tint) {
    case Tint::None:
      break;
    case Tint::Top:
      return outfit.top;
    case Tint::Bottom:
      return outfit.bottom;
    case Tint::Skin:
      return outfit.skin;
    case Tint::Hair:
      return outfit.hair;
    case Tint::Forearm:
      return hasFeatures(outfit, LongSleeves) ? outfit.top : outfit.skin;
    case Tint::Shin:
      return hasFeatures(outfit, BareShins) ? outfit.skin : outfit.bottom;
    case Tint::Shoe:
      return Vec3(hasFeatures(outfit, PaleShoes) ? 0.82F : 0.15F);
  }
  return Vec3(1);
}

}  // namespace throng
