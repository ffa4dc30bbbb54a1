#pragma once

namespace throng {

/// The lists that state holds indices into. A save carries the ids in each list, so an index can be
/// translated for a pack whose objects have changed.
enum class IdList {
  Archetypes,
  Behaviors,
  Destinations,
  QueuePoints,
  Volumes,
  Links,
  Spawners,
  Managers,
  AgentLists,
  Nodes,
  Tags,
  RouteGoals,
  LinkLanes,
  Seats,
  LaneNodes,
  Persons,
  Vehicles,
  Stimuli,
  Variables,
  Masks,
  // Each archetype has its own of these, and an agent's index is into its archetype's.
  Clips,
  Bones,
  AnimStates,
  Parameters,
};

inline bool isPerArchetype(IdList list) {
  return list >= IdList::Clips;
}

}  // namespace throng
