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

}  // namespace

const ActorPtr& mannequin() {
  static const ActorPtr actor = std::make_shared<Actor>(makeMannequin());
  return actor;
}

const PuppetPtr& mannequinPuppet() {
  static const PuppetPtr puppet = std::make_shared<Puppet>(makePuppet());
  return puppet;
}

}  // namespace throng
