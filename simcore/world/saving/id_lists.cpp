#include "simcore/world/saving/id_lists.h"

#include "simcore/crowd/layout.h"
#include "simcore/pack/level_rules.h"

namespace throng {
namespace {

using Ids = std::vector<SavedId>;

template <class T>
Ids idsOf(const std::vector<T>& objects) {
  Ids ids;
  for (const T& object : objects) {
    ids.push_back({object.id});
  }
  return ids;
}

template <class T>
Ids namesOf(const std::vector<T>& items) {
  Ids ids;
  for (const T& item : items) {
    ids.push_back({item.name});
  }
  return ids;
}

/// An object that has been given another type is not the same object.
Ids typedIds(const Pack& pack, Ids ids) {
  for (SavedId& entry : ids) {
    entry.shape =
        Hasher().addText(pack.objects[findById(pack.objects, entry.id)].type->name).value();
  }
  return ids;
}

Ids behaviorIds(const Pack& pack) {
  Ids ids;
  for (const Behavior* behavior : pack.behaviors) {
    ids.push_back({behavior->id});
  }
  return typedIds(pack, std::move(ids));
}

/// A tag's index is that of the first destination that has it.
Ids tagIds(const Pack& pack, const LevelLayout& layout) {
  Ids ids;
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    ids.push_back({layout.tags[index] == index ? pack.destinations[index].interactionTag : ""});
  }
  return ids;
}

Ids laneIds(const Pack& pack, const LevelLayout& layout) {
  Ids ids;
  for (const LinkLane& lane : layout.linkLanes) {
    const Link& link = pack.links[lane.link];
    ids.push_back({link.id, Hasher().add(lane.from).add(lane.to).add(link.isLift()).value()});
  }
  return ids;
}

Ids laneNodeIds(const Pack& pack, const LevelLayout& layout) {
  Ids ids;
  for (const LaneNetwork::Node& node : layout.lanes.nodes()) {
    ids.push_back({pack.lanes[node.lane].id, Hasher().add(node.point.position).value()});
  }
  return ids;
}

Ids seatIds(const Pack& pack, const LevelLayout& layout) {
  Ids ids;
  for (Index destination = 0; destination < std::ssize(pack.destinations); ++destination) {
    for (const Index seat : layout.seatsOf(destination)) {
      const SeatPlace& place = layout.seats[seat];
      ids.push_back({pack.destinations[destination].id,
                     Hasher().add(place.position).add(place.facing).value()});
    }
  }
  return ids;
}

/// A destination's goal changes with anything that decides the spot that an agent walks to.
Ids routeGoalIds(const Pack& pack, const LevelLayout& layout) {
  Ids ids;
  for (const Destination& destination : pack.destinations) {
    Hasher shape;
    shape.add(destination.position).add(destination.yaw()).add(destination.radius);
    shape.add(destination.mustReachExactly).add(peopleStopAt(destination));
    if (destination.isArea) {
      shape.add(destination.points).add(destination.height);
    }
    ids.push_back({destination.id, shape.value()});
  }
  for (const QueuePoint& point : pack.queuePoints) {
    ids.push_back({point.id, Hasher().add(point.position).value()});
  }
  std::ranges::move(laneIds(pack, layout), std::back_inserter(ids));
  std::ranges::move(seatIds(pack, layout), std::back_inserter(ids));
  for (Index index = 0; index < std::ssize(pack.destinations); ++index) {
    for (const Index goal : layout.areas[index].routeGoals | std::views::drop(1)) {
      ids.push_back({ids[index].id,
                     Hasher().add(ids[index].shape).add(layout.routeGoals[goal].position).value()});
    }
  }
  for (const Person& person : pack.persons) {
    ids.push_back({person.id, Hasher().add(person.position).add(person.yaw()).value()});
  }
  for (const DrawnRoute& route : pack.routes) {
    for (const Vec3 point : route.points) {
      ids.push_back({route.id, Hasher().add(point).value()});
    }
  }
  return ids;
}

Ids stateIds(const AnimSet& animSet) {
  Ids ids;
  for (std::size_t state = 0; animSet.machine && state < animSet.machine->stateCount(); ++state) {
    ids.push_back({animSet.machine->nameOf(static_cast<Index>(state))});
  }
  return ids;
}

}  // namespace

std::vector<SavedIdList> idListsOf(const Pack& pack, const LevelLayout& layout) {
  std::vector<SavedIdList> lists(
      positionOfList(IdList::Clips, static_cast<Index>(pack.archetypes.size())));
  const auto set = [&](IdList list, const char* name, Ids ids, Index archetype = noIndex) {
    lists[positionOfList(list, archetype)] = {
        name, archetype != noIndex ? pack.archetypes[archetype].id : "", std::move(ids)};
  };
  set(IdList::Archetypes, "archetypes", idsOf(pack.archetypes));
  set(IdList::Behaviors, "behaviors", behaviorIds(pack));
  set(IdList::Destinations, "destinations", idsOf(pack.destinations));
  set(IdList::QueuePoints, "queuePoints", idsOf(pack.queuePoints));
  set(IdList::Volumes, "volumes", idsOf(pack.volumes));
  set(IdList::Links, "links", idsOf(pack.links));
  set(IdList::Spawners, "spawners", idsOf(pack.spawners));
  set(IdList::Managers, "managers", idsOf(pack.managers));
  set(IdList::AgentLists, "agentLists", idsOf(pack.agentLists));
  set(IdList::Nodes, "nodes", typedIds(pack, idsOf(pack.nodes)));
  set(IdList::Tags, "tags", tagIds(pack, layout));
  set(IdList::RouteGoals, "routeGoals", routeGoalIds(pack, layout));
  set(IdList::LinkLanes, "linkLanes", laneIds(pack, layout));
  set(IdList::Seats, "seats", seatIds(pack, layout));
  set(IdList::LaneNodes, "laneNodes", laneNodeIds(pack, layout));
  set(IdList::Persons, "persons", idsOf(pack.persons));
  set(IdList::Vehicles, "vehicles", idsOf(pack.vehicles));
  set(IdList::Stimuli, "stimuli", idsOf(pack.stimuli));
  set(IdList::Variables, "variables", namesOf(pack.settings.variables));
  set(IdList::Masks, "masks", idsOf(pack.masks));
  for (Index archetype = 0; archetype < std::ssize(pack.archetypes); ++archetype) {
    const AnimSet& animSet = pack.animSets[archetype];
    set(IdList::Clips, "clips", namesOf(animSet.rig->clips), archetype);
    set(IdList::Bones, "bones", namesOf(animSet.rig->bones), archetype);
    set(IdList::AnimStates, "animStates", stateIds(animSet), archetype);
    set(IdList::Parameters, "parameters",
        animSet.graph != nullptr ? namesOf(animSet.graph->parameters) : Ids(), archetype);
  }
  return lists;
}

std::size_t positionOfList(IdList list, Index archetype) {
  constexpr int listsOfArchetype =
      static_cast<int>(IdList::Parameters) - static_cast<int>(IdList::Clips) + 1;
  return static_cast<int>(list) + (isPerArchetype(list) ? listsOfArchetype * archetype : 0);
}

}  // namespace throng
