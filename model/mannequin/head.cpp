#include "model/mannequin/body.h"
#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

using namespace joint;

void addSkull(Loft& loft, float jaw) {
  loft.add({Tint::Skin}, 8,
           {{1.44F, Vec2(0.052F, 0.056F) * jaw, {0, -0.012F}, Neck, Chest, 0.7F},
            {1.5F, Vec2(0.046F, 0.049F) * jaw, {0, -0.012F}, Neck, Head, 0.2F, 0},
            {1.58F, Vec2(0.046F, 0.05F) * jaw, {0, -0.008F}, Head}});
  loft.add({Tint::Skin}, 14,
           {{1.518F, {0, 0}, {0, 0.05F}, Head, Head, 0, 1},
            {1.526F, {0.03F * jaw, 0.04F}, {0, 0.048F}, Head},
            {1.56F, {0.058F * jaw, 0.072F}, {0, 0.023F}, Head, Head, 0, 0},
            {1.605F, {0.07F, 0.087F}, {0, 0.011F}, Head},
            {1.675F, {0.074F, 0.091F}, {0, 0.007F}, Head, Head, 0, 1},
            {1.706F, {0.061F, 0.077F}, {0, 0.004F}, Head, Head, 0, 0},
            {1.726F, {0.034F, 0.044F}, {0, 0.002F}, Head, Head, 0, 0},
            {1.732F, {0, 0}, {0, 0}, Head}});
}

/// Adds a flat oval that faces forward, turned by `turn` degrees.
void addPatch(Loft& loft, const LoftMaterial& fabric, int side, Vec3 centre, Vec2 radii,
              Vec3 turn) {
  loft.add(fabric, 6, {{0, radii, {0, 0}, Head}, {0.0025F, {0, 0}, {0, 0}, Head}},
           sideOf(side) * transformOf(centre, turn) * transformOf(Vec3(0), {90, 0, 0}));
}

void addFace(Loft& loft) {
  loft.add({Tint::Skin, 0, {1, 0.95F, 0.93F}}, 5,
           {{1.59F, {0, 0}, {0, 0.097F}, Head},
            {1.598F, {0.016F, 0.018F}, {0, 0.098F}, Head},
            {1.645F, {0.005F, 0.006F}, {0, 0.094F}, Head}});
  addPatch(loft, {Tint::Skin, 0, {0.78F, 0.52F, 0.5F}}, 0, {0, 1.568F, 0.0985F}, {0.021F, 0.0052F},
           Vec3(0));
  for (const int side : {0, 1}) {
    addPatch(loft, {.color = Vec3(0.8F)}, side, {0.031F, 1.636F, 0.0905F}, {0.0135F, 0.0055F},
             {0, 26, 0});
    addPatch(loft, {.color = {0.13F, 0.1F, 0.09F}}, side, {0.0308F, 1.636F, 0.0935F},
             {0.0062F, 0.0062F}, {0, 20, 0});
    addPatch(loft, {Tint::Hair, 0, Vec3(0.85F)}, side, {0.032F, 1.654F, 0.0915F}, {0.018F, 0.0036F},
             {0, 26, 3});
    loft.add({Tint::Skin, 0, {1, 0.93F, 0.9F}}, 4,
             {{1.594F, {0, 0}, {0.07F, 0.004F}, Head},
              {1.632F, {0.009F, 0.018F}, {0.076F, -0.002F}, Head},
              {1.648F, {0, 0}, {0.074F, -0.002F}, Head}},
             sideOf(side));
    loft.add({.feature = Glasses, .color = Vec3(0.1F)}, 6,
             {{0, {0.024F, 0.017F}, {0, 0}, Head}, {0.001F, {0.019F, 0.012F}, {0, 0}, Head}},
             sideOf(side) * transformOf({0.028F, 1.636F, 0.101F}, {0, 12, 0}) *
                 transformOf(Vec3(0), {90, 0, 0}));
    loft.add({.feature = Glasses, .color = Vec3(0.1F)}, 3,
             {{0, {0.003F, 0.003F}, {0.078F, 0}, Head},
              {0.06F, {0.003F, 0.003F}, {0.071F, 0}, Head},
              {0.096F, {0.003F, 0.003F}, {0.051F, 0}, Head}},
             sideOf(side) * transformOf({0, 1.641F, 0}, {90, 0, 0}));
  }
}

void addHair(Loft& loft, float jaw) {
  const glm::mat4 tilted = transformOf({0, 1.657F, 0}, {-24, 0, 0});
  for (const unsigned style : {ShortHair, LongHair}) {
    loft.add({Tint::Hair, style}, 12,
             {{-0.003F, {0.08F, 0.1F}, {0, 0.005F}, Head},
              {0.042F, {0.077F, 0.095F}, {0, 0.015F}, Head, Head, 0, 1},
              {0.078F, {0.05F, 0.064F}, {0, 0.025F}, Head},
              {0.092F, {0, 0}, {0, 0.027F}, Head}},
             tilted);
  }
  loft.add({Tint::Hair, ShortHair}, 10,
           {{1.57F, {0.046F, 0.042F}, {0, -0.028F}, Head},
            {1.635F, {0.077F, 0.07F}, {0, -0.022F}, Head, Head, 0, 1},
            {1.68F, {0.078F, 0.088F}, {0, -0.005F}, Head, Head, 0, 1},
            {1.72F, {0.056F, 0.07F}, {0, -0.004F}, Head}});
  loft.add({Tint::Hair, LongHair}, 8,
           {{1.4F, {0.06F, 0.012F}, {0, -0.105F}, Chest},
            {1.52F, {0.088F, 0.055F}, {0, -0.05F}, Head, Neck, 0.3F},
            {1.65F, {0.087F, 0.08F}, {0, -0.018F}, Head, Head, 0, 1},
            {1.705F, {0.068F, 0.078F}, {0, -0.004F}, Head, Head, 0, 1},
            {1.738F, {0.02F, 0.03F}, {0, 0}, Head}});
  if (loft.level() == 2) {
    return;
  }
  loft.add({Tint::Hair, Bun}, 6,
           {{1.65F, {0, 0}, {0, -0.105F}, Head},
            {1.675F, {0.04F, 0.04F}, {0, -0.11F}, Head},
            {1.715F, {0.038F, 0.038F}, {0, -0.105F}, Head},
            {1.735F, {0, 0}, {0, -0.095F}, Head}});
  loft.add({Tint::Hair, Ponytail}, 5,
           {{1.47F, {0, 0}, {0, -0.115F}, Head, Neck, 0.5F},
            {1.62F, {0.03F, 0.028F}, {0, -0.128F}, Head},
            {1.69F, {0.016F, 0.018F}, {0, -0.095F}, Head}});
  loft.add({Tint::Hair, Beard}, 10,
           {{1.504F, {0, 0}, {0, 0.062F}, Head},
            {1.52F, {0.04F * jaw, 0.048F}, {0, 0.05F}, Head},
            {1.558F, {0.063F * jaw, 0.074F}, {0, 0.025F}, Head},
            {1.6F, {0.073F, 0.05F}, {0, 0.012F}, Head}});
}

}  // namespace

void addHead(Loft& loft, const BodyShape& shape) {
  addSkull(loft, shape.jaw);
  addHair(loft, shape.jaw);
  if (loft.level() == 0) {
    addFace(loft);
  }
}

}  // namespace throng::inline model
