#pragma once

#include <utility>
#include <vector>

#include "simcore/base/index.h"
#include "simcore/base/plain.h"

namespace throng {

/// A set of keys for each agent, each held until some tick. A key might be a destination that the
/// agent has given up on, or someone whom it has met. The sets share one pool, which stops growing
/// once a crowd has settled.
class AgentMemories {
 public:
  struct Memory {
    Index key = noIndex;
    Tick until = never;
  };

  bool holds(AgentIndex agent, Index key, Tick now) const;
  /// Replaces any memory that has the same key.
  void add(AgentIndex agent, const Memory& memory);
  /// Moves the end of a memory that is held. Threads may do this at once for different agents.
  void renew(AgentIndex agent, const Memory& memory);
  void forget(AgentIndex agent, Index key);
  void forgetExpired(Tick now);

  template <class IsToGo>
  void forgetIf(AgentIndex agent, IsToGo isToGo) {
    for (Index* link = &firsts_[agent]; *link != noIndex;) {
      Entry& entry = entries_[*link];
      if (isToGo(entry.memory)) {
        firstFree_ = std::exchange(*link, std::exchange(entry.next, firstFree_));
      } else {
        link = &entry.next;
      }
    }
  }

 private:
  friend class MemoryStore;

  struct Entry {
    Memory memory;
    Index next = noIndex;
  };

  Index find(AgentIndex agent, Index key) const;

  std::vector<Index> firsts_;  ///< The head of each agent's list.
  std::vector<Entry> entries_;
  Index firstFree_ = noIndex;
};

}  // namespace throng
