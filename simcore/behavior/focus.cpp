#include "simcore/behavior/focus.h"

namespace throng {

Focus focusOnNearestPlayer(const Simulation& sim, Slot slot) {
  const Index player = sim.agents.exposure[slot].nearest;
  if (player == noIndex || player >= std::ssize(sim.players)) {
    return {};
  }
  return {.isSet = true, .point = sim.players[player].position, .player = player};
}

Focus focusOnPlace(const Simulation& sim, Index place) {
  const Placed& placed = sim.pack.places[place];
  Focus focus{
      .isSet = true, .point = placed.position, .player = findById(sim.pack.players, placed.id)};
  followFocus(sim, focus);
  return focus;
}

void followFocus(const Simulation& sim, Focus& focus) {
  if (const Slot other = sim.agents.find(focus.agent); other != noIndex) {
    focus.point = sim.agents.position(other);
  } else if (focus.player != noIndex && focus.player < std::ssize(sim.players)) {
    focus.point = sim.players[focus.player].position;
  }
}

std::optional<Vec2> directionTo(const Simulation& sim, Slot slot, const Focus& focus) {
  const Vec2 offset = flat(focus.point - sim.agents.position(slot));
  if (!focus.isSet || lengthSquared(offset) < square(0.1F)) {
    return std::nullopt;
  }
  return glm::normalize(offset);
}

bool isFacing(const Simulation& sim, Slot slot, const Focus& focus) {
  constexpr float cosineOfFiveDegrees = 0.9962F;
  const auto direction = directionTo(sim, slot, focus);
  return !direction || sim.agents.isCarried(slot) ||
         glm::dot(*direction, sim.agents.stance[slot].facing) > cosineOfFiveDegrees;
}

}  // namespace throng
