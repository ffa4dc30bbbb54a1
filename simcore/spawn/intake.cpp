#include "simcore/spawn/intake.h"

namespace throng {
namespace {

Index drawEntry(Random& random, const Entries& entries, int mostMembers) {
  return random.weighted(entries.size(), [&](std::size_t at) {
    return headcountOf(*entries[at]) <= mostMembers ? entries[at]->frequency : 0.0F;
  });
}

/// The first fill is topped up with whoever fits. After that a group waits for its room, or the
/// singles would take every place that came free, and the groups would die out.
const AgentListEntry* nextEntry(SourceState& source, const Entries& entries, int room, int target) {
  if (source.nextEntry == noIndex || headcountOf(*entries[source.nextEntry]) > target) {
    source.nextEntry = drawEntry(source.random, entries, source.isFilling ? room : target);
  }
  if (source.nextEntry == noIndex || headcountOf(*entries[source.nextEntry]) > room) {
    source.isFilling = false;
    return nullptr;
  }
  return entries[std::exchange(source.nextEntry, noIndex)];
}

}  // namespace

void addEntries(const Pack& pack, Index agentList, Entries& entries) {
  if (agentList == noIndex) {
    return;
  }
  for (const AgentListEntry& entry : pack.agentLists[agentList].entries) {
    if (entry.archetype.index != noIndex) {
      entries.push_back(&entry);
    }
  }
}

int headcountOf(const AgentListEntry& entry) {
  return static_cast<int>(std::ranges::distance(archetypesOf(entry)));
}

void startSource(SourceState& source, float agentsATick) {
  if (!source.isRunning) {
    source.credit = agentsATick > 0 ? std::max(1.0F, agentsATick) : 0;
  }
  source.spawned = 0;
  source.age = 0;
  source.nextEntry = noIndex;
  source.isRunning = true;
  source.isFilling = true;
}

void takeIn(SourceState& source, const Entries& entries, const std::int32_t& counted, int target,
            const std::function<bool(const AgentListEntry&)>& trySpawn) {
  // A warm-up has only this tick, so one entry that fits nowhere must not end it.
  const int mostFailures = source.isWarmingUp ? 40 : 1;
  for (int failures = 0; source.credit >= 1 && failures < mostFailures;) {
    const AgentListEntry* entry = nextEntry(source, entries, target - counted, target);
    if (entry == nullptr) {
      return;
    }
    const bool isSpawned = trySpawn(*entry);
    failures = isSpawned ? 0 : failures + 1;
    source.credit -= isSpawned ? static_cast<float>(headcountOf(*entry)) : 0;
  }
}

void earnCredit(SourceState& source, float agents) {
  // A source that had to wait does not make up for it with a burst.
  source.credit = (source.credit < 1 ? source.credit : 1 - 1e-3F) + agents;
}

}  // namespace throng
