#pragma once

#include "simcore/pack/pack.h"

namespace throng {

// Facts that follow from a pack alone. The simulation acts on them, and the editor's forecasts and
// validators use the same functions.

/// Whether a destination's class and archetype filters let an archetype in.
bool admits(std::span<const Archetype> all, const Admission& admission, Index archetype);

/// The seconds for which a place stands empty while the next person steps up to it.
constexpr float changeoverTime = 2;

/// Returns the mean seconds of a destination's behaviours for this rig, or else of its dwell time.
float meanStayAt(const Pack& pack, const Rig& rig, const Destination& destination);
/// The same, with the time that it takes to sit down and get up.
float serviceTime(const Pack& pack, const Rig& rig, const Destination& destination);

/// Returns those of an agent list's entries that can be drawn. The list may be `noIndex`.
inline auto entriesOf(const Pack& pack, Index agentList) {
  const auto all = agentList != noIndex ? std::span(pack.agentLists[agentList].entries)
                                        : std::span<const AgentListEntry>();
  return all | std::views::filter(
                   [](const AgentListEntry& entry) { return entry.archetype.index != noIndex; });
}

/// Whether people come to a halt at a destination, or only pass through it.
bool peopleStopAt(const Destination& destination);

/// Whether someone who lingered at a destination would keep others from it.
inline bool isScarce(const Destination& destination) {
  return destination.capacity > 0 || destination.mustReachExactly;
}

}  // namespace throng
