#include "simcore/crowd/spawning/internal.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

Index drawEntry(Random& random, const Entries& entries, int mostMembers) {
  return random.weighted(entries.size(), [&](std::size_t at) {
    return entries[at]->headcount() <= mostMembers ? entries[at]->frequency : 0.0F;
  });
}

/// The first fill is topped up with whoever fits. After that a group waits for its room. If it did
/// not, singles would take every place that came free, and groups would die out.
const AgentListEntry* takeNextEntry(SpawnSource& source, const Entries& entries, int room,
                                    int target) {
  if (!isIndexOf(source.nextEntry, entries) || entries[source.nextEntry]->headcount() > target) {
    source.nextEntry = drawEntry(source.random, entries, source.isFilling ? room : target);
  }
  if (source.nextEntry == noIndex || entries[source.nextEntry]->headcount() > room) {
    source.isFilling = false;
    return nullptr;
  }
  return entries[std::exchange(source.nextEntry, noIndex)];
}

}  // namespace

void addEntries(const Pack& pack, Index agentList, Entries& entries) {
  for (const AgentListEntry& entry : entriesOf(pack, agentList)) {
    entries.push_back(&entry);
  }
}

void startSource(SpawnSource& source, float agentsATick) {
  if (!source.isRunning) {
    source.credit = agentsATick > 0 ? std::max(1.0F, agentsATick) : 0;
  }
  source.spawned = 0;
  source.age = 0;
  source.nextEntry = noIndex;
  source.isRunning = true;
  source.isFilling = true;
}

void spawnWhileDue(SpawnSource& source, const Entries& entries, const std::int32_t& counted,
                   int target, const std::function<bool(const AgentListEntry&)>& trySpawn) {
  // A warm-up has only this tick, so one entry that fits nowhere must not end it.
  const int mostFailures = source.isWarmingUp ? 40 : 1;
  for (int failures = 0; source.credit >= 1 && failures < mostFailures;) {
    const AgentListEntry* entry = takeNextEntry(source, entries, target - counted, target);
    if (entry == nullptr) {
      return;
    }
    const bool isSpawned = trySpawn(*entry);
    failures = isSpawned ? 0 : failures + 1;
    source.credit -= isSpawned ? static_cast<float>(entry->headcount()) : 0;
  }
}

void earnCredit(SpawnSource& source, float agents) {
  // A source that had to wait does not make up for it with a burst.
  source.credit = (source.credit < 1 ? source.credit : 1 - 1e-3F) + agents;
}

}  // namespace throng
