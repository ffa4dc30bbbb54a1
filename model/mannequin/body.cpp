#include "model/mannequin/loft.h"
#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

using namespace joint;

glm::mat4 sideOf(int side) {
  glm::mat4 mirror(1);
  mirror[0].x = sideSigns[side];
  return mirror;
}

/// Returns a transform that stacks slices along +Z. Their depth then runs downward.
glm::mat4 lyingAt(Vec3 origin) {
  return transformOf(origin, {90, 0, 0});
}

void addTrunk(Loft& loft) {
  loft.add({Tint::Bottom}, 10,
           {{0.81F, {0.05F, 0.05F}, {0, 0}, Hips},
            {0.88F, {0.165F, 0.112F}, {0, -0.01F}, Hips},
            {0.99F, {0.145F, 0.095F}, {0, -0.005F}, Hips}});
  loft.add({Tint::Top}, 10,
           {{0.935F, {0.17F, 0.12F}, {0, -0.006F}, Hips},
            {1.07F, {0.146F, 0.102F}, {0, 0}, Spine, Hips, 0.2F, 1},
            {1.2F, {0.155F, 0.112F}, {0, 0.004F}, Ribs, Spine, 0.2F, 0},
            {1.31F, {0.17F, 0.12F}, {0, 0.004F}, Chest, Ribs, 0.3F, 1},
            {1.425F, {0.172F, 0.086F}, {0, -0.012F}, Chest},
            {1.485F, {0.05F, 0.048F}, {0, -0.016F}, Chest}});
}

void addHead(Loft& loft) {
  loft.add({Tint::Skin}, 10,
           {{1.46F, {0.05F, 0.05F}, {0, -0.014F}, Neck, Chest, 0.5F},
            {1.525F, {0.045F, 0.048F}, {0, -0.006F}, Neck, Head, 0.5F, 1},
            {1.532F, {0.05F, 0.07F}, {0, 0.018F}, Head, Head, 0, 0},
            {1.585F, {0.072F, 0.088F}, {0, 0.012F}, Head},
            {1.67F, {0.075F, 0.091F}, {0, 0.008F}, Head, Head, 0, 1},
            {1.705F, {0.05F, 0.07F}, {0, 0.012F}, Head}});
  const glm::mat4 tilted = transformOf({0, 1.655F, 0}, {-24, 0, 0});
  loft.add({Tint::Hair}, 10,
           {{-0.004F, {0.083F, 0.101F}, {0, 0.002F}, Head},
            {0.045F, {0.078F, 0.095F}, {0, 0.014F}, Head, Head, 0, 1},
            {0.083F, {0.048F, 0.062F}, {0, 0.024F}, Head},
            {0.096F, {0, 0}, {0, 0.024F}, Head}},
           tilted);
  loft.add(
      {Tint::Hair, ShortHair}, 8,
      {{1.56F, {0.045F, 0.04F}, {0, -0.03F}, Head}, {1.66F, {0.083F, 0.072F}, {0, -0.026F}, Head}});
  loft.add({Tint::Hair, LongHair}, 8,
           {{1.41F, {0.06F, 0.015F}, {0, -0.1F}, Chest},
            {1.53F, {0.088F, 0.058F}, {0, -0.052F}, Head, Neck, 0.3F},
            {1.68F, {0.086F, 0.082F}, {0, -0.02F}, Head}});
  if (loft.level() < 2) {
    loft.add({Tint::Hair, Bun}, 6,
             {{1.65F, {0, 0}, {0, -0.105F}, Head},
              {1.675F, {0.04F, 0.04F}, {0, -0.11F}, Head},
              {1.715F, {0.038F, 0.038F}, {0, -0.105F}, Head},
              {1.735F, {0, 0}, {0, -0.095F}, Head}});
  }
}

void addFace(Loft& loft) {
  loft.add({Tint::Skin}, 3,
           {{1.596F, {0, 0}, {0, 0.1F}, Head},
            {1.604F, {0.016F, 0.016F}, {0, 0.1F}, Head},
            {1.65F, {0, 0}, {0, 0.098F}, Head}},
           transformOf({0, 0, 0.2F}, {0, 180, 0}));
  for (const int side : {0, 1}) {
    loft.add({.color = Vec3(0.12F)}, 4,
             {{0, {0.0095F, 0.0065F}, {0, 0}, Head}, {0.004F, {0, 0}, {0, 0}, Head}},
             sideOf(side) * transformOf({0.033F, 1.644F, 0.093F}, {90, 30, 0}));
  }
}

