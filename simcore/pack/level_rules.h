#pragma once

#include "simcore/nav/zones.h"
#include "simcore/pack/pack.h"

namespace throng {

// Facts that follow from a pack alone. The simulation acts on them, and the editor's forecasts and
// validators use the same functions.

/// Whether a destination's class and archetype filters let an archetype in.
bool admits(std::span<const Archetype> all, const Admission& admission, Index archetype);

/// Whether a volume's effect passes over an archetype.
bool isExempt(std::span<const Archetype> all, const Volume& volume, Index archetype);
/// Returns what the volumes and the one-way lanes do to the ground of an archetype. `noIndex`
/// stands for one who is exempt from nothing. `enabled` has a flag for each volume.
std::vector<ZoneRule> zoneRulesOf(const Pack& pack, std::span<const Bool> enabled, Index archetype);

/// Whether a class is the one that a filter names, or one of its kinds.
bool isOfClass(std::string_view agentClass, std::string_view filter);

/// Returns the bands by which an archetype reacts to a stimulus, nearest first.
std::span<const StimulusBand> bandsFor(const Pack& pack, Index stimulus, Index archetype);

/// Returns a sequence's steps, with those of the sequences that it holds in their places. A step
/// that would repeat one of those sequences for ever is left out.
std::vector<Index> flatStepsOf(const Pack& pack, const Sequence& sequence);
/// Returns the seconds for which a role's clips and reach go on. Clips that loop count once.
float lengthOfRole(const Rig& rig, const SceneRole& part);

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

/// Returns the list that an area's own people come from, which may be `noIndex`.
inline Index agentListOf(const Pack& pack, const Destination& area) {
  return area.agentList.index == noIndex && !pack.agentLists.empty() ? 0 : area.agentList.index;
}
/// Returns how many of its own people an area can replace in a second.
inline float refillRateOf(int population) {
  return std::max(1.0F, static_cast<float>(population) / 20);
}

/// Whether people come to a halt at a destination, or only pass through it.
bool peopleStopAt(const Destination& destination);

/// Whether someone who lingered at a destination would keep others from it.
inline bool isScarce(const Destination& destination) {
  return destination.capacity > 0 || destination.mustReachExactly;
}

/// Returns the metres of navmesh that a gap needs for an archetype's body. It is 0 for all but wide
/// bodies.
inline float leastRoomFor(const Pack& pack, const Archetype& archetype) {
  // The navmesh keeps the baked radius from each wall, and on average half a cell more.
  const float overhang =
      archetype.avoidOtherRadius - archetype.addedForLength - pack.settings.agentRadius;
  return std::max(2 * overhang - pack.settings.cellSize - 0.001F, 0.0F);
}

}  // namespace throng
