#include "model/mannequin/mannequin.h"

#include "model/character/clip_maker.h"
#include "model/character/short_steps.h"
#include "model/mannequin/loft.h"
#include "model/mannequin/skeleton.h"

namespace throng {
namespace {

/// For the socket "head".
void buildHat(Loft& loft) {
  const Fabric straw{.color = {0.83F, 0.72F, 0.5F}};
  loft.add(straw, 12, {{0.122F, {0.06F, 0.07F}}, {0.118F, {0.155F, 0.17F}}});
  loft.add(straw, 12,
           {{0.118F, {0.155F, 0.17F}},
            {0.134F, {0.088F, 0.105F}},
            {0.205F, {0.078F, 0.094F}},
            {0.215F, {0, 0}}});
  loft.add({.color = {0.25F, 0.2F, 0.18F}}, 12,
           {{0.132F, {0.091F, 0.108F}}, {0.158F, {0.087F, 0.104F}}});
}

/// For a hand.
void buildBag(Loft& loft) {
  const Fabric leather{.color = {0.55F, 0.36F, 0.22F}};
  loft.add(
      leather, 8,
      {{-0.45F, {0, 0}}, {-0.445F, {0.06F, 0.17F}}, {-0.22F, {0.04F, 0.155F}}, {-0.21F, {0, 0}}});
  for (const float end : {-0.08F, 0.08F}) {
    loft.add(leather, 4, {{-0.22F, {0.008F, 0.008F}, {0, end}}, {-0.09F, {0.008F, 0.008F}}});
  }
}

/// Furled, for a hand.
void buildUmbrella(Loft& loft) {
  loft.add({.color = Vec3(0.25F)}, 4, {{-0.76F, {0.005F, 0.005F}}, {-0.04F, {0.011F, 0.011F}}});
  loft.add({.color = {0.2F, 0.3F, 0.5F}}, 6,
           {{-0.7F, {0.008F, 0.008F}}, {-0.26F, {0.038F, 0.038F}}, {-0.2F, {0.012F, 0.012F}}});
}

Actor makeMannequin() {
  Actor actor{.rig = {.bones = mannequinBones()}, .skin = loftSkin(buildMannequinBody)};
  actor.rig.height = boundsOf(actor.skin->levels[0]).high.y;
  for (const auto& recordings : {mannequinGaits(), mannequinGestures()}) {
    for (const Recording& recording : recordings) {
      addClip(actor.rig, makeClip(actor.rig.bones, recording));
    }
  }
  addUsualNames(actor.rig);
  addShortSteps(actor.rig);
  return actor;
}

}  // namespace

const ActorPtr& mannequin() {
  static const ActorPtr actor = std::make_shared<Actor>(makeMannequin());
  return actor;
}

SkinPtr builtInProp(std::string_view name) {
  static const std::map<std::string_view, SkinPtr> props = {{"hat", loftSkin(buildHat)},
                                                            {"bag", loftSkin(buildBag)},
                                                            {"umbrella", loftSkin(buildUmbrella)}};
  const auto found = props.find(name);
  return found != props.end() ? found->second : nullptr;
}

}  // namespace throng
