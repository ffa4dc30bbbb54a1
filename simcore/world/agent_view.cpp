#include "simcore/world/agent_view.h"

#include "simcore/anim/clips.h"
#include "simcore/behavior/actions.h"

namespace throng {
namespace {

ClipMix clipsOf(const Simulation& sim, Slot slot) {
  const auto secondsSince = [&](Tick tick) {
    return static_cast<float>(sim.tick - tick) * sim.tickSeconds;
  };
  const Vitals& vitals = sim.agents.vitals[slot];
  if (vitals.deathClip != noIndex) {
    const float elapsed = secondsSince(vitals.diedAt);
    return {{vitals.deathClip, std::min(elapsed, mannequinClips()[vitals.deathClip].duration),
             std::min(1.0F, elapsed / 0.2F)}};
  }
  const Action& action = sim.agents.action[slot];
  if (!action.isActive() || action.isTurning) {
    return {};
  }
  return playlistAt(sim.pack.behaviors[action.behavior], action.take, secondsSince(action.start),
                    -secondsSince(action.end));
}

const Lighting& lightingOf(const Pack& pack, const Identity& identity) {
  if (identity.spawner != noIndex) {
    return pack.spawners[identity.spawner];
  }
  return pack.managers[identity.manager];
}

/// Someone who waits for its group still counts as going where they are.
Index destinationOf(const Simulation& sim, Slot slot) {
  for (const Slot member : sim.partyOf(slot)) {
    if (const Index destination = sim.agents.errand[member].destination; destination != noIndex) {
      return destination;
    }
  }
  return noIndex;
}

}  // namespace

std::string_view AgentView::state() const {
  if (isPanicked) {
    return "panicking";
  }
  switch (activity) {
    case Activity::Waiting:
      return "waiting";
    case Activity::Walking:
      return isPaused ? "acting" : "walking";
    case Activity::Queueing:
      return "queueing";
    case Activity::Turning:
    case Activity::Arrived:
    case Activity::Using:
      return "using";
    case Activity::Gathering:
      return "gathering";
    case Activity::Staying:
      return "staying";
    case Activity::Dead:
      return "dead";
  }
  return {};
}

AgentView viewOf(const Simulation& sim, Slot slot) {
  const Agents& agents = sim.agents;
  const Identity& identity = agents.identity[slot];
  const Errand& errand = agents.errand[slot];
  return {
      .handle = agents.handleOf(slot),
      .number = identity.number,
      .group = agents.body[slot].group,
      .archetype = identity.archetype,
      .destination = destinationOf(sim, slot),
      .behavior = agents.action[slot].behavior,
      .activity = errand.activity,
      .waitReason = errand.activity == Activity::Waiting ? errand.waitReason : Refusal::None,
      .isPanicked = agents.isPanicked(slot),
      .isPaused = isPaused(sim, slot),
      .isSeen = agents.exposure[slot].isSeen,
      .isAnimated = agents.exposure[slot].distance <= sim.archetypeOf(slot).maxAnimationDistance,
      .health = agents.vitals[slot].health,
      .position = sim.feetOf(slot),
      .yaw = yawOfDirection(agents.stance[slot].facing),
      .pitch = agents.stance[slot].pitch,
      .speed = glm::length(agents.body[slot].velocity),
      .scale = sim.scaleOf(slot),
      .distanceWalked = agents.stance[slot].distanceWalked,
      .clips = clipsOf(sim, slot),
      .look = identity.look,
      .lighting = lightingOf(sim.pack, identity),
  };
}

}  // namespace throng
