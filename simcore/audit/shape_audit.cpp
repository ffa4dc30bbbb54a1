#include "simcore/audit/audit.h"
#include "simcore/audit/ranges.h"

namespace throng {

using namespace audit;

namespace {

bool haveSameSizes(const auto& these, const auto& those) {
  const auto sizesOf = [](const auto&... lists) { return std::array{lists.size()...}; };
  return std::apply(sizesOf, these) == std::apply(sizesOf, those);
}

bool areColumnsWhole(const Simulation& world, const Agents& agents) {
  const std::size_t slots = agents.generation.size();
  return std::apply([&](const auto&... column) { return ((column.size() == slots) && ...); },
                    Agents::columns(agents)) &&
         agents.graph.size() <= slots &&
         agents.ride.size() == (world.layout.hasRides() ? slots : 0);
}

bool isEachSlotListedOnce(const Agents& agents) {
  std::vector<bool> isListed(agents.generation.size());
  const auto lists = [&](const std::vector<Slot>& slots, auto belongs) {
    return std::ranges::all_of(slots, [&](Slot slot) {
      if (!isIn(slot, isListed) || isListed[slot]) {
        return false;
      }
      isListed[slot] = true;
      return belongs(slot);
    });
  };
  const auto isDead = [&](Slot slot) { return agents.errand[slot].activity == Activity::Dead; };
  return lists(agents.living, [&](Slot slot) { return agents.exists(slot) && !isDead(slot); }) &&
         lists(agents.dead,
               [&](Slot slot) { return agents.exists(slot) && !agents.isAlive(slot); }) &&
         lists(agents.freeSlots,
               [&](Slot slot) { return !agents.exists(slot) && !agents.isAlive(slot); }) &&
         std::ranges::all_of(isListed, std::identity());
}

}  // namespace

std::string_view auditShape(const Simulation& world, const WorldState& state) {
  const auto listsOf = [](const WorldState& own) {
    return std::tuple_cat(Switches::members(own.enabled), PlaceStates::members(own.places),
                          std::tie(own.destinations, own.queues, own.spawners));
  };
  return firstFault({
      {haveSameSizes(listsOf(state), listsOf(world)), "the number of objects"},
      {areColumnsWhole(world, state.agents) && isEachSlotListedOnce(state.agents) &&
           state.agents.hasRoomFor(0),
       "the list of agents"},
      {state.agents.memories.isSound() && state.script.playerMemories.isSound(), "a memory"},
      {state.tick >= 0 && areCounts(state.tick), "the time"},
  });
}

}  // namespace throng
