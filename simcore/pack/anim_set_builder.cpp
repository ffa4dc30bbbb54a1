#include "simcore/pack/anim_set_builder.h"

#include "simcore/anim/fitting.h"
#include "simcore/anim/mask.h"
#include "simcore/anim/pose_database.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Returns the indices of the named clips, leaving out any that the rig lacks.
std::vector<Index> clipsNamed(const Rig& rig, const std::vector<std::string>& names) {
  std::vector<Index> clips;
  for (const std::string& name : names) {
    if (const Index clip = rig.findClip(name); clip != noIndex) {
      clips.push_back(clip);
    }
  }
  return clips;
}

/// Returns the motion captures that are not cut to a loop, such as turns and starts.
std::vector<Index> uncutClipsOf(const Archetype& archetype, const Pack& pack) {
  std::vector<std::string> names;
  if (archetype.character.index != noIndex) {
    for (const ClipSource& clip : pack.characters[archetype.character.index].clips) {
      if (!clip.cutToLoop) {
        names.push_back(clip.name);
      }
    }
  }
  return clipsNamed(pack.rigs->of(archetype.character.index), names);
}

LocomotionClips motionsOf(const AnimSet& animSet, const LocomotionStyle& style,
                          const std::vector<Index>& uncut) {
  const Rig& rig = *animSet.rig;
  LocomotionClips motions{.hasStates = style.mode == LocomotionStyle::Mode::StateMachine};
  // The speed blend can play only loops.
  std::vector<Index> clips;
  for (const Index clip : clipsNamed(rig, style.motions)) {
    std::vector<Index>& loops = rig.clips[clip].travels() ? motions.moving : motions.standing;
    (std::ranges::count(uncut, clip) > 0 ? clips : loops).push_back(clip);
  }
  std::ranges::stable_sort(motions.moving, {}, [&](Index clip) { return rig.clips[clip].speed(); });
  if (style.mode == LocomotionStyle::Mode::MotionMatching) {
    for (const auto* more : {motions.standing.empty() ? &animSet.idles : &motions.standing,
                             motions.moving.empty() ? &animSet.walks : &motions.moving,
                             motions.moving.empty() ? &animSet.runs : &motions.moving}) {
      clips.insert(clips.end(), more->begin(), more->end());
    }
    motions.database = PoseDatabase::build(rig, animSet.humanoid, clips);
  }
  return motions;
}

void bindGraph(AnimSet& animSet, const AnimGraph& graph, const Pack& pack) {
  animSet.graph = &graph;
  animSet.locomotion = findBehavior(pack, graph.locomotion.id);
  for (const GraphLayer& layer : graph.layers) {
    const bool keepsStep =
        !layer.syncGroup.empty() && layer.syncGroup == animSet.appearance->moveSyncGroupName;
    animSet.layers.push_back(
        {animSet.rig->findClip(layer.clip), graph.findParameter(layer.parameter), keepsStep});
  }
  for (const GraphOverlay& overlay : graph.overlays) {
    animSet.overlayConditions.emplace_back(overlay.when, graph);
  }
}

/// A build names its own walk and idle. Any other clip that stays in place is drawn from itself and
/// those of its variants that no build names.
void bindPersonalClips(AnimSet& animSet) {
  const Rig& rig = *animSet.rig;
  const std::span<const Build> builds = animSet.wardrobe.builds();
  const auto choicesFor = [&](Index clip) -> std::vector<std::vector<Index>>& {
    animSet.personalClips.resize(rig.clips.size());
    animSet.personalClips[clip].resize(std::max<std::size_t>(builds.size(), 1), {clip});
    return animSet.personalClips[clip];
  };
  for (Index index = 0; index < std::ssize(rig.clips); ++index) {
    const Clip& clip = rig.clips[index];
    const auto namesIt = [&](const BuiltInBuild& kind) { return kind.build.idle == clip.name; };
    if (clip.original != noIndex && !clip.travels() &&
        std::ranges::none_of(builtInBuilds(), namesIt)) {
      for (std::vector<Index>& choices : choicesFor(clip.original)) {
        choices.push_back(index);
      }
    }
  }
  for (std::size_t build = 0; build < builds.size(); ++build) {
    for (const auto& [usual, own] :
         {std::pair(rig.findClip("walk"), rig.findClip(builds[build].walk)),
          std::pair(rig.findClip("idle"), rig.findClip(builds[build].idle))}) {
      // A built-in variant does not replace a clip that the level has put in its original's place.
      if (usual != noIndex && own != noIndex &&
          (!animSet.wardrobe.hasBuiltInBuilds() || rig.clips[own].original == usual)) {
        choicesFor(usual)[build] = {own};
      }
    }
  }
}

