#include "model/edit/connections.h"

#include <optional>

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/script_edits.h"

namespace throng::inline model {
namespace {

Ids having(std::string_view role, const Level& level, Ids ids) {
  std::erase_if(ids, [&](const Id& id) { return !level.hasRole(id, role); });
  return ids;
}

std::string count(std::size_t number, const std::string& noun) {
  return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

/// Returns the destinations among `ids`, and the copies that hold any.
Ids stopsAmong(const Level& level, Ids ids) {
  std::erase_if(ids, [&](const Id& id) { return waysInto(level, id).empty(); });
  return ids;
}

Ids destinationsIn(const Level& level, const Id& id) {
  return level.hasRole(id, role::destination)
             ? Ids{id}
             : having(role::destination, level, membersOf(level, id));
}

void addWay(Transaction& edit, const Id& from, const Id& to) {
  const char* key = edit.level().hasRole(from, role::spawner) ? "destinations" : "nextDestinations";
  Value links = effectiveValue(edit.level(), from, key);
  if (from != to && std::ranges::count(links.list(), Value(to)) == 0) {
    links.editList().emplace_back(to);
    edit.set(from, key, links);
  }
}

void addConnection(Transaction& edit, const Id& from, const Id& to) {
  const Level& level = edit.level();
  const Ids exits = level.hasRole(from, role::spawner) ? Ids{from} : waysOutOf(level, from);
  for (const Id& entry : from != to ? waysInto(level, to) : Ids()) {
    for (const Id& exit : exits) {
      addWay(edit, exit, entry);
    }
  }
}

/// Removes the connections and wires for which `isCut(from, to)` holds, and returns how many.
std::size_t cutConnections(Transaction& edit,
                           const std::function<bool(const Id&, const Id&)>& isCut) {
  const Level before = edit.level();
  std::size_t cut = 0;
  for (const auto& object : before.objects) {
    const Id& id = object.first;
    const auto leadsToCut = [&](const Value& to) {
      const Id& target = to.find("target") != nullptr ? to.find("target")->text() : to.text();
      return !target.empty() && isCut(id, target);
    };
    for (const char* key :
         {"nextDestinations", "destinations", "queueHead", "nextQueuePosition", "links"}) {
      const Value value = effectiveValue(before, id, key);
      Value::List links = value.isList() ? value.list() : Value::List(1, value);
      const std::size_t removed = std::erase_if(links, leadsToCut);
      if (removed > 0 && links.empty()) {
        edit.unset(id, key);
      } else if (removed > 0) {
        edit.set(id, key, links);
      }
      cut += removed;
    }
  }
  return cut;
}

Result<std::string> chainNodes(Transaction& edit, const Ids& nodes) {
  const Level& level = edit.level();
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    if (level.object(nodes[index - 1])->type->outputs.empty() ||
        !level.hasRole(nodes[index], role::receiver)) {
      return Error{level.nameOf(nodes[index - 1]) + " cannot set off " +
                   level.nameOf(nodes[index]) +
                   ". Select script nodes in the order that they should run."};
    }
  }
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const Id& source = nodes[index - 1];
    if (std::ranges::count(wiresOf(level, source), nodes[index], &WireInfo::target) == 0) {
      addWire(edit, {source, std::string(level.object(source)->type->outputs.front()), nodes[index],
                     likeliestInput(*level.object(nodes[index])->type)});
    }
  }
  return "Wired " + count(nodes.size(), "script node") + ".";
}

/// Wires the selected script nodes. Returns nothing if there are none apart from spawners.
std::optional<Result<std::string>> wireNodes(Transaction& edit, const Ids& ids) {
  const Ids nodes = having(role::node, edit.level(), ids);
  if (nodes.size() == having(role::spawner, edit.level(), ids).size()) {
    return std::nullopt;
  }
  return nodes.size() == 1 ? setNodeTargets(edit, nodes.front(), ids) : chainNodes(edit, nodes);
}

std::string chainQueue(Transaction& edit, const Id& destination, Ids points) {
  const Level& level = edit.level();
  std::ranges::stable_sort(points, {}, [&](const Id& point) {
    return glm::distance(positionOf(level, point), positionOf(level, destination));
  });
  // A point belongs to only one queue, so these points' old connections are removed.
  cutConnections(edit, [&](const Id& from, const Id& to) {
    return std::ranges::count(points, from) + std::ranges::count(points, to) > 0;
  });
  edit.set(destination, "queueHead", points.front());
  for (std::size_t index = 1; index < points.size(); ++index) {
    edit.set(points[index - 1], "nextQueuePosition", points[index]);
  }
  return "Made a queue of " + count(points.size(), "point") + " for " + level.nameOf(destination) +
         ".";
}

}  // namespace

Ids waysInto(const Level& level, const Id& id) {
  const Ids all = destinationsIn(level, id);
  Ids first = all;
  for (const Id& destination : all) {
    for (const Id& next : targetsOf(level, destination, "nextDestinations")) {
      std::erase(first, next);
    }
  }
  return first.empty() ? all : first;
}

