#pragma once

#include <utility>
#include <vector>

#include "simcore/base/hash.h"
#include "simcore/base/plain.h"
#include "simcore/fields/field.h"

namespace throng {

/// One thing that an agent keeps in mind.
struct Memory {
  enum class Kind : std::int32_t {
    Spent,     ///< A behaviour that it will never repeat.
    Tag,       ///< An interaction tag, by its number in the layout.
    Shunned,   ///< A destination whose queue it gave up on.
    Met,       ///< An agent, by number, whom it has encountered and not yet parted from.
    Outbreak,  ///< One that it has caught.
    Inside,    ///< A volume that it is in.
  };

  Kind kind{};
  std::uint32_t key = 0;
  Tick until = never;
};

/// What each of some numbered owners remembers. Their lists share one pool, which stops growing
/// once a crowd has settled.
class Memories {
 public:
  bool holds(Index owner, Memory::Kind kind, std::uint32_t key, Tick now) const;

  /// In place of any that has the same kind and key.
  void add(Index owner, const Memory& memory);
  /// Sets the end of one that is held. Threads may do this at once, for different owners.
  void renew(Index owner, const Memory& memory);

  template <class IsToGo>
  void forgetIf(Index owner, IsToGo isToGo) {
    if (firstOf(owner) == noIndex) {
      return;
    }
    for (Index* link = &firsts_[owner]; *link != noIndex;) {
      Entry& entry = entries_[*link];
      if (isToGo(entry.memory)) {
        firstFree_ = std::exchange(*link, std::exchange(entry.next, firstFree_));
      } else {
        link = &entry.next;
      }
    }
  }

  void forget(Index owner, Memory::Kind kind, std::uint32_t key);
  /// Gives the owner an empty list.
  void clear(Index owner);
  /// Forgets the owners from this number on.
  void keepOnly(Index owners);
  /// Whether each entry is in exactly one list, as those of a saved world may not be.
  bool isSound() const;
  std::size_t byteSize() const {
    return firsts_.size() * sizeof(Index) + entries_.size() * sizeof(Entry);
  }
  static auto members(auto& self) { return std::tie(self.firsts_, self.entries_, self.firstFree_); }

 private:
  struct Entry {
    Memory memory;
    Index next = noIndex;
  };

  Index firstOf(Index owner) const {
    return owner < std::ssize(firsts_) ? firsts_[owner] : noIndex;
  }
  Index find(Index owner, Memory::Kind kind, std::uint32_t key) const;
  void makeRoomFor(Index owner);

  std::vector<Index> firsts_;  ///< By owner.
  std::vector<Entry> entries_;
  Index firstFree_ = noIndex;
};

}  // namespace throng
