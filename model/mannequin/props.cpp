#include "model/document/built_in_files.h"
#include "model/mannequin/loft.h"
#include "model/mannequin/mannequin.h"

namespace throng::inline model {
namespace {

/// Builds a hat for the socket "head".
void buildHat(Loft& loft) {
  const LoftMaterial straw{.color = {0.83F, 0.72F, 0.5F}};
  loft.add(straw, 12, {{0.122F, {0.06F, 0.07F}}, {0.118F, {0.155F, 0.17F}}});
  loft.add(straw, 12,
           {{0.118F, {0.155F, 0.17F}},
            {0.134F, {0.088F, 0.105F}},
            {0.205F, {0.078F, 0.094F}},
            {0.215F, {0, 0}}});
  loft.add({.color = {0.25F, 0.2F, 0.18F}}, 12,
           {{0.132F, {0.091F, 0.108F}}, {0.158F, {0.087F, 0.104F}}});
}

/// Builds a bag for either hand.
void buildBag(Loft& loft) {
  const LoftMaterial leather{.color = {0.55F, 0.36F, 0.22F}};
  loft.add(
      leather, 8,
      {{-0.45F, {0, 0}}, {-0.445F, {0.06F, 0.17F}}, {-0.22F, {0.04F, 0.155F}}, {-0.21F, {0, 0}}});
  for (const float end : {-0.08F, 0.08F}) {
    loft.add(leather, 4, {{-0.22F, {0.008F, 0.008F}, {0, end}}, {-0.09F, {0.008F, 0.008F}}});
  }
}

/// Builds a furled umbrella for either hand.
void buildUmbrella(Loft& loft) {
  loft.add({.color = Vec3(0.25F)}, 4, {{-0.76F, {0.005F, 0.005F}}, {-0.04F, {0.011F, 0.011F}}});
  loft.add({.color = {0.2F, 0.3F, 0.5F}}, 6,
           {{-0.7F, {0.008F, 0.008F}}, {-0.26F, {0.038F, 0.038F}}, {-0.2F, {0.012F, 0.012F}}});
}

/// Builds an open umbrella for the right hand. It stands upright when the forearm is level.
void buildOpenUmbrella(Loft& loft) {
  const glm::mat4 inFist = transformOf({0.022F, -0.08F, 0}, {90, 0, 0});
  const LoftMaterial cloth{.color = {0.72F, 0.22F, 0.2F}};
  loft.add({.color = Vec3(0.25F)}, 4,
           {{-0.09F, {0.013F, 0.013F}}, {0.07F, {0.007F, 0.007F}}, {0.95F, {0.005F, 0.005F}}},
           inFist);
  loft.add(cloth, 10, {{0.7F, {0.5F, 0.5F}}, {0.83F, {0.31F, 0.31F}}, {0.89F, {0, 0}}}, inFist);
  loft.add(cloth, 10, {{0.88F, {0, 0}}, {0.82F, {0.3F, 0.3F}}, {0.7F, {0.5F, 0.5F}}}, inFist);
}

/// Builds a box for the socket "carry". Its sides are 0.17 m from its centre.
void buildBox(Loft& loft) {
  loft.addBox({.color = {0.76F, 0.6F, 0.4F}}, Vec3(0), {0.34F, 0.24F, 0.26F});
  loft.addBox({.color = {0.9F, 0.82F, 0.64F}}, {0, 0.031F, 0}, {0.05F, 0.182F, 0.264F});
}

/// Builds a phone for the right hand.
void buildPhone(Loft& loft) {
  loft.addBox({.color = Vec3(0.1F)}, {0.024F, -0.1F, 0.015F}, {0.01F, 0.15F, 0.072F});
}

/// Builds a box on wheels, with a window at the front.
void buildVehicle(Loft& loft) {
  loft.addBox({.color = {0.78F, 0.55F, 0.3F}}, {0, 0.58F, 0}, {0.96F, 0.84F, 0.99F});
  loft.addBox({.color = {0.2F, 0.27F, 0.33F}}, {0, 0.76F, 0.4F}, {0.98F, 0.26F, 0.2F});
  for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
    loft.addBox({.color = Vec3(0.15F)}, {0.44F * corner.x, 0.15F, 0.3F * corner.y},
                {0.12F, 0.3F, 0.16F});
  }
}

}  // namespace

SkinPtr plainVehicle() {
  static const SkinPtr skin = loftSkin(buildVehicle);
  return skin;
}

SkinPtr builtInProp(std::string_view name) {
  // In the order of `propFiles`.
  static const std::array props = {loftSkin(buildHat),      loftSkin(buildBag),
                                   loftSkin(buildUmbrella), loftSkin(buildOpenUmbrella),
                                   loftSkin(buildBox),      loftSkin(buildPhone)};
  static_assert(std::tuple_size_v<decltype(props)> == propFiles.size());
  const auto* found = std::ranges::find(propFiles, name);
  return found != propFiles.end() ? props.at(found - propFiles.begin()) : nullptr;
}

}  // namespace throng::inline model
