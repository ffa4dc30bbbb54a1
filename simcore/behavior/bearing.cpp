#include "simcore/behavior/bearing.h"

#include "simcore/behavior/focus.h"
#include "simcore/state/readings.h"

namespace throng {
namespace {

Vec3 eyesOf(const Simulation& sim, Slot slot) {
  return sim.feetOf(slot) +
         Vec3(0, 0.93F * sim.repertoireOf(slot).rig->height * sim.scaleOf(slot).y, 0);
}

}  // namespace

WornOverlays overlaysOf(const Simulation& sim, Slot slot) {
  WornOverlays overlays{noIndex, noIndex};
  if (sim.pack.overlays.empty()) {
    return overlays;
  }
  const auto wear = [&](const Reference& overlay) {
    if (overlay.index != noIndex) {
      overlays[static_cast<std::size_t>(sim.pack.overlays[overlay.index].kind)] = overlay.index;
    }
  };
  const Archetype& archetype = sim.archetypeOf(slot);
  std::ranges::for_each(archetype.overlays, wear);
  for (std::size_t set = 0; set < archetype.attachments.size(); ++set) {
    if (const auto* choice = attachmentOf(archetype, set, sim.agents.identity[slot].look)) {
      wear(choice->overlay);
    }
  }
  const Repertoire& repertoire = sim.repertoireOf(slot);
  if (repertoire.locomotion != noIndex) {
    wear(sim.pack.behaviors[repertoire.locomotion].overlay);
  }
  for (std::size_t index = 0; index < repertoire.overlayConditions.size(); ++index) {
    if (repertoire.overlayConditions[index].holds(readingsOf(sim, slot))) {
      wear(repertoire.graph->overlays[index].overlay);
    }
  }
  if (const Action& action = sim.agents.action[slot]; action.isActive()) {
    wear(sim.pack.behaviors[action.behavior].overlay);
  }
  return overlays;
}

std::optional<Vec3> gazeOf(const Simulation& sim, Slot slot) {
  const Action& action = sim.agents.action[slot];
  if (!action.isActive() || !action.focus.isSet) {
    return std::nullopt;
  }
  Focus focus = action.focus;
  if (const Slot other = sim.agents.findLiving(focus.agent); other != noIndex) {
    return eyesOf(sim, other);
  }
  followFocus(sim, focus);
  if (focus.player != noIndex && focus.player < std::ssize(sim.players)) {
    return focus.point + Vec3(0, sim.players[focus.player].eyeHeight, 0);
  }
  // A marker on the ground stands for what is above it.
  const bool isOnTheGround = std::abs(focus.point.y - sim.feetOf(slot).y) < 0.3F;
  return isOnTheGround ? atHeight(flat(focus.point), eyesOf(sim, slot).y) : focus.point;
}

}  // namespace throng
