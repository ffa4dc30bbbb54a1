#include "simcore/pack/anim_set_builder.h"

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

OverlayBinding bindingOf(const PoseOverlay& overlay, const Rig& rig) {
  using Region = RegionCurve::Region;
  constexpr std::array regionsOfParts = {Region::Pelvis,    Region::Spine,    Region::Head,
                                         Region::LeftArm,   Region::RightArm, Region::LeftHand,
                                         Region::RightHand, Region::Legs,     Region::Legs};
  OverlayBinding binding{rig.findClip(overlay.pose), rig.findClip(overlay.basePose),
                         rig.findClip(overlay.aimSweep), rig.findSocket(overlay.gripSocket)};
  std::ranges::transform(regionsOfParts, binding.curves.begin(), [&](Region region) {
    const auto found = std::ranges::find(overlay.curves, region, &RegionCurve::region);
    return found != overlay.curves.end() ? *found : RegionCurve{.weight = 0};
  });
  return binding;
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

AnimSet animSetOf(const Archetype& archetype, const Pack& pack) {
  const Rig& rig = pack.rigs->of(archetype.character.index);
  AnimSet animSet{.rig = &rig,
                  .appearance = &archetype,
                  .idles = clipsNamed(rig, archetype.idleAnimNames),
                  .walks = clipsNamed(rig, archetype.walkAnimNames),
                  .runs = clipsNamed(rig, archetype.runAnimNames),
                  .panics = clipsNamed(rig, archetype.panicAnimNames),
                  .humanoid = HumanoidMap(rig.bones)};
  const std::vector<Index> uncut = uncutClipsOf(archetype, pack);
  for (const Behavior* behavior : pack.behaviors) {
    const LocomotionStyle* style = behavior->locomotion();
    animSet.motions.push_back(style != nullptr ? motionsOf(animSet, *style, uncut)
                                               : LocomotionClips());
  }
  for (const PoseOverlay& overlay : pack.overlays) {
    animSet.overlays.push_back(bindingOf(overlay, rig));
  }
  for (const AnimMask& mask : pack.masks) {
    animSet.masks.push_back(weightsOf(mask, rig));
  }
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
