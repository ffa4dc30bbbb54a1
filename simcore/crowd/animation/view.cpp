#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/scenes/scenes.h"

namespace throng {
namespace {

/// A behaviour's overlay wins over the graph's, that over an attachment's, and that over the
/// archetype's own.
WornOverlays overlaysOf(const Simulation& sim, AgentIndex agent) {
  WornOverlays overlays{noIndex, noIndex};
  if (sim.pack.overlays.empty()) {
    return overlays;
  }
  const auto wear = [&](const Reference& overlay) {
    if (overlay.index != noIndex) {
      overlays[static_cast<std::size_t>(sim.pack.overlays[overlay.index].kind)] = overlay.index;
    }
  };
  const Archetype& archetype = sim.archetypeOf(agent);
  std::ranges::for_each(archetype.overlays, wear);
  for (std::size_t set = 0; set < archetype.attachments.size(); ++set) {
    if (const auto* choice = attachmentOf(archetype, set, sim.identityOf(agent).look)) {
      wear(choice->overlay);
    }
  }
  const AnimSet& animSet = sim.animSetOf(agent);
  if (animSet.locomotion != noIndex) {
    wear(sim.pack.behaviors[animSet.locomotion]->overlay);
  }
  for (std::size_t index = 0; index < animSet.overlayConditions.size(); ++index) {
    if (animSet.overlayConditions[index].holds(parameterValuesOf(sim, agent))) {
      wear(animSet.graph->overlays[index].overlay);
    }
  }
  if (const Action& action = actionOf(sim, agent);
      action.isActive() && !action.excursion.isReturning) {
    wear(sim.pack.behaviors[action.behavior]->overlay);
  }
  return overlays;
}

/// A fall carries the body away from where the agent stands, and getting up brings it back.
Vec2 shiftInFall(const Rig& rig, const ClipTime& playing) {
  if (playing.clip == noIndex || !rig.clips[playing.clip].hadTravel) {
    return Vec2(0);
  }
  return rig.clips[playing.clip].velocity * playing.time * playing.weight;
}

}  // namespace

void viewAnimation(const Simulation& sim, AgentIndex agent, AnimatedAgent& view) {
  const Identity& identity = sim.identityOf(agent);
  const Goal& goal = goalOf(sim, agent);
  const Stance& stance = stanceOf(sim, agent);
  const Vec2 velocity = bodyOf(sim, agent).velocity;
  const GraphState& graph = rowOrDefault(sim.animation->graphs, agent);
  const auto& [older, newer] = sim.animation->extraClips[agent].fading;
  const bool isAlive = sim.agents.isAlive(agent);
  const bool isInUse = goal.activity == Activity::Using || goal.activity == Activity::Staying;
  const Tick lastTickAlive = std::min(sim.tick, vitalsOf(sim, agent).diedAt);
  view = {.number = identity.number,
          .look = identity.look,
          .archetype = identity.archetype,
          .behavior = shownBehaviorOf(sim, agent),
          .destinationInUse = isInUse ? goal.destination : noIndex,
          .isDead = !isAlive,
          .position = feetOf(sim, agent),
          .yaw = yawOfDirection(stance.facing),
          .pitch = stance.pitch,
          .turnRate = stance.turnRate,
          .speed = glm::length(velocity),
          .velocity = isAlive ? velocity : Vec2(0),
          .scale = sim.scaleOf(agent),
          .distanceWalked = stance.distanceWalked,
          .age = static_cast<float>(lastTickAlive - identity.spawnedAt) * sim.tickSeconds,
          .locomotionState = locomotionOf(sim, agent),
          .layers = graph.layers,
          .machineState = graph.machine.state,
          .stack = graph.machine.stack,
          .maskStarts = rowOrDefault(sim.animation->maskStarts, agent),
          .clips = isAlive ? actionClipsOf(sim, agent) : ClipMix{deathClipOf(sim, agent)},
          .namedClip = namedClipOf(sim, agent),
          .fadingClips = {fadedByNow(sim, older), fadedByNow(sim, newer)},
          .overlays = overlaysOf(sim, agent),
          .focus = gazeOf(sim, agent),
          .contact = contactOf(sim, agent)};
  if (const Stumble* stumble = stumbleOf(sim, agent); stumble != nullptr && isAlive) {
    view.namedClip = view.namedClip.clip == noIndex ? stumbleClipOf(sim, agent) : view.namedClip;
    if (isDown(sim, agent)) {
      view.carriage = view.namedClip.weight;
      view.shift = shiftInFall(sim.rigOf(agent), view.namedClip);
    } else if (isIndexOf(stumble->player, playersOf(sim))) {
      view.focus = playersOf(sim)[stumble->player].eye();
      view.isStartled = true;
    }
  }
  viewRide(sim, agent, view);
}

}  // namespace throng
