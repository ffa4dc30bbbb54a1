#include "model/mannequin/body.h"

#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

using namespace joint;

void addTrunk(Loft& loft, const BodyShape& shape) {
  const float hips = shape.hips;
  const float belly = shape.belly;
  const float bust = shape.bust;
  loft.add({Tint::Bottom}, 10,
           {{0.8F, {0.04F, 0.05F}, {0, 0}, Hips},
            {0.885F, Vec2(0.158F, 0.108F) * hips, {0, -0.012F}, Hips},
            {0.99F, Vec2(0.135F, 0.09F) * std::min(hips, shape.waist), {0, -0.005F}, Hips}});
  loft.add({Tint::Top}, 12,
           {{0.945F,
             Vec2(0.163F, 0.114F) * hips + Vec2(0, 0.3F * belly),
             {0, -0.008F + 0.3F * belly},
             Hips},
            {1.06F,
             Vec2(0.146F, 0.102F) * shape.waist + Vec2(0, belly / 2),
             {0, belly / 2},
             Spine,
             Hips,
             0.2F,
             1},
            {1.19F,
             Vec2(0.15F, 0.106F) * (shape.waist + shape.chest) / 2.0F + Vec2(0, belly / 4),
             {0, 0.003F + belly / 4},
             Ribs,
             Spine,
             0.2F,
             0},
            {1.245F,
             Vec2(0.156F, 0.112F) * shape.chest + Vec2(0, 0.42F * bust + belly / 8),
             {0, 0.004F + 0.42F * bust + belly / 8},
             Ribs,
             Chest,
             0.4F,
             0},
            {1.295F,
             Vec2(0.16F, 0.113F) * shape.chest + Vec2(0, bust / 2),
             {0, 0.004F + bust / 2},
             Chest,
             Ribs,
             0.3F,
             1},
            {1.365F,
             Vec2(0.163F, 0.102F) * shape.chest + Vec2(0, bust / 5),
             {0, bust / 5 - 0.006F},
             Chest,
             Chest,
             0,
             0},
            {1.425F, {0.165F, 0.074F * shape.chest}, {0, -0.014F}, Collar, Chest, 0.5F, 2, true},
            {1.488F, Vec2(0.058F, 0.056F) * shape.jaw, {0, -0.02F}, Chest}});
}

/// The thighs carry a skirt between them, and are not drawn under it.
void addSkirt(Loft& loft, const BodyShape& shape) {
  loft.add({Tint::Bottom, Skirt}, 12,
           {{0.6F, {0.02F, 0.02F}, {0, 0}, Thigh, Hips, 0.04F, 1, true},
            {0.535F, Vec2(0.195F, 0.125F) * shape.hips, {0, 0}, Thigh, Hips, 0.04F, 2, true},
            {0.74F, Vec2(0.186F, 0.124F) * shape.hips, {0, -0.006F}, Thigh, Hips, 0.15F, 0, true},
            {0.89F, Vec2(0.168F, 0.118F) * shape.hips, {0, -0.012F}, Thigh, Hips, 0.8F, 1, true},
            {0.97F, Vec2(0.148F, 0.102F) * shape.hips, {0, -0.008F}, Hips}});
}

/// The palm faces the body, and the fingers curl toward it.
void addHand(Loft& loft, int side) {
  const Index hand = Hand + side * toRight;
  const bool hasFingers = loft.level() == 0;
  loft.add({Tint::Skin}, 6,
           {{hasFingers ? 0.785F : 0.735F, {0, 0}, {0.222F, -0.003F}, hand},
            {0.797F, {0.013F, 0.039F}, {0.229F, -0.003F}, hand, hand, 0, 0},
            {0.835F, {0.016F, 0.038F}, {0.228F, -0.004F}, hand},
            {0.9F, {0.018F, 0.023F}, {0.226F, -0.01F}, hand, hand - 1, 0.5F}},
           sideOf(side));
  if (!hasFingers) {
    return;
  }
  constexpr std::array lengths = {0.062F, 0.076F, 0.082F, 0.075F};
  for (std::size_t finger = 0; finger < lengths.size(); ++finger) {
    const float z = -0.03F + 0.018F * static_cast<float>(finger);
    loft.add({Tint::Skin}, 4,
             {{0.8F - lengths[finger], {0.002F, 0.004F}, {0.208F, z}, hand},
              {0.8F - 0.55F * lengths[finger], {0.009F, 0.0095F}, {0.225F, z}, hand},
              {0.805F, {0.011F, 0.011F}, {0.229F, z}, hand}},
             sideOf(side));
  }
  loft.add({Tint::Skin}, 4,
           {{0.778F, {0.004F, 0.004F}, {0.206F, 0.043F}, hand},
            {0.815F, {0.011F, 0.011F}, {0.212F, 0.038F}, hand},
            {0.87F, {0.014F, 0.016F}, {0.222F, 0.008F}, hand}},
           sideOf(side));
}

