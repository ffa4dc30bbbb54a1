#include "model/mannequin/mannequin.h"

#include "model/character/clip_maker.h"
#include "model/character/default_sockets.h"
#include "model/character/footsteps.h"
#include "model/character/reshaping.h"
#include "model/character/short_steps.h"
#include "model/mannequin/body.h"
#include "model/mannequin/skeleton.h"
#include "simcore/anim/built_in_people.h"

namespace throng::inline model {
namespace {

bool isSidestep(const std::string& clip) {
  return clip == "walkBack" || clip.starts_with("step");
}

/// Returns the name of the clip that one of the mannequin's is a variant of, or an empty string.
std::string originalNameOf(const std::string& clip) {
  for (const char* original : {"walk", "idle", "listen"}) {
    if (clip.starts_with(original) && clip != original) {
      return original;
    }
  }
  return isSidestep(clip) ? "walk" : "";
}

BodyShape shapeOf(const std::string& build) {
  static const std::map<std::string, BodyShape> shapes = {
      {"man", {1.07F, 1.04F, 0.98F, 1.08F, 1.08F}},
      {"slimMan", {0.96F, 0.92F, 0.92F, 0.92F, 1}},
      {"heavyMan", {1.14F, 1.25F, 1.12F, 1.22F, 1.16F, 0, 0.075F}},
      {"woman", {0.87F, 0.82F, 1.04F, 0.83F, 0.86F, 0.03F}},
      {"heavyWoman", {1, 1.08F, 1.2F, 1.08F, 0.97F, 0.04F, 0.025F}},
      {"child", {0.95F, 1, 0.97F, 1, 0.92F}},
      {"oldMan", {0.97F, 1.06F, 0.99F, 0.92F, 1, 0, 0.04F}},
      {"oldWoman", {0.92F, 1.02F, 1.09F, 0.9F, 0.9F, 0.025F, 0.02F}},
  };
  return shapes.at(build);
}

SkinPtr skinOf(const BodyShape& shape) {
  return loftSkin([&](Loft& loft) { addBody(loft, shape); });
}

ImportedCharacter makeImportedCharacter() {
  ImportedCharacter imported{.bones = mannequinBones(), .hasSkeleton = true, .isBuiltIn = true};
  for (const auto& more :
       {mannequinGaits(), mannequinIdles(), mannequinGestures(), mannequinFalls(),
        mannequinTransitions(), mannequinHolds(), mannequinEncounters()}) {
    imported.recordings.insert(imported.recordings.end(), more.begin(), more.end());
  }
  return imported;
}

CharacterAsset makeMannequin() {
  CharacterAsset asset{.rig = {.bones = mannequinBones()}, .skin = skinOf({})};
  Rig& rig = asset.rig;
  rig.height = boundsOf(asset.skin->levels[0]).high.y;
  std::set<std::string> names;
  for (const SampledMotion& recording : importedMannequin()->recordings) {
    addClip(rig, makeClip(rig.bones, recording));
    names.insert(recording.name);
  }
  linkVariants(rig, names);
  rig.sockets.push_back({"head", joint::Head, {.position = rig.bones[joint::Head].position}});
  addDefaultSockets(rig, *asset.skin);
  markFootsteps(rig);
  addShortSteps(rig);
  for (const BuiltInBuild& kind : builtInBuilds()) {
    asset.pieces.push_back({{.build = static_cast<Index>(asset.builds.size())},
                            reshaped(skinOf(shapeOf(kind.build.name)), rig.bones, kind.build)});
    asset.builds.push_back(kind.build.name);
  }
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

bool isWorthLending(const std::string& clip, const std::set<std::string>& lent) {
  const std::string original = originalNameOf(clip);
  if (clip.ends_with("Brisk") || clip.ends_with("Slow")) {
    return (clip == "walkBrisk" || clip == "walkSlow") && lent.contains("walk");
  }
  // A build can name the other walks, and the idle of the old.
  return original.empty() || original == "walk" || clip == "idleOld" || lent.contains(original);
}

void linkVariants(Rig& rig, const std::set<std::string>& lent) {
  for (const std::string& name : lent) {
    const Index clip = rig.findClip(name);
    if (const std::string original = originalNameOf(name);
        lent.contains(original) || isSidestep(name)) {
      rig.clips[clip].original = rig.findClip(original);
    }
    const auto variant = [&](const char* suffix) {
      return lent.contains(name + suffix) ? rig.findClip(name + suffix) : noIndex;
    };
    rig.clips[clip].longSteps = variant("Brisk");
    rig.clips[clip].slowSteps = variant("Slow");
  }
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
