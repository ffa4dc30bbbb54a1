#include <set>

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/transaction.h"
#include "model/edit/usual_choices.h"
#include "model/validate/connection_fixes.h"
#include "simcore/pack/level_rules.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/objects/send_crowd.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {
namespace {

/// Returns the destinations that some connection or spawner sends agents to.
std::set<Id> visitedIn(const Level& level) {
  std::set<Id> visited;
  for (const auto& [id, record] : level.objects) {
    const Ids ways =
        targetsOf(level, id, record->hasRole(role::spawner) ? "destinations" : "nextDestinations");
    visited.insert(ways.begin(), ways.end());
  }
  return visited;
}

/// The ids must outlive it.
IndexFinder finderAmong(const Ids& ids) {
  return [&ids](std::string_view /*role*/, std::string_view id) {
    const auto found = std::ranges::find(ids, id);
    return found != ids.end() ? static_cast<Index>(found - ids.begin()) : noIndex;
  };
}

std::vector<Archetype> archetypesOf(const Level& level, const IndexFinder& findIndex) {
  std::vector<Archetype> archetypes;
  for (const Id& id : level.withRole(role::archetype)) {
    archetypes.push_back(
        level.object(id)->type->make<Archetype>(assignedValues(level, id), findIndex));
  }
  return archetypes;
}

/// Returns a fix that adds an archetype to the crowd's agent list, or deletes any other object.
Fix useFix(const ValidationContext& context, const Id& id) {
  const Id list = context.level.hasRole(id, role::archetype) ? crowdListOf(context.level) : Id();
  if (list.empty()) {
    return deletingFix(id);
  }
  return {"Add it to " + context.quote(list), [id, list](Transaction& edit) {
            Value entries = effectiveValue(edit.level(), list, "entries");
            entries.editList().emplace_back(Value::Map{{"archetype", id}});
            settingFix({}, list, "entries", entries).apply(edit);
          }};
}

bool neverEnds(const Level& level, const Id& behavior) {
  const auto valueOf = [&](const char* key) { return effectiveValue(level, behavior, key); };
  return valueOf("idleBehavior").flag() && valueOf("duration").number() == 0 &&
         valueOf("looping").flag() && valueOf("loopTime").number() < 0;
}

}  // namespace

void checkWaysInAndOut(ValidationContext& context) {
  const Level& level = context.level;
  const std::set<Id> visited = visitedIn(level);
  const bool hasManager = !level.withRole(role::manager).empty();
  std::set<Id> starts;
  for (const Id& id : level.withRole(role::spawner)) {
    const Ids points = targetsOf(level, id, "spawnPoints");
    starts.insert(points.begin(), points.end());
  }
  std::set<Id> sentTo;
  for (const Id& id : level.ofType(SendCrowd::typeName)) {
    sentTo.insert(effectiveValue(level, id, "destination").text());
  }
  const bool isAnyoneSentHome = std::ranges::any_of(level.objects, [](const auto& object) {
    return !object.second->own("byHour").list().empty();
  });
  ConnectionFixes links(context);
  for (const Id& id : level.withRole(role::destination)) {
    const auto is = [&](const char* key) { return effectiveValue(level, id, key).flag(); };
    const bool leadsOn = !targetsOf(level, id, "nextDestinations").empty();
    const bool isStart = starts.contains(id) ||
                         effectiveValue(level, id, "startFilled").number() > 0 ||
                         effectiveValue(level, id, "population").number() > 0 ||
                         (hasManager && leadsOn && is("allowsSpawning"));
    if (visited.contains(id) && !leadsOn && !is("killWhenReached") &&
        level.object(id)->typeName != Area::typeName) {
      const Fix onward = links.fromDeadEnd(id);
      context.warn(
          "dead-end", id, "leads nowhere, so people stay there for good",
          onward.apply ? onward : settingFix("Make it an exit", id, "killWhenReached", true));
    } else if (!visited.contains(id) && !isStart && !is("fleeDestination") &&
               !sentTo.contains(id) && !(isAnyoneSentHome && is("killWhenReached"))) {
      context.warn("never-used", id, "has no connection that leads to it", links.toUnused(id));
    }
  }
}

void checkUnused(ValidationContext& context) {
  std::set<Id> referenced = referencedIn(context.level);
  const auto takesFirstList = [&](const Id& area) {
    return effectiveValue(context.level, area, "population").number() > 0 &&
           targetsOf(context.level, area, "agentList").empty();
  };
  if (const Ids lists = context.level.withRole(role::agentList);
      !lists.empty() && std::ranges::any_of(context.level.ofType(Area::typeName), takesFirstList)) {
    referenced.insert(lists.front());
  }
  for (const auto& [id, record] : context.level.objects) {
    // A game raises a stimulus with no help from the level.
    if (record->isShareable() && record->library.empty() && !referenced.contains(id) &&
        !record->hasRole(role::stimulus)) {
      context.warn("never-used", id, "is not used by anything", useFix(context, id));
    }
  }
}

