#include "simcore/crowd/agents.h"

#include "simcore/crowd/tables/restore.h"
#include "simcore/crowd/tables/state_tables.h"

namespace throng {
namespace {

/// The low bits of an id hold the row.
constexpr AgentId rowMask = (AgentId{1} << 20U) - 1;
static_assert(mostAgents <= rowMask);

void describeIdentity(RowLayout& row, const Identity& identity) {
  row.bits("number", identity.number);
  row.object("archetype", identity.archetype, IdList::Archetypes);
  row.number("size", identity.size, 0, 1);
  row.number("briskness", identity.briskness, 0, 10);
  row.number("lane", identity.lane, 0, 1);
  row.bits("look", identity.look);
  row.time("spawnedAt", identity.spawnedAt);
}

}  // namespace

AgentIndex Agents::find(AgentHandle handle) const {
  const bool isCurrent =
      isIndexOf(handle.index, generations_) && generations_[handle.index] == handle.generation;
  return isCurrent && exists(handle.index) ? handle.index : noIndex;
}

AgentIndex Agents::findId(AgentId id) const {
  const auto agent = static_cast<AgentIndex>(id & rowMask);
  return id != 0 && isIndexOf(agent, ids_) && ids_[agent] == id && exists(agent) ? agent : noIndex;
}

AgentIndex Agents::findLiving(AgentHandle handle) const {
  return find(handle) != noIndex && isAlive(handle.index) ? handle.index : noIndex;
}

AgentIndex Agents::add(StateTables& tables, const Identity& identity, std::uint64_t fingerprint) {
  assert(hasRoomFor(1));
  if (freeRows_.empty()) {
    freeRows_.push_back(static_cast<AgentIndex>(rowCount()));
    tables.resizeAgents(rowCount() + 1);
    for (std::vector<AgentIndex>* list : {&living_, &dead_, &freeRows_}) {
      list->reserve(generations_.capacity());
    }
    isAlive_.reserve(generations_.capacity());
    isAlive_.push_back(0);
  }
  const AgentIndex agent = freeRows_.back();
  freeRows_.pop_back();
  living_.push_back(agent);
  ++generations_[agent];
  isAlive_[agent] = 1;
  identities_[agent] = identity;
  identities_[agent].number = ++spawnedCount_;
  // The top bit keeps the id from being zero.
  const AgentId high = Hasher().add(fingerprint).add(spawnedCount_).value() | AgentId{1} << 63U;
  ids_[agent] = (high & ~rowMask) | static_cast<AgentId>(agent);
  return agent;
}

void Agents::markDead(AgentIndex agent) {
  assert(isAlive(agent));
  isAlive_[agent] = 0;
}

void Agents::remove(AgentIndex agent) {
  assert(exists(agent));
  isAlive_[agent] = 0;
  ++generations_[agent];
}

void Agents::sweep(StateTables& tables) {
  std::erase_if(living_, [this](AgentIndex agent) {
    if (!isAlive(agent)) {
      dead_.push_back(agent);
    }
    return !isAlive(agent);
  });
  std::erase_if(dead_, [&](AgentIndex agent) {
    if (exists(agent)) {
      return false;
    }
    const std::uint32_t generation = generations_[agent];
    tables.clearAgent(agent);
    generations_[agent] = generation;
    freeRows_.push_back(agent);
    return true;
  });
}

void Agents::declare(StateTables& tables) {
  const auto asBits = [](const char* name) {
    return [name](RowLayout& row, const auto& value) { row.bits(name, value); };
  };
  tables.beginSystem("agents", 1);
  tables.perAgent("generations", generations_, asBits("generation"));
  tables.perAgent("identities", identities_, describeIdentity);
  tables.perAgent("ids", ids_, asBits("id"));
  tables.perAgent("randoms", randoms_, asBits("state"));
  tables.perAgent("skips", ticksToSkip_,
                  [](RowLayout& row, const Tick& ticks) { row.time("ticks", ticks, 0); });
  tables.list("living", living_, asBits("agent"));
  tables.list("dead", dead_, asBits("agent"));
  tables.list("free", freeRows_, asBits("agent"));
  tables.single("totals", spawnedCount_, asBits("spawned"));
}

bool Agents::mend(StateTables& tables, RestoreContext& restore) {
  std::vector<bool> isListed(rowCount());
  const auto listsOnce = [&](const std::vector<AgentIndex>& list, bool areInUse) {
    return std::ranges::all_of(list, [&](AgentIndex agent) {
      if (!isIndexOf(agent, isListed) || isListed[agent]) {
        return false;
      }
      isListed[agent] = true;
      return exists(agent) == areInUse;
    });
  };
  if (!listsOnce(living_, true) || !listsOnce(dead_, true) || !listsOnce(freeRows_, false) ||
      !std::ranges::all_of(isListed, std::identity())) {
    return false;
  }

  isAlive_.assign(rowCount(), 0);
  for (const AgentIndex agent : living_) {
    isAlive_[agent] = 1;
  }
  for (AgentIndex agent = 0; agent < std::ssize(generations_); ++agent) {
    const Index& archetype = identities_[agent].archetype;
    if (!exists(agent)) {
      const std::uint32_t generation = generations_[agent];
      tables.clearAgent(agent);
      generations_[agent] = generation;
    } else if (archetype == noIndex || !restore.hasGround) {
      restore.report(RestoreChange::Kind::Removed, agent, restore.lostId(archetype));
      remove(agent);
    }
  }
  sweep(tables);
  return true;
}

}  // namespace throng
