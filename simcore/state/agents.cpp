#include "simcore/state/agents.h"

namespace throng {

Slot Agents::find(AgentHandle handle) const {
  const bool isCurrent = handle.slot >= 0 && handle.slot < std::ssize(generation) &&
                         generation[handle.slot] == handle.generation;
  return isCurrent && exists(handle.slot) ? handle.slot : noIndex;
}

Slot Agents::findLiving(AgentHandle handle) const {
  return find(handle) != noIndex && isAlive(handle.slot) ? handle.slot : noIndex;
}

Slot Agents::add() {
  if (freeSlots.empty()) {
    if (generation.size() == generation.capacity()) {
      // Doubling would leave up to half of a large crowd's memory unused.
      const std::size_t room = generation.size() + generation.size() / 8 + 16;
      generation.reserve(room);
      std::apply([room](auto&... column) { (column.reserve(room), ...); }, columns(*this));
    }
    freeSlots.push_back(static_cast<Slot>(generation.size()));
    generation.push_back(0);
    std::apply([](auto&... column) { (column.emplace_back(), ...); }, columns(*this));
    for (std::vector<Slot>* list : {&living, &dead, &freeSlots}) {
      list->reserve(generation.capacity());
    }
  }
  const Slot slot = freeSlots.back();
  freeSlots.pop_back();
  std::apply([slot](auto&... column) { ((column[slot] = {}), ...); }, columns(*this));
  memories.clear(slot);
  ++generation[slot];
  living.push_back(slot);
  return slot;
}

void Agents::sweep() {
  const auto moveOut = [](std::vector<Slot>& from, std::vector<Slot>& to, auto isToMove) {
    std::size_t kept = 0;
    for (const Slot slot : from) {
      if (isToMove(slot)) {
        to.push_back(slot);
      } else {
        from[kept++] = slot;
      }
    }
    from.resize(kept);
  };
  moveOut(living, dead, [this](Slot slot) { return !isAlive(slot); });
  moveOut(dead, freeSlots, [this](Slot slot) { return !exists(slot); });
}

}  // namespace throng
