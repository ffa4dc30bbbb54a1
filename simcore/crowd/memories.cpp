#include "simcore/crowd/memories.h"

#include <cassert>

namespace throng {

bool AgentMemories::holds(AgentIndex agent, Index key, Tick now) const {
  const Index found = find(agent, key);
  return found != noIndex && now < entries_[found].memory.until;
}

void AgentMemories::add(AgentIndex agent, const Memory& memory) {
  forget(agent, memory.key);
  if (firstFree_ == noIndex) {
    firstFree_ = static_cast<Index>(entries_.size());
    entries_.emplace_back();
  }
  const Index taken = std::exchange(firstFree_, entries_[firstFree_].next);
  entries_[taken] = {memory, std::exchange(firsts_[agent], taken)};
}

void AgentMemories::renew(AgentIndex agent, const Memory& memory) {
  assert(find(agent, memory.key) != noIndex);
  entries_[find(agent, memory.key)].memory = memory;
}

void AgentMemories::forget(AgentIndex agent, Index key) {
  forgetIf(agent, [key](const Memory& memory) { return memory.key == key; });
}

void AgentMemories::forgetExpired(Tick now) {
  for (AgentIndex agent = 0; agent < std::ssize(firsts_) && !entries_.empty(); ++agent) {
    forgetIf(agent, [now](const Memory& memory) { return now >= memory.until; });
  }
}

Index AgentMemories::find(AgentIndex agent, Index key) const {
  Index at = firsts_[agent];
  while (at != noIndex && entries_[at].memory.key != key) {
    at = entries_[at].next;
  }
  return at;
}

}  // namespace throng
