#include "simcore/crowd/tables/state_tables.h"

namespace throng {

void StateTables::beginSystem(const char* name, std::uint32_t version) {
  system_ = name;
  version_ = version;
}

void StateTables::memories(const char* name, AgentMemories& memories, std::optional<IdList> keys) {
  const auto describe = [keys](RowLayout& row, const MemoryStore::Row& entry) {
    row.bits("agent", entry.agent);
    if (keys) {
      row.object("key", entry.memory.key, *keys);
    } else {
      row.bits("key", entry.memory.key);
    }
    row.deadline("until", entry.memory.until);
  };
  const StateTable& table =
      add(name, StateTable::Shape::List, RowLayout::of<MemoryStore::Row>(describe),
          std::make_unique<MemoryStore>(memories));
  agentStores_.push_back(table.store.get());
}

void StateTables::resizeAgents(std::size_t count) {
  for (RowStore* store : agentStores_) {
    store->resizeAgents(count);
  }
}

void StateTables::clearAgent(AgentIndex agent) {
  for (RowStore* store : agentStores_) {
    store->clearAgent(agent);
  }
}

std::uint64_t StateTables::hash() const {
  Hasher hasher;
  for (const StateTable& table : tables_) {
    const ByteView rows = table.store->rows();
    hasher.addBytes(rows.data(), rows.size());
  }
  return hasher.value();
}

std::size_t StateTables::byteSize() const {
  std::size_t bytes = 0;
  for (const StateTable& table : tables_) {
    bytes += table.store->rows().size();
  }
  return bytes;
}

StateTable& StateTables::add(const char* name, StateTable::Shape shape, RowLayout layout,
                             std::unique_ptr<RowStore> store) {
  return tables_.emplace_back(StateTable{.name = system_ + "." + name,
                                         .version = version_,
                                         .shape = shape,
                                         .layout = std::move(layout),
                                         .store = std::move(store)});
}

}  // namespace throng
