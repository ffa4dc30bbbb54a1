#include "model/document/resolve.h"
#include "model/validate/connection_fixes.h"
#include "simcore/types/objects/population_manager.h"

namespace throng::inline model {
namespace {

bool listsAnybody(const Level& level, const Id& list) {
  return std::ranges::any_of(
      resolve<AgentList>(level, list).entries, [&](const AgentListEntry& entry) {
        return entry.frequency > 0 && level.hasRole(entry.archetype.id, role::archetype);
      });
}

void checkAgentList(ValidationContext& context, const Id& id, const Id& list) {
  if (list.empty()) {
    context.warn("nobody-to-spawn", id, "has no agent list");
  } else if (context.level.hasRole(list, role::agentList) && !listsAnybody(context.level, list)) {
    context.warn("nobody-to-spawn", id, "has an agent list with nobody in it");
  }
}

void checkSpawnPoint(ValidationContext& context, const Spawner& spawner, const Id& point) {
  const Level& level = context.level;
  if (level.hasRole(point, role::destination)) {
    const Destination destination = resolveDestination(level, point);
    if (!destination.allowsSpawning) {
      context.warn("spawning-not-allowed", spawner.id,
                   "cannot use " + context.quote(point) + ", which does not allow spawning",
                   settingFix("Allow it", point, "allowsSpawning", true));
      return;
    }
  }
  if (spawner.destinations.empty() && targetsOf(level, point, "nextDestinations").empty()) {
    context.warn("nowhere-to-go", spawner.id,
                 "has nowhere to send people from " + context.quote(point) +
                     ": connect that to a destination, or give the spawner destinations",
                 ConnectionFixes(context).fromSpawnPoint(spawner.id, point));
  }
}

}  // namespace

void checkInheritance(ValidationContext& context) {
  for (const Id& id : context.level.withRole(role::archetype)) {
    const Ids ancestors = ancestorsOf(context.level, id);
    const Id& eldest = ancestors.empty() ? id : ancestors.back();
    if (targetsOf(context.level, eldest, "parent") == Ids{id}) {
      context.error("parent-loop", id, "inherits from itself",
                    settingFix("Clear its parent", id, "parent", {}));
    }
  }
}

void checkQueues(ValidationContext& context) {
  const Level& level = context.level;
  std::map<Id, Id> owners;
  for (const Id& id : level.withRole(role::destination)) {
    const Ids queue = queueOf(level, id);
    if (queue.empty()) {
      continue;
    }
    if (!targetsOf(level, queue.back(), "nextQueuePosition").empty()) {
      context.error("queue-loop", queue.back(), "leads back into its own queue",
                    settingFix("End the queue here", queue.back(), "nextQueuePosition", {}));
    }
    if (capacityOf(level, id) == 0) {
      context.warn("queue-unlimited", id, "has a queue that nobody will use: set its capacity",
                   settingFix("Set it to 1", id, "capacity", 1));
    }
    for (const Id& point : queue) {
      if (const auto [owner, isNew] = owners.emplace(point, id); !isNew) {
        context.warn("queue-shared", point,
                     "is in the queues of both " + context.quote(owner->second) + " and " +
                         context.quote(id));
      }
    }
  }
  for (const Id& point : level.withRole(role::queuePoint)) {
    if (!owners.contains(point)) {
      context.warn("queue-unlinked", point, "is in no queue: connect it with its destination",
                   deletingFix(point));
    }
  }
}

void checkBehaviors(ValidationContext& context) {
  for (const auto& object : context.level.objects) {
    const Id& id = object.first;
    const auto valueOf = [&](const char* key) { return effectiveValue(context.level, id, key); };
    if (valueOf("looping").flag() &&
        valueOf("loopIndex").number() >=
            static_cast<double>(valueOf("animationList").list().size())) {
      context.warn("missing-clip", id, ": loopIndex is past the end of animationList",
                   settingFix("Loop the first clip", id, "loopIndex", {}));
    }
    if (valueOf("className") == Value("")) {
      context.warn("no-class-name", id, "has no class name, so no game can run it");
    }
  }
}

void checkSpawners(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::spawner)) {
    const auto spawner = resolve<Spawner>(level, id);
    checkAgentList(context, id, spawner.agentList.id);
    if (spawner.spawnPoints.empty()) {
      context.warn("no-spawn-point", id, "has no spawn points");
    }
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      checkSpawnPoint(context, spawner, point);
    }
  }
}

void checkManagers(ValidationContext& context) {
  const Level& level = context.level;
  const auto hasConnectionsToSpawnOn = [&](const Id& id) {
    return effectiveValue(level, id, "allowsSpawning").flag() &&
           !targetsOf(level, id, "nextDestinations").empty();
  };
  for (const Id& id : level.withRole(role::manager)) {
    checkAgentList(context, id, resolve<PopulationManager>(level, id).agentList.id);
    if (std::ranges::none_of(level.withRole(role::destination), hasConnectionsToSpawnOn)) {
      context.warn("no-spawn-point", id,
                   "spawns on the connections between destinations, and none allows that");
    }
  }
}

}  // namespace throng::inline model
