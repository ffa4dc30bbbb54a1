#include "simcore/crowd/eligibility.h"

#include "simcore/crowd/claims.h"

namespace throng {
namespace {

bool isOfClass(std::string_view agentClass, std::string_view filter) {
  return !filter.empty() && agentClass.starts_with(filter) &&
         (agentClass.size() == filter.size() || agentClass[filter.size()] == '.');
}

bool descendsFrom(const Pack& pack, Index archetype, Index ancestor) {
  for (std::size_t depth = 0; archetype != noIndex && depth < pack.archetypes.size(); ++depth) {
    if (archetype == ancestor) {
      return true;
    }
    archetype = pack.archetypes[archetype].parent.index;
  }
  return false;
}

bool matches(const Pack& pack, Index archetype, const std::vector<std::string>& classes,
             const std::vector<Reference>& archetypes) {
  const std::string& agentClass = pack.archetypes[archetype].agentClass;
  return std::ranges::any_of(
             classes, [&](const std::string& filter) { return isOfClass(agentClass, filter); }) ||
         std::ranges::any_of(archetypes, [&](const Reference& filter) {
           return descendsFrom(pack, archetype, filter.index);
         });
}

Refusal refusalOfMember(const Simulation& sim, Slot slot, Index destination) {
  const Memories& memories = sim.agents.memories;
  if (!canReach(sim, slot, destination)) {
    return Refusal::Unreachable;
  }
  if (!admits(sim.pack, sim.pack.destinations[destination], sim.agents.identity[slot].archetype)) {
    return Refusal::NotAdmitted;
  }
  if (memories.holds(slot, Memory::Kind::Tag, sim.layout.tags[destination], sim.tick)) {
    return Refusal::DoneRecently;
  }
  return memories.holds(slot, Memory::Kind::Shunned, destination, sim.tick) ? Refusal::GaveUp
                                                                            : Refusal::None;
}

}  // namespace

bool admits(const Pack& pack, const Admission& admission, Index archetype) {
  const bool isOpenToAll =
      admission.supportedAgentClasses.empty() && admission.supportedArchetypes.empty();
  return (isOpenToAll || matches(pack, archetype, admission.supportedAgentClasses,
                                 admission.supportedArchetypes)) &&
         !matches(pack, archetype, admission.restrictedAgentClasses,
                  admission.restrictedArchetypes);
}

bool canReach(const Simulation& sim, Slot slot, Index destination) {
  const NavPoint& goal = sim.layout.goals[destination];
  if (sim.agents.passesThroughWalls(slot)) {
    return goal.isValid();
  }
  const NavPoint& here = sim.agents.body[slot].point;
  return sim.graph().connects(here, goal) ||
         (sim.agents.identity[slot].findsPaths && sim.network.connections().connects(here, goal));
}

Refusal refusalOf(const Simulation& sim, const Party& party, Index destination) {
  if (!sim.enabled.destinations[destination]) {
    return Refusal::Disabled;
  }
  for (const Slot member : party) {
    if (const Refusal refusal = refusalOfMember(sim, member, destination);
        refusal != Refusal::None) {
      return refusal;
    }
  }
  if (sim.pack.destinations[destination].avoidWhenPanicked && panicOf(sim, party) != nullptr) {
    return Refusal::AvoidedInPanic;
  }
  if (!hasRoom(sim, party, destination)) {
    return party.headcount() > 1 ? Refusal::NoRoomForGroup : Refusal::Full;
  }
  return Refusal::None;
}

}  // namespace throng
