#include "model/analysis/detectors.h"
#include "model/analysis/sentences.h"
#include "simcore/anim/agent_mix.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

// Metres.
constexpr float clearSight = 20;
constexpr float twinsWithin = 5;
constexpr float inStepWithin = 3;
/// Two or three fall into step by chance.
constexpr std::size_t fewestInStep = 4;

/// Someone whom a player can see well.
struct Watched {
  AgentView view;
  std::uint64_t signature;
  const Rig* rig;
  ClipTime clip;  ///< The one that shows most.
};

ClipTime mostShownClipOf(const Mix& mix) {
  ClipTime most;
  for (const Layer& layer : mix.layers()) {
    ClipTime own = std::ranges::max(layer.clips, {}, &ClipTime::weight);
    own.weight *= mix.shareOf(layer);
    most = own.weight >= most.weight ? own : most;
  }
  return most;
}

std::vector<Watched> watchedAmong(const World& world, std::span<const AgentPlace> agents) {
  const Pack& pack = world.pack();
  std::vector<Watched> watched;
  for (const AgentPlace& agent : agents) {
    const Vec3 head = agent.position + Vec3(0, headHeight, 0);
    if (std::ranges::any_of(world.players(), [&](const PlayerState& player) {
          return glm::distance(player.position, agent.position) < clearSight &&
                 player.hasInView(head - Vec3(0, headHeight, 0)) &&
                 !pack.collisionMesh->blocks(player.eye(), head);
        })) {
      const AgentView view = *world.viewAgent(agent.handle);
      const AnimSet& animSet = pack.animSets[agent.archetype];
      watched.push_back({view, signatureOf(animSet, view.look), animSet.rig,
                         mostShownClipOf(mixOf(pack.animAssets, view))});
    }
  }
  return watched;
}

bool areInStep(const Watched& one, const Watched& other) {
  if (one.rig != other.rig || one.clip.clip != other.clip.clip || one.clip.clip == noIndex) {
    return false;
  }
  const bool hasSameRate =
      !one.rig->clips[one.clip.clip].travels() ||
      std::abs(one.view.locomotionState.cadence - other.view.locomotionState.cadence) < 0.015F;
  return hasSameRate && std::abs(one.clip.time - other.clip.time) < 0.03F;
}

}  // namespace

void Detectors::findByEye(std::span<const AgentPlace> agents) {
  const std::vector<Watched> watched = watchedAmong(world_, agents);
  for (const Watched& one : watched) {
    const AgentView& view = one.view;
    const Archetype& archetype = pack_.archetypes[view.archetype];
    std::vector<std::uint32_t> inStep = {view.number};
    for (const Watched& other : watched) {
      const float distance = glm::distance(view.position, other.view.position);
      if (&other == &one || distance >= twinsWithin) {
        continue;
      }
      const auto both = [&] {
        return "People " + std::to_string(view.number) + " and " +
               std::to_string(other.view.number);
      };
      if (one.rig == other.rig && one.signature == other.signature) {
        raise(Finding::Kind::Twins, view.position, archetype.id,
              [&] {
                return both() + " are twins in a player's view. Give " + titleOf(archetype) +
                       " more textures, tints, parts or builds.";
              },
              {view.number, other.view.number});
      }
      if (distance < 0.5F * (archetype.avoidOtherRadius +
                             pack_.archetypes[other.view.archetype].avoidOtherRadius)) {
        raise(Finding::Kind::Overlap, view.position, {},
              [&] { return both() + " are inside one another, in a player's view."; },
              {view.number, other.view.number});
      }
      if (distance < inStepWithin && areInStep(one, other)) {
        inStep.push_back(other.view.number);
      }
    }
    if (inStep.size() >= fewestInStep) {
      raise(
          Finding::Kind::InStep, view.position, {},
          [&] {
            return std::to_string(inStep.size()) + " neighbours play " +
                   inQuotes(one.rig->originalOf(one.clip.clip).name) +
                   " exactly in step, in a player's view.";
          },
          inStep);
    }
  }
}

}  // namespace throng::inline model