Ids waysOutOf(const Level& level, const Id& id) {
  const Ids all = destinationsIn(level, id);
  const auto leadsOn = [&](const Id& destination) {
    const Ids next = targetsOf(level, destination, "nextDestinations");
    return std::ranges::find_first_of(next, all) != next.end();
  };
  Ids last = all;
  if (!std::ranges::all_of(all, leadsOn)) {
    std::erase_if(last, leadsOn);
  }
  std::erase_if(last, [&](const Id& own) {
    return own != id && effectiveValue(level, own, "killWhenReached").flag();
  });
  return last;
}

void joinNetwork(Transaction& edit, const Id& place) {
  const Level& level = edit.level();
  Ids stops = level.withRole(role::destination);
  std::erase_if(stops, [&](const Id& id) {
    return capacityOf(level, id) > 0 || targetsOf(level, id, "nextDestinations").empty() ||
           !level.object(id)->copy.empty();
  });
  if (stops.empty()) {
    return;
  }
  const Id stop = std::ranges::min(stops, {}, [&](const Id& id) {
    return glm::distance(positionOf(level, id), positionOf(level, place));
  });
  addConnection(edit, place, stop);
  addConnection(edit, stop, place);
}

Result<std::string> setNodeTargets(Transaction& edit, const Id& node, const Ids& ids) {
  const Level& level = edit.level();
  for (const char* key : {"targets", "destination", "volume", "target"}) {
    const Field* field = level.object(node)->field(key);
    const bool isList = field != nullptr && field->kind == FieldKind::List;
    const Ids subjects =
        field != nullptr ? having((isList ? field->item() : *field).target, level, ids) : Ids();
    if (!subjects.empty()) {
      edit.set(
          node, key,
          isList ? Value(Value::List(subjects.begin(), subjects.end())) : Value(subjects.front()));
      return "Pointed " + level.nameOf(node) + " at " +
             (isList ? count(subjects.size(), "object") : level.nameOf(subjects.front())) + ".";
    }
  }
  return Error{"Select script nodes in their order, or one node and what it acts on."};
}

Result<std::string> connectAll(Transaction& edit, const Ids& ids) {
  const Ids destinations = stopsAmong(edit.level(), ids);
  const Ids points = having(role::queuePoint, edit.level(), ids);
  if (const auto outcome = wireNodes(edit, ids)) {
    return *outcome;
  }
  if (!points.empty()) {
    if (destinations.size() != 1 || edit.level().hasRole(destinations.front(), role::prefab)) {
      return Error{"To make a queue, select its points and exactly one destination."};
    }
    return chainQueue(edit, destinations.front(), points);
  }
  if (destinations.size() < 2) {
    return Error{"Select two or more destinations, or one destination and its queue points."};
  }
  for (const Id& from : destinations) {
    for (const Id& to : destinations) {
      addConnection(edit, from, to);
    }
  }
  return "Connected " + count(destinations.size(), "destination") + " both ways.";
}

Result<std::string> connectInOrder(Transaction& edit, const Ids& ids) {
  const Ids destinations = stopsAmong(edit.level(), ids);
  if (const auto outcome = wireNodes(edit, ids)) {
    return *outcome;
  }
  if (destinations.size() < 2) {
    return Error{"Select two or more destinations, or script nodes, in their order."};
  }
  for (std::size_t index = 1; index < destinations.size(); ++index) {
    addConnection(edit, destinations[index - 1], destinations[index]);
  }
  return "Connected " + count(destinations.size(), "destination") + " one way.";
}

Result<std::string> connectPair(Transaction& edit, const Id& from, const Id& to) {
  const Level& level = edit.level();
  const bool isFromDestination = level.hasRole(from, role::destination);
  if (from != to && level.hasRole(to, role::destination) &&
      (isFromDestination || level.hasRole(from, role::spawner))) {
    addConnection(edit, from, to);
  } else if (from != to && level.hasRole(to, role::queuePoint) &&
             (isFromDestination || level.hasRole(from, role::queuePoint))) {
    cutConnections(edit, [&](const Id& /*ahead*/, const Id& behind) { return behind == to; });
    edit.set(from, isFromDestination ? "queueHead" : "nextQueuePosition", to);
  } else {
    return Error{"Drag from a destination or a spawner to another destination, or along a queue."};
  }
  return "Connected " + level.nameOf(from) + " to " + level.nameOf(to) + ".";
}

Result<std::string> disconnectAll(Transaction& edit, const Ids& ids) {
  // A copy counts as one object.
  std::map<Id, Id> selected;
  for (const Id& id : ids) {
    selected[id] = id;
    for (const Id& member : membersOf(edit.level(), id)) {
      selected[member] = id;
    }
  }
  const std::size_t cut = cutConnections(edit, [&](const Id& from, const Id& to) {
    const std::size_t ends = selected.count(from) + selected.count(to);
    const bool isInsideCopy = ends == 2 && selected[from] == selected[to] && selected[to] != to;
    return !isInsideCopy && ends >= (ids.size() == 1 ? 1U : 2U);
  });
  if (cut == 0) {
    return Error{"There are no connections among the selected objects."};
  }
  return "Removed " + count(cut, "connection") + ".";
}

}  // namespace throng::inline model
