#include "simcore/anim/built_in_people.h"

#include "simcore/anim/skin_vertex.h"
#include "simcore/base/color.h"

namespace throng {

std::span<const BuiltInBuild> builtInBuilds() {
  constexpr unsigned cropped = ShortHair | Trousers;
  constexpr unsigned skirted = Skirt | BareShins;
  static const std::vector<unsigned> men = {cropped,
                                            cropped,
                                            cropped,
                                            cropped | BareShins,
                                            cropped | Beard,
                                            cropped | Glasses,
                                            cropped | Beard | Glasses,
                                            cropped | Beard};
  static const std::vector<unsigned> women = {
      LongHair | Trousers,           LongHair | skirted, ShortHair | Bun | Trousers,
      ShortHair | Bun | skirted,     cropped | Ponytail, ShortHair | Ponytail | skirted,
      LongHair | Trousers | Glasses, LongHair | Trousers};
  static const std::vector<BuiltInBuild> builds = {
      {{"man"}, 3, {0.4F, 1}, men},
      {{"woman", 1, 1, 1, "walkLight"}, 4.5, {0, 0.6F}, women},
      {{"slimMan"}, 1.5, {0.4F, 1}, men},
      {{"heavyMan", 1, 1, 1, "walkHeavy"}, 1.5, {0.3F, 0.9F}, men},
      {{"heavyWoman", 1, 1, 1, "walkLight"}, 1.5, {0, 0.5F}, women},
      {{"child", 0.7F, 1, 1.27F, "walkLively"},
       0,
       {0, 1},
       {cropped, cropped | BareShins, cropped | Ponytail, LongHair | skirted}},
      {{"oldMan", 1, 1, 1, "walkOld", "idleOld"},
       0,
       {0.2F, 0.7F},
       {cropped, cropped | Glasses, cropped | Beard, Trousers | Glasses},
       true},
      {{"oldWoman", 1, 1, 1, "walkOld", "idleOld"},
       0,
       {0, 0.3F},
       {ShortHair | Bun | skirted, ShortHair | Bun | skirted | Glasses, cropped | Bun},
       true},
  };
  return builds;
}

std::vector<Vec3> builtInPalette(std::size_t material) {
  static const std::array<std::vector<unsigned>, mannequinMaterials.size()> palettes = {{
      {0xc8553d, 0x2f6690, 0xf2f0e6, 0x3a7d5c, 0xe0a93b, 0x2b2f3a, 0x8e5a9b, 0x7fb2d1, 0xd98c9a,
       0x9a3b3b, 0x6c7a4b, 0x22456b, 0x8d9096, 0xc9b48f},
      {0x2c3a52, 0x23262d, 0x47597a, 0x8c7b62, 0x55585f, 0x5e3b45},
      {0xf1c9a8, 0xdfa982, 0xc08a5f, 0x93603d, 0x63402a},
      {0x1d1917, 0x2e211a, 0x54382a, 0xa9834b, 0x6b5f55, 0x1d1917, 0x7a3d22},
  }};
  std::vector<Vec3> colors;
  std::ranges::transform(palettes.at(material), std::back_inserter(colors), unpackColor);
  return colors;
}

}  // namespace throng
