#include "simcore/world/agent_view.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/bearing.h"
#include "simcore/behavior/clips.h"

namespace throng {
namespace {

Lighting lightingOf(const Pack& pack, const Identity& identity) {
  if (identity.spawner != noIndex) {
    return pack.spawners[identity.spawner];
  }
  if (identity.manager != noIndex) {
    return pack.managers[identity.manager];
  }
  return {};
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

AgentState AgentView::stateKind() const {
  if (isPanicked) {
    return AgentState::Panicking;
  }
  if (ride.link != noIndex && isAlive()) {
    return ride.stage == RideStage::None ? AgentState::Boarding : AgentState::Riding;
  }
  switch (activity) {
    case Activity::Waiting:
      return AgentState::Waiting;
    case Activity::Walking:
      return isPaused ? AgentState::Acting : AgentState::Walking;
    case Activity::Queueing:
      return AgentState::Queueing;
    case Activity::Turning:
    case Activity::Arrived:
    case Activity::Using:
      return AgentState::Using;
    case Activity::Gathering:
      return AgentState::Gathering;
    case Activity::Staying:
      return AgentState::Staying;
    case Activity::Dead:
      return AgentState::Dead;
  }
  return {};
}

std::string_view AgentView::state() const {
  constexpr auto names = std::to_array<std::string_view>(
      {"waiting", "walking", "acting", "queueing", "using", "gathering", "staying", "panicking",
       "dead", "boarding", "riding"});
  return names.at(static_cast<std::size_t>(stateKind()));
}

AgentView viewOf(const Simulation& sim, Slot slot) {
  const Agents& agents = sim.agents;
  const Identity& identity = agents.identity[slot];
  const Errand& errand = agents.errand[slot];
  static constexpr GraphState noGraph;
  const GraphState& graph = sim.repertoireOf(slot).keepsState() ? agents.graph[slot] : noGraph;
  const auto& echoes = agents.performance[slot].echoes;
  const RideView ride = agents.ride.empty() ? RideView() : rideViewOf(sim, slot);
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
      .position = sim.feetOf(slot) + Vec3(0, ride.lift, 0),
      .yaw = yawOfDirection(agents.stance[slot].facing),
      .pitch = agents.stance[slot].pitch,
      .speed = glm::length(agents.body[slot].velocity),
      .velocity = errand.activity == Activity::Dead ? Vec2(0) : agents.body[slot].velocity,
      .scale = sim.scaleOf(slot),
      .distanceWalked = agents.stance[slot].distanceWalked,
      .age =
          static_cast<float>(std::min(sim.tick, agents.vitals[slot].diedAt) - identity.spawnedAt) *
          sim.tickSeconds,
      .footwork = agents.footwork[slot],
      .layers = graph.layers,
      .machineState = graph.machine.state,
      .stack = graph.machine.stack,
      .clips = errand.activity == Activity::Dead ? ClipMix{deathClipOf(sim, slot)}
                                                 : actionClipsOf(sim, slot),
      .namedClip = namedClipOf(sim, slot),
      .ride = ride,
      .echoes = {fadedEcho(sim, echoes[0]), fadedEcho(sim, echoes[1])},
      .overlays = overlaysOf(sim, slot),
      .focus = gazeOf(sim, slot),
      .look = identity.look,
      .lighting = lightingOf(sim.pack, identity),
  };
}

}  // namespace throng
