#include "simcore/crowd/tables/row_store.h"

#include <ranges>

namespace throng {

ByteView MemoryStore::rows() const {
  list_.clear();
  for (AgentIndex agent = 0; agent < std::ssize(memories_.firsts_); ++agent) {
    for (Index at = memories_.firsts_[agent]; at != noIndex; at = memories_.entries_[at].next) {
      list_.push_back({agent, memories_.entries_[at].memory});
    }
  }
  return VectorStore(list_).rows();
}

std::span<std::uint8_t> MemoryStore::resize(std::size_t count) {
  list_.clear();
  return VectorStore(list_).resize(count);
}

void MemoryStore::finishRestore() {
  // A new memory goes to the head of its agent's list, so the last is added first.
  for (const auto& row : list_ | std::views::reverse) {
    if (isIndexOf(row.agent, memories_.firsts_) && row.memory.key != noIndex) {
      memories_.add(row.agent, row.memory);
    }
  }
}

void MemoryStore::resizeAgents(std::size_t count) {
  resizeColumn(memories_.firsts_, count, noIndex);
}

void MemoryStore::clearAgent(AgentIndex agent) {
  memories_.forgetIf(agent, [](const AgentMemories::Memory& /*memory*/) { return true; });
}

}  // namespace throng
