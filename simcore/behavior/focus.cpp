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

std::optional<float> yawToward(const Simulation& sim, Slot slot, const Focus& focus) {
  const Vec2 offset = flat(focus.point - sim.agents.position(slot));
  if (!focus.isSet || lengthSquared(offset) < square(0.1F)) {
    return std::nullopt;
  }
  return yawOfDirection(offset);
}

bool isFacing(const Simulation& sim, Slot slot, const Focus& focus) {
  const auto yaw = yawToward(sim, slot, focus);
  return !yaw || std::abs(wrapDegrees(*yaw - sim.agents.stance[slot].yaw)) < 5;
}

}  // namespace throng
