#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/crowd/players/players.h"

namespace throng {
namespace {

/// Slower meetings than this, in m/s, are only a brush.
constexpr float leastBump = 0.8F;
/// The seconds for which someone looks at the player, and cannot be bumped again.
constexpr float stumbleTime = 2.5F;

void bump(Simulation& sim, AgentIndex agent, Index index) {
  const PlayerState& player = playersOf(sim)[index];
  const Vec2 ahead = glm::normalize(player.velocity);
  const Vec2 offset = flat(positionOf(sim, agent) - player.position);
  const Vec2 normal = unitOr(offset, ahead);
  const float speed = glm::dot(player.velocity - bodyOf(sim, agent).velocity, normal);
  const bool isTouching = glm::length(offset) < playerRadius + bodyOf(sim, agent).radius + 0.08F;
  if (!isTouching || speed < leastBump || glm::dot(player.velocity, normal) < leastBump / 2 ||
      isCarried(sim, agent) || stumbleOf(sim, agent) != nullptr) {
    return;
  }
  // It is sent aside as well as on, or the player would run into it again.
  const Vec2 aside = perpendicular(ahead) * (cross(ahead, normal) >= 0 ? 1.0F : -1.0F);
  const Vec2 push = glm::normalize(normal + aside) * std::min(0.7F * speed, 3.5F);
  const float limit = sim.archetypeOf(agent).knockDownSpeed;
  ownMotion(sim).stumbles.push_back(
      {sim.agents.handleOf(agent), sim.tick, push, index, limit > 0 && speed >= limit});
  Event& event = sim.report(EventKind::Bumped, agent);
  event.player = index;
  event.speed = std::min(speed, 1000.0F);
  // A stimulus that already has its attention matters more.
  if (!sim.archetypeOf(agent).bumpBehaviors.empty() && actionOf(sim, agent).raising == 0) {
    alert(sim, agent, {.trigger = Trigger::Bump, .focus = focusOnPlayer(sim, index)});
  }
}

}  // namespace

const Stumble* stumbleOf(const Simulation& sim, AgentIndex agent) {
  for (const Stumble& stumble : sim.motion->stumbles) {
    if (stumble.agent == sim.agents.handleOf(agent)) {
      return &stumble;
    }
  }
  return nullptr;
}

bool isDown(const Simulation& sim, AgentIndex agent) {
  const Stumble* stumble = stumbleOf(sim, agent);
  return stumble != nullptr && stumble->falls &&
         sim.secondsSince(stumble->since) < Stumble::standsAfter;
}

std::optional<Intent> intentInStumble(const Simulation& sim, AgentIndex agent) {
  const Stumble* stumble = stumbleOf(sim, agent);
  if (stumble == nullptr) {
    return std::nullopt;
  }
  const float speed = glm::length(stumble->push);
  const float reeling = 0.35F + 0.2F * speed;
  const float seconds = sim.secondsSince(stumble->since);
  if (seconds < reeling) {
    return Intent{.direction = unitOr(stumble->push, {0, 0}),
                  .speed = speed * (1 - std::max(seconds, 0.0F) / reeling),
                  .isSettling = true};
  }
  // After a hard knock it stands and looks round.
  const bool isShaken = speed > 1.5F && seconds < reeling + 1 && !isPanicked(sim, agent);
  return isShaken || isDown(sim, agent) ? std::optional(Intent()) : std::nullopt;
}

void noticeBumps(Simulation& sim) {
  std::vector<Stumble>& stumbles = ownMotion(sim).stumbles;
  std::erase_if(stumbles, [&](const Stumble& stumble) {
    return sim.agents.findLiving(stumble.agent) == noIndex ||
           sim.secondsSince(stumble.since) >
               (stumble.falls ? Stumble::standsAfter + 1 : stumbleTime);
  });
  for (Index index = 0; index < std::ssize(playersOf(sim)); ++index) {
    if (const PlayerState& player = playersOf(sim)[index];
        lengthSquared(player.velocity) > square(leastBump / 2)) {
      sim.grid.forEachWithin(player.position, playerRadius + sim.layout.widestRadius + 0.1F,
                             [&](const Neighbor& other) { bump(sim, other.agent, index); });
    }
  }
  for (const Stumble& stumble : stumbles) {
    sim.agents.skipTicks(sim.agents.find(stumble.agent), 0);
  }
}

}  // namespace throng
