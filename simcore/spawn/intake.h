#pragma once

#include "simcore/state/simulation.h"

namespace throng {

// How many agents a spawner or the population manager brings in, and of which kinds.

using Entries = std::pmr::vector<const AgentListEntry*>;

/// Appends those of a list's entries that can be drawn.
void addEntries(const Pack& pack, Index agentList, Entries& entries);

/// The leader's, then the companions'.
inline auto archetypesOf(const AgentListEntry& entry) {
  return std::views::iota(std::size_t{0}, entry.groupMembers.size() + 1) |
         std::views::transform([&entry](std::size_t at) {
           return at == 0 ? entry.archetype.index : entry.groupMembers[at - 1].index;
         }) |
         std::views::filter([](Index archetype) { return archetype != noIndex; });
}

int headcountOf(const AgentListEntry& entry);

void startSource(SourceState& source, float agentsATick);

/// Calls `trySpawn` with drawn entries for as long as the rate allows, there is room under
/// `target`, and it succeeds. `counted` is one of the source's own counts.
void takeIn(SourceState& source, const Entries& entries, const std::int32_t& counted, int target,
            const std::function<bool(const AgentListEntry&)>& trySpawn);

/// Once a tick, after `takeIn`.
void earnCredit(SourceState& source, float agents);

}  // namespace throng
