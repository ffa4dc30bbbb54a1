#include "simcore/pack/casting.h"

#include "simcore/anim/mask.h"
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

Motions motionsOf(const Rig& rig, const LocomotionStyle& style) {
  Motions motions;
  for (const Index clip : clipsNamed(rig, style.motions)) {
    (rig.clips[clip].speed() > 0.1F ? motions.moving : motions.standing).push_back(clip);
  }
  std::ranges::stable_sort(motions.moving, {}, [&](Index clip) { return rig.clips[clip].speed(); });
  return motions;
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
}

Repertoire repertoireOf(const Archetype& archetype, const Pack& pack) {
  const Rig& rig = pack.rigs->of(archetype.character.index);
  Repertoire repertoire{.rig = &rig,
                        .appearance = &archetype,
                        .idles = clipsNamed(rig, archetype.idleAnimNames),
                        .walks = clipsNamed(rig, archetype.walkAnimNames),
                        .runs = clipsNamed(rig, archetype.runAnimNames),
                        .panics = clipsNamed(rig, archetype.panicAnimNames)};
  for (const Behavior& behavior : pack.behaviors) {
    repertoire.motions.push_back(motionsOf(rig, behavior));
  }
  for (const AnimMask& mask : pack.masks) {
    repertoire.masks.push_back(weightsOf(mask, rig));
  }
  if (archetype.useAnimGraph && archetype.animGraph.index != noIndex) {
    bindGraph(repertoire, pack.graphs[archetype.animGraph.index], pack);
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