void checkGroupSizes(ValidationContext& context) {
  const Level& level = context.level;
  Id roomiest;
  double most = 0;
  for (const Id& id : visitedIn(level)) {
    const double capacity = capacityOf(level, id);
    if (effectiveValue(level, id, "killWhenReached").flag() && capacity == 0) {
      continue;
    }
    if (capacity == 0 || effectiveValue(level, id, "groupsMayQueue").flag()) {
      return;
    }
    if (capacity > most) {
      roomiest = id;
      most = capacity;
    }
  }
  for (const Id& id : roomiest.empty() ? Ids() : level.withRole(role::agentList)) {
    for (const AgentListEntry& entry : resolve<AgentList>(level, id).entries) {
      if (const std::size_t size = entry.groupMembers.size() + 1;
          static_cast<double>(size) > most) {
        context.warn("group-too-big", id,
                     "has a group of " + std::to_string(size) + ", and no place holds so many",
                     settingFix("Let groups queue at " + context.quote(roomiest), roomiest,
                                "groupsMayQueue", true));
        break;
      }
    }
  }
}

void checkAdmission(ValidationContext& context) {
  const Level& level = context.level;
  const Ids ids = level.withRole(role::archetype);
  const IndexFinder findIndex = finderAmong(ids);
  const std::vector<Archetype> all = archetypesOf(level, findIndex);
  for (const Id& id : ids.empty() ? Ids() : level.withRole(role::destination)) {
    Destination destination;
    storeMembers(&destination, *findType(runtimeTypes(), Destination::typeName)->fields,
                 assignedValues(level, id), findIndex);
    if (std::ranges::none_of(std::views::iota(0, static_cast<Index>(ids.size())),
                             [&](Index index) { return admits(all, destination, index); })) {
      const auto clear = [id](Transaction& edit) {
        for (const char* key : {"supportedAgentClasses", "supportedArchetypes",
                                "restrictedAgentClasses", "restrictedArchetypes"}) {
          settingFix({}, id, key, {}).apply(edit);
        }
      };
      context.warn("admits-nobody", id, "has filters that let no archetype in",
                   {"Clear its filters", clear});
    }
  }
}

void checkDutiesAreOpen(ValidationContext& context) {
  const Level& level = context.level;
  const Ids ids = level.withRole(role::archetype);
  const IndexFinder findIndex = finderAmong(ids);
  const std::vector<Archetype> all = archetypesOf(level, findIndex);
  for (const Id& gate : level.withRole(role::person).empty() ? Ids() : gatesThatNeverOpen(level)) {
    const auto volume =
        level.object(gate)->type->make<Volume>(assignedValues(level, gate), findIndex);
    for (const Id& id : level.withRole(role::person)) {
      const Ids route = targetsOf(level, id, "route");
      std::vector<Vec3> points =
          route.empty() ? std::vector<Vec3>() : pointsOf(level, route.front());
      points.push_back(positionOf(level, id));
      Ids party = targetsOf(level, id, "archetype");
      std::ranges::copy(targetsOf(level, id, "companions"), std::back_inserter(party));
      std::erase_if(party,
                    [&](const Id& member) { return isExempt(all, volume, findIndex({}, member)); });
      if (!party.empty() && std::ranges::any_of(points, [&](Vec3 point) {
            return volume.prism().holdsPersonAt(point);
          })) {
        Value exempt = effectiveValue(level, gate, "exemptArchetypes");
        exempt.editList().emplace_back(party.front());
        context.warn(
            "shut-out", id,
            "has to go into " + context.quote(gate) + ", which is closed to " +
                context.quote(party.front()),
            settingFix("Exempt " + context.quote(party.front()), gate, "exemptArchetypes", exempt));
      }
    }
  }
}

void checkEndlessVisits(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::destination)) {
    if (capacityOf(level, id) == 0) {
      continue;
    }
    for (const BehaviorEntry& entry : resolveDestination(level, id).reachedBehaviors) {
      const Id& behavior = entry.behavior.id;
      if (entry.frequency > 0 && level.hasRole(behavior, role::behavior) &&
          neverEnds(level, behavior)) {
        context.warn("endless-behavior", id,
                     "has limited room, which " + context.quote(behavior) + " holds for ever",
                     settingFix("End it after 10 s", behavior, "loopTime", 10));
      }
    }
  }
}

}  // namespace throng::inline model
