#include "simcore/state/memory.h"

#include <algorithm>

namespace throng {

bool Memories::holds(Index owner, Memory::Kind kind, std::uint32_t key, Tick now) const {
  const Index found = find(owner, kind, key);
  return found != noIndex && now < entries_[found].memory.until;
}

void Memories::add(Index owner, const Memory& memory) {
  forget(owner, memory.kind, memory.key);
  makeRoomFor(owner);
  if (firstFree_ == noIndex) {
    firstFree_ = static_cast<Index>(entries_.size());
    entries_.emplace_back();
  }
  const Index taken = std::exchange(firstFree_, entries_[firstFree_].next);
  entries_[taken] = {memory, std::exchange(firsts_[owner], taken)};
}

void Memories::renew(Index owner, const Memory& memory) {
  entries_[find(owner, memory.kind, memory.key)].memory = memory;
}

void Memories::forget(Index owner, Memory::Kind kind, std::uint32_t key) {
  forgetIf(owner, [&](const Memory& memory) { return memory.kind == kind && memory.key == key; });
}

void Memories::clear(Index owner) {
  makeRoomFor(owner);
  forgetIf(owner, [](const Memory& /*memory*/) { return true; });
}

void Memories::keepOnly(Index owners) {
  for (; std::ssize(firsts_) > owners; firsts_.pop_back()) {
    clear(static_cast<Index>(firsts_.size()) - 1);
  }
}

bool Memories::isSound() const {
  std::vector<bool> isListed(entries_.size());
  const auto claim = [&](Index at) {
    for (; at >= 0 && at < std::ssize(entries_) && !isListed[at]; at = entries_[at].next) {
      isListed[at] = true;
    }
    return at == noIndex;
  };
  return claim(firstFree_) && std::ranges::all_of(firsts_, claim) &&
         std::ranges::all_of(isListed, std::identity());
}

Index Memories::find(Index owner, Memory::Kind kind, std::uint32_t key) const {
  Index at = firstOf(owner);
  while (at != noIndex && (entries_[at].memory.kind != kind || entries_[at].memory.key != key)) {
    at = entries_[at].next;
  }
  return at;
}

void Memories::makeRoomFor(Index owner) {
  if (owner >= std::ssize(firsts_)) {
    firsts_.resize(owner + 1, noIndex);
  }
}

}  // namespace throng
