#include "model/mannequin/mannequin.h"

#include "model/character/clip_maker.h"
#include "model/character/short_steps.h"
#include "model/mannequin/loft.h"
#include "model/mannequin/skeleton.h"

namespace throng {
namespace {

Puppet makePuppet() {
  Puppet puppet{.bones = mannequinBones(), .hasSkeleton = true};
  for (const auto& more :
       {mannequinGaits(), mannequinGestures(), mannequinTransitions(), mannequinHolds()}) {
    puppet.recordings.insert(puppet.recordings.end(), more.begin(), more.end());
  }
  return puppet;
}

Actor makeMannequin() {
  Actor actor{.rig = {.bones = mannequinBones()}, .skin = loftSkin(buildMannequinBody)};
  actor.rig.height = boundsOf(actor.skin->levels[0]).high.y;
  for (const Recording& recording : mannequinPuppet()->recordings) {
    addClip(actor.rig, makeClip(actor.rig.bones, recording));
  }
  addUsualNames(actor.rig);
  addShortSteps(actor.rig);
  return actor;
}

void buildSpeck(Loft& loft) {
  loft.add({Tint::Bottom}, 3, {{0, {0.14F, 0.14F}}, {0.9F, {0.24F, 0.22F}}});
  loft.add({Tint::Top}, 3, {{0.9F, {0.26F, 0.22F}}, {1.42F, {0.32F, 0.24F}}, {1.52F, {0, 0}}});
  loft.add({Tint::Hair}, 3, {{1.5F, {0.16F, 0.16F}}, {1.8F, {0, 0}}});
}

}  // namespace

const ActorPtr& mannequin() {
  static const ActorPtr actor = std::make_shared<Actor>(makeMannequin());
  return actor;
}

const SkinPtr& mannequinSpeck() {
  static const SkinPtr skin = loftSkin(buildSpeck);
  return skin;
}

const PuppetPtr& mannequinPuppet() {
  static const PuppetPtr puppet = std::make_shared<Puppet>(makePuppet());
  return puppet;
}

}  // namespace throng
