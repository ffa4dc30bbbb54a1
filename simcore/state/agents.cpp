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
    freeSlots.push_back(static_cast<Slot>(generation.size()));
    generation.push_back(0);
    std::apply([](auto&... column) { (column.emplace_back(), ...); }, columns(*this));
  }
  const Slot slot = freeSlots.back();
  freeSlots.pop_back();
  std::apply([slot](auto&... column) { ((column[slot] = {}), ...); }, columns(*this));
  ++generation[slot];
  living.push_back(slot);
  return slot;
}

void Agents::sweep() {
  const auto moveOut = [](std::vector<Slot>& from, std::vector<Slot>& to, auto isToMove) {
    std::ranges::copy_if(from, std::back_inserter(to), isToMove);
    std::erase_if(from, isToMove);
  };
  moveOut(living, dead, [this](Slot slot) { return !isAlive(slot); });
  moveOut(dead, freeSlots, [this](Slot slot) { return !exists(slot); });
}

void Agents::addTo(Hasher& hasher) const {
  std::apply([&](const auto&... column) { (hasher.add(column), ...); }, columns(*this));
  hasher.add(living).add(dead).add(freeSlots).add(generation);
}

}  // namespace throng
