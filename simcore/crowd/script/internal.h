#pragma once

#include "simcore/crowd/script/script.h"

namespace throng {

struct ScriptState::Key {};

inline ScriptState& ownScript(Simulation& sim) {
  return sim.script.edit({});
}

/// Does what a node does for an input. Returns the output that fires at once, or an empty text.
std::string_view deliver(Simulation& sim, const Message& message);

/// Signals the `OnHour` nodes whose hour has come in this tick.
void signalHours(Simulation& sim);
void sendCrowd(Simulation& sim, const SendCrowd& node, Index index);

void toggleEnabled(Simulation& sim, std::string_view id);

/// Whether a volume is enabled, and holds someone whose feet are here.
inline bool volumeHolds(const Simulation& sim, Index volume, Vec3 feet) {
  return switchesOf(sim).volumes[volume] && sim.layout.volumePrisms[volume].holdsPersonAt(feet);
}

}  // namespace throng
