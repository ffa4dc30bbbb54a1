#include "simcore/players/players.h"

#include "simcore/players/sight.h"

namespace throng {
namespace {

PlayerState playerOnTour(const Simulation& sim, const Player& player, const Tour& tour) {
  const double step = sim.isInPreRoll() ? 0 : static_cast<double>(player.speed) * sim.tickSeconds;
  const double distance = step * (sim.tick - sim.preRoll + 1);
  const Vec3 position = tour.at(sim.navMesh, distance);
  const Vec2 moved = flat(position - tour.at(sim.navMesh, std::max(0.0, distance - step)));
  // Looking a little way ahead rounds the corners.
  const Vec2 ahead = flat(tour.at(sim.navMesh, distance + 1.5) - position);
  const bool isWalking = player.speed > 0 && lengthSquared(ahead) > 1e-6F;
  return {.position = position,
          .velocity = moved / sim.tickSeconds,
          .yaw = isWalking ? yawOfDirection(ahead) : player.yaw(),
          .fieldOfView = player.fieldOfView,
          .warnsCrowd = player.warnCrowdMembers};
}

}  // namespace

void movePlayers(Simulation& sim) {
  if (sim.arePlayersFromHost) {
    return;
  }
  sim.players.resize(sim.pack.players.size());
  for (std::size_t index = 0; index < sim.players.size(); ++index) {
    sim.players[index] = playerOnTour(sim, sim.pack.players[index], sim.layout.tours[index]);
  }
}

void updateExposure(Simulation& sim, Slot slot) {
  Exposure& exposure = sim.agents.exposure[slot];
  const Vec3 feet = sim.feetOf(slot);
  exposure.isSeen = isVisible(sim, feet, headHeightOf(sim, slot));
  if (exposure.isSeen) {
    exposure.lastSeen = std::max(exposure.lastSeen, sim.tick);
  }
  exposure.nearest = noIndex;
  exposure.distance = 0;
  for (Index player = 0; player < std::ssize(sim.players); ++player) {
    const float distance = glm::distance(feet, sim.players[player].position);
    if (player == 0 || distance < exposure.distance) {
      exposure.nearest = player;
      exposure.distance = distance;
    }
  }
}

float headHeightOf(const Simulation& sim, Slot slot) {
  return headHeight * sim.scaleOf(slot).y;
}

}  // namespace throng