void addArm(Loft& loft, const BodyShape& shape, int side) {
  const Index arm = Arm + side * toRight;
  const Index forearm = arm + 1;
  const float thick = shape.limbs;
  loft.add({Tint::Top}, 8,
           {{1.23F, Vec2(0.043F, 0.048F) * thick, {0.2F, -0.013F}, arm},
            {1.375F, Vec2(0.047F, 0.054F) * thick, {0.18F, -0.01F}, arm, arm, 0, 1},
            {1.415F, Vec2(0.046F, 0.052F) * thick, {0.163F, -0.011F}, arm, arm - 1, 0.35F},
            {1.452F, {0, 0}, {0.115F, -0.012F}, arm - 1}},
           sideOf(side));
  loft.add({Tint::Forearm}, 6,
           {{0.89F, {0.022F, 0.027F}, {0.226F, -0.01F}, forearm},
            {1.07F, Vec2(0.035F, 0.039F) * thick, {0.216F, -0.013F}, forearm, forearm, 0, 0},
            {1.13F, Vec2(0.033F, 0.036F) * thick, {0.212F, -0.015F}, forearm, arm, 0.5F},
            {1.25F, Vec2(0.037F, 0.042F) * thick, {0.198F, -0.013F}, arm}},
           sideOf(side));
  addHand(loft, side);
}

void addLeg(Loft& loft, const BodyShape& shape, int side) {
  const Index thigh = Thigh + side * toRight;
  const Index shin = thigh + 1;
  const Index foot = thigh + 2;
  const Index toe = thigh + 3;
  const float thick = (shape.limbs + shape.hips) / 2;
  loft.add({Tint::Bottom, Trousers}, 7,
           {{0.55F, Vec2(0.055F, 0.06F) * thick, {0.088F, 0.005F}, thigh},
            {0.76F, Vec2(0.076F, 0.085F) * thick, {0.088F, 0.002F}, thigh, thigh, 0, 1},
            {0.93F,
             Vec2(0.074F, 0.09F) * shape.hips,
             {0.078F * shape.hips, -0.008F},
             thigh,
             Hips,
             0.45F}},
           sideOf(side));
  loft.add({Tint::Shin}, 7,
           {{0.06F, {0.032F, 0.037F}, {0.088F, -0.012F}, shin, foot, 0.4F},
            {0.17F, Vec2(0.035F, 0.039F) * thick, {0.088F, -0.012F}, shin, shin, 0, 0},
            {0.37F, Vec2(0.051F, 0.058F) * thick, {0.088F, -0.012F}, shin, shin, 0, 1},
            {0.495F, Vec2(0.048F, 0.053F) * thick, {0.088F, 0.005F}, shin, thigh, 0.5F},
            {0.585F, Vec2(0.05F, 0.054F) * thick, {0.088F, 0.005F}, thigh}},
           sideOf(side));
  // A shoe's slices are stacked along +Z, so their depth runs downward.
  loft.add({Tint::Shoe}, 6,
           {{-0.078F, {0, 0}, {0, -0.035F}, foot},
            {-0.06F, {0.034F, 0.043F}, {0, -0.044F}, foot},
            {0.025F, {0.04F, 0.046F}, {0, -0.047F}, foot, foot, 0, 1},
            {0.115F, {0.045F, 0.025F}, {0, -0.026F}, foot, toe, 0.5F},
            {0.175F, {0.032F, 0.018F}, {0, -0.02F}, toe, toe, 0, 0},
            {0.19F, {0, 0}, {0, -0.016F}, toe}},
           sideOf(side) * transformOf({0.088F, 0, 0}, {90, 0, 0}));
}

}  // namespace

glm::mat4 sideOf(int side) {
  glm::mat4 mirror(1);
  mirror[0].x = sideSigns[side];
  return mirror;
}

void addBody(Loft& loft, const BodyShape& shape) {
  addTrunk(loft, shape);
  addSkirt(loft, shape);
  addHead(loft, shape);
  for (const int side : {0, 1}) {
    addArm(loft, shape, side);
    addLeg(loft, shape, side);
  }
}

}  // namespace throng::inline model
