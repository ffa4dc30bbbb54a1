#include "simcore/pack/casting.h"

#include "simcore/anim/mask.h"
#include "simcore/anim/pose_database.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Those that the rig lacks are left out.
std::vector<Index> clipsNamed(const Rig& rig, const std::vector<std::string>& names) {
  std::vector<Index> clips;
  for (const std::string& name : names) {
    if (const Index clip = rig.findClip(name); clip != noIndex) {
      clips.push_back(clip);
    }
  }
  return clips;
}

/// The captures that are kept whole, such as turns and starts.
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

Motions motionsOf(const Repertoire& repertoire, const LocomotionStyle& style,
                  const std::vector<Index>& uncut) {
  const Rig& rig = *repertoire.rig;
  Motions motions{.hasStates = style.mode == LocomotionStyle::Mode::StateMachine};
  // The speed blend can play only loops.
  std::vector<Index> clips;
  for (const Index clip : clipsNamed(rig, style.motions)) {
    std::vector<Index>& loops = rig.clips[clip].travels() ? motions.moving : motions.standing;
    (std::ranges::count(uncut, clip) > 0 ? clips : loops).push_back(clip);
  }
  std::ranges::stable_sort(motions.moving, {}, [&](Index clip) { return rig.clips[clip].speed(); });
  if (style.mode == LocomotionStyle::Mode::MotionMatching) {
    for (const auto* more : {motions.standing.empty() ? &repertoire.idles : &motions.standing,
                             motions.moving.empty() ? &repertoire.walks : &motions.moving,
                             motions.moving.empty() ? &repertoire.runs : &motions.moving}) {
      clips.insert(clips.end(), more->begin(), more->end());
    }
    motions.database = PoseDatabase::build(rig, repertoire.physique, clips);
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

void bindGraph(Repertoire& repertoire, const AnimGraph& graph, const Pack& pack) {
  repertoire.graph = &graph;
  repertoire.locomotion = findById(pack.behaviors, graph.locomotion.id);
  for (const GraphLayer& layer : graph.layers) {
    const bool keepsStep =
        !layer.syncGroup.empty() && layer.syncGroup == repertoire.appearance->moveSyncGroupName;
    repertoire.layers.push_back(
        {repertoire.rig->findClip(layer.clip), graph.findParameter(layer.parameter), keepsStep});
  }
  for (const GraphOverlay& overlay : graph.overlays) {
    repertoire.overlayConditions.emplace_back(overlay.when, graph);
  }
}

Repertoire repertoireOf(const Archetype& archetype, const Pack& pack) {
  const Rig& rig = pack.rigs->of(archetype.character.index);
  Repertoire repertoire{.rig = &rig,
                        .appearance = &archetype,
                        .idles = clipsNamed(rig, archetype.idleAnimNames),
                        .walks = clipsNamed(rig, archetype.walkAnimNames),
                        .runs = clipsNamed(rig, archetype.runAnimNames),
                        .panics = clipsNamed(rig, archetype.panicAnimNames),
                        .physique = Physique(rig.bones)};
  const std::vector<Index> uncut = uncutClipsOf(archetype, pack);
  for (const Behavior& behavior : pack.behaviors) {
    repertoire.motions.push_back(motionsOf(repertoire, behavior, uncut));
  }
  for (const PoseOverlay& overlay : pack.overlays) {
    repertoire.overlays.push_back(bindingOf(overlay, rig));
  }
  for (const AnimMask& mask : pack.masks) {
    repertoire.masks.push_back(weightsOf(mask, rig));
  }
  if (archetype.useAnimGraph && archetype.animGraph.index != noIndex) {
    bindGraph(repertoire, pack.graphs[archetype.animGraph.index], pack);
  }
  if (std::ranges::any_of(repertoire.motions, &Motions::hasStates)) {
    repertoire.machine.emplace(
        repertoire.graph != nullptr ? *repertoire.graph : StateMachine::builtIn(), rig);
  }
  return repertoire;
}

}  // namespace

Status castArchetypes(Pack& pack) {
  if (pack.rigs->all().size() != pack.characters.size() + 1) {
    return Error{"the pack is damaged: its rigs are not those of its characters"};
  }
  for (const AnimGraph& graph : pack.graphs) {
    if (std::max(graph.layers.size(), graph.parameters.size()) > AnimGraph::capacity) {
      return Error{inQuotes(graph.id) + " has too many layers or parameters"};
    }
  }
  for (const Archetype& archetype : pack.archetypes) {
    pack.repertoires.push_back(repertoireOf(archetype, pack));
  }
  return {};
}

}  // namespace throng