void bindMasks(AnimSet& animSet, const Pack& pack) {
  const Rig& rig = *animSet.rig;
  for (const AnimMask& mask : pack.masks) {
    animSet.masks.push_back(weightsOf(mask, rig));
    auto& moved = animSet.movedMasks.emplace_back();
    for (Index bone = 0; bone < std::ssize(rig.bones) && !mask.blendTargets.empty(); ++bone) {
      moved.push_back(weightsOf(mask, rig, bone));
    }
  }
}

void bindExtraClips(AnimSet& animSet) {
  const Rig& rig = *animSet.rig;
  const Sidesteps steps = {rig.findClip("walkBack"), rig.findClip("stepLeft"),
                           rig.findClip("stepRight")};
  if (std::ranges::all_of(
          steps, [&](Index clip) { return clip != noIndex && rig.clips[clip].travels(); })) {
    animSet.sidesteps = steps;
  }
  const auto isBuiltInIdle = [&](Index idle) {
    return idle == rig.findClip("idle") && std::ranges::count(rig.clips, idle, &Clip::original) > 0;
  };
  if (std::ranges::all_of(animSet.idles, isBuiltInIdle)) {
    animSet.idleBreaks.emplace(StateMachine::idleBreaks(), rig);
  }
  animSet.hasMarkers = std::ranges::any_of(rig.clips, [](const Clip& clip) {
    return !std::ranges::all_of(clip.markers, &ClipMarker::isFootstep);
  });
}

AnimSet animSetOf(const Archetype& archetype, const Pack& pack) {
  const Rig& rig = pack.rigs->of(archetype.character.index);
  AnimSet animSet{.rig = &rig,
                  .appearance = &archetype,
                  .idles = clipsNamed(rig, archetype.idleAnimNames),
                  .walks = clipsNamed(rig, archetype.walkAnimNames),
                  .runs = clipsNamed(rig, archetype.runAnimNames),
                  .panics = clipsNamed(rig, archetype.panicAnimNames),
                  .humanoid = HumanoidMap(rig.bones),
                  .wardrobe = archetype.character.index != noIndex
                                  ? Wardrobe(archetype, pack.characters[archetype.character.index])
                                  : Wardrobe(archetype)};
  bindPersonalClips(animSet);
  bindExtraClips(animSet);
  const std::vector<Index> uncut = uncutClipsOf(archetype, pack);
  for (const Behavior* behavior : pack.behaviors) {
    const LocomotionStyle* style = behavior->locomotion();
    animSet.motions.push_back(style != nullptr ? motionsOf(animSet, *style, uncut)
                                               : LocomotionClips());
  }
  for (const PoseOverlay& overlay : pack.overlays) {
    animSet.overlays.push_back(bindingOf(overlay, rig));
  }
  fitProps(animSet);
  bindMasks(animSet, pack);
  if (archetype.useAnimGraph && archetype.animGraph.index != noIndex) {
    bindGraph(animSet, pack.graphs[archetype.animGraph.index], pack);
  }
  if (std::ranges::any_of(animSet.motions, &LocomotionClips::hasStates)) {
    animSet.machine.emplace(animSet.graph != nullptr ? *animSet.graph : StateMachine::builtIn(),
                            rig);
  }
  return animSet;
}

}  // namespace

void allowForLength(Archetype& archetype, const Pack& pack) {
  constexpr float widestRadius = 1;
  const bool hasRig = archetype.character.index + 1 < std::ssize(pack.rigs->all());
  const float measured =
      hasRig ? pack.rigs->of(archetype.character.index).length * archetype.meshMaxScale3D.z : 0;
  const float length = archetype.bodyLength >= 0 ? archetype.bodyLength : measured;
  archetype.addedForLength =
      std::max(0.0F, std::min(0.45F * length, widestRadius) - archetype.avoidOtherRadius);
  archetype.avoidOtherRadius += archetype.addedForLength;
}

Status buildAnimSets(Pack& pack) {
  if (pack.rigs->all().size() != pack.characters.size() + 1) {
    return Error{"the pack is damaged: its rigs are not those of its characters"};
  }
  for (const AnimGraph& graph : pack.graphs) {
    if (std::max(graph.layers.size(), graph.parameters.size()) > AnimGraph::capacity) {
      return Error{inQuotes(graph.id) + " has too many layers or parameters"};
    }
  }
  for (const Archetype& archetype : pack.archetypes) {
    pack.animSets.push_back(animSetOf(archetype, pack));
  }
  return {};
}

}  // namespace throng
