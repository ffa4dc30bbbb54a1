#include "model/mannequin/mannequin.h"

#include "model/character/clip_maker.h"
#include "model/character/short_steps.h"
#include "model/mannequin/loft.h"
#include "model/mannequin/skeleton.h"

namespace throng::inline model {
namespace {

ImportedCharacter makeImportedCharacter() {
  ImportedCharacter imported{.bones = mannequinBones(), .hasSkeleton = true};
  for (const auto& more : {mannequinGaits(), mannequinGestures(), mannequinTransitions(),
                           mannequinHolds(), mannequinEncounters()}) {
    imported.recordings.insert(imported.recordings.end(), more.begin(), more.end());
  }
  return imported;
}

CharacterAsset makeMannequin() {
  CharacterAsset asset{.rig = {.bones = mannequinBones()}, .skin = loftSkin(buildMannequinBody)};
  asset.rig.height = boundsOf(asset.skin->levels[0]).high.y;
  for (const SampledMotion& recording : importedMannequin()->recordings) {
    addClip(asset.rig, makeClip(asset.rig.bones, recording));
  }
  addDefaultAliases(asset.rig);
  addShortSteps(asset.rig);
  return asset;
}

void buildSpeck(Loft& loft) {
  loft.add({Tint::Bottom}, 3, {{0, {0.14F, 0.14F}}, {0.9F, {0.24F, 0.22F}}});
  loft.add({Tint::Top}, 3, {{0.9F, {0.26F, 0.22F}}, {1.42F, {0.32F, 0.24F}}, {1.52F, {0, 0}}});
  loft.add({Tint::Hair}, 3, {{1.5F, {0.16F, 0.16F}}, {1.8F, {0, 0}}});
}

}  // namespace

const CharacterAssetPtr& mannequin() {
  static const CharacterAssetPtr asset = std::make_shared<CharacterAsset>(makeMannequin());
  return asset;
}

const SkinPtr& mannequinFarLod() {
  static const SkinPtr skin = loftSkin(buildSpeck);
  return skin;
}

const ImportedCharacterPtr& importedMannequin() {
  static const ImportedCharacterPtr imported =
      std::make_shared<ImportedCharacter>(makeImportedCharacter());
  return imported;
}

}  // namespace throng::inline model
