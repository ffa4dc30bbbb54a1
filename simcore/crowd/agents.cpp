#include "simcore/crowd/agents.h"

namespace throng {

std::string_view nameOf(Activity activity) {
  switch (activity) {
    case Activity::Waiting:
      return "waiting";
    case Activity::Walking:
      return "walking";
    case Activity::Queueing:
      return "queueing";
    case Activity::Turning:
    case Activity::Using:
      return "using";
    case Activity::Staying:
      return "staying";
  }
  return {};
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
  const auto isGone = [this](Slot slot) { return !isAlive(slot); };
  std::ranges::copy_if(living, std::back_inserter(freeSlots), isGone);
  std::erase_if(living, isGone);
}

void Agents::addTo(Hasher& hasher) const {
  std::apply([&](const auto&... column) { (hasher.add(column), ...); }, columns(*this));
  hasher.add(living).add(freeSlots).add(generation);
}

}  // namespace throng