void addArm(Loft& loft, int side) {
  const Index arm = Arm + side * toRight;
  const Index forearm = arm + 1;
  const Index hand = arm + 2;
  loft.add({Tint::Top}, 6,
           {{1.22F, {0.044F, 0.048F}, {0.203F, -0.013F}, arm},
            {1.38F, {0.049F, 0.056F}, {0.183F, -0.01F}, arm},
            {1.425F, {0.042F, 0.048F}, {0.168F, -0.011F}, arm, Chest, 0.35F, 1},
            {1.448F, {0, 0}, {0.13F, -0.012F}, Chest}},
           sideOf(side));
  loft.add({Tint::Forearm}, 6,
           {{0.89F, {0.025F, 0.028F}, {0.226F, -0.01F}, forearm},
            {1.06F, {0.037F, 0.04F}, {0.216F, -0.013F}, forearm, forearm, 0, 0},
            {1.13F, {0.036F, 0.04F}, {0.212F, -0.015F}, forearm, arm, 0.5F},
            {1.23F, {0.04F, 0.044F}, {0.202F, -0.013F}, arm}},
           sideOf(side));
  loft.add({Tint::Skin}, 5,
           {{0.73F, {0, 0}, {0.22F, -0.005F}, hand},
            {0.755F, {0.012F, 0.03F}, {0.225F, -0.005F}, hand, hand, 0, 0},
            {0.83F, {0.019F, 0.043F}, {0.228F, -0.003F}, hand},
            {0.9F, {0.02F, 0.024F}, {0.226F, -0.01F}, hand, forearm, 0.5F}},
           sideOf(side));
}

void addLeg(Loft& loft, int side) {
  const Index thigh = Thigh + side * toRight;
  const Index shin = thigh + 1;
  const Index foot = thigh + 2;
  const Index toe = thigh + 3;
  loft.add({Tint::Bottom}, 7,
           {{0.55F, {0.059F, 0.064F}, {0.088F, 0.005F}, thigh},
            {0.76F, {0.078F, 0.087F}, {0.088F, 0.002F}, thigh, thigh, 0, 1},
            {0.93F, {0.078F, 0.094F}, {0.08F, -0.006F}, thigh, Hips, 0.45F}},
           sideOf(side));
  // Each thigh carries its own half of a skirt, and the two overlap.
  loft.add({Tint::Bottom, Skirt}, 8,
           {{0.53F, {0.145F, 0.135F}, {0.06F, 0}, thigh, Hips, 0.12F},
            {0.94F, {0.105F, 0.106F}, {0.055F, -0.006F}, thigh, Hips, 0.7F}},
           sideOf(side));
  loft.add({Tint::Shin}, 7,
           {{0.06F, {0.034F, 0.038F}, {0.088F, -0.012F}, shin, foot, 0.4F},
            {0.37F, {0.052F, 0.059F}, {0.088F, -0.01F}, shin, shin, 0, 1},
            {0.495F, {0.051F, 0.056F}, {0.088F, 0.005F}, shin, thigh, 0.5F},
            {0.58F, {0.052F, 0.057F}, {0.088F, 0.005F}, thigh}},
           sideOf(side));
  loft.add({Tint::Shoe}, 6,
           {{-0.078F, {0, 0}, {0, -0.035F}, foot},
            {-0.06F, {0.036F, 0.043F}, {0, -0.044F}, foot},
            {0.025F, {0.042F, 0.046F}, {0, -0.047F}, foot, foot, 0, 1},
            {0.115F, {0.047F, 0.025F}, {0, -0.026F}, foot, toe, 0.5F},
            {0.175F, {0.034F, 0.018F}, {0, -0.02F}, toe, toe, 0, 0},
            {0.19F, {0, 0}, {0, -0.016F}, toe}},
           sideOf(side) * lyingAt({0.088F, 0, 0}));
}

}  // namespace

void buildMannequinBody(Loft& loft) {
  addTrunk(loft);
  addHead(loft);
  if (loft.level() == 0) {
    addFace(loft);
  }
  for (const int side : {0, 1}) {
    addArm(loft, side);
    addLeg(loft, side);
  }
}

}  // namespace throng::inline model
