#include "model/document/resolve.h"
#include "model/validate/link_fixes.h"
#include "simcore/types/population.h"

namespace throng {
namespace {

bool listsAnybody(const Level& level, const Id& list) {
  return std::ranges::any_of(
      resolve<AgentList>(level, list).entries, [&](const AgentListEntry& entry) {
        return entry.frequency > 0 && level.hasRole(entry.archetype.id, role::archetype);
      });
}

void checkAgentList(Inspection& inspection, const Id& id, const Id& list) {
  if (list.empty()) {
    inspection.warn("nobody-to-spawn", id, "has no agent list");
  } else if (inspection.level.hasRole(list, role::agentList) &&
             !listsAnybody(inspection.level, list)) {
    inspection.warn("nobody-to-spawn", id, "has an agent list with nobody in it");
  }
}

void checkSpawnPoint(Inspection& inspection, const Spawner& spawner, const Id& point) {
  const Level& level = inspection.level;
  if (level.hasRole(point, role::destination)) {
    const Destination destination = resolveDestination(level, point);
    if (!destination.allowsSpawning) {
      inspection.warn("spawning-not-allowed", spawner.id,
                      "cannot use " + inspection.quote(point) + ", which does not allow spawning",
                      settingFix("Allow it", point, "allowsSpawning", true));
      return;
    }
  }
  if (spawner.destinations.empty() && targetsOf(level, point, "nextDestinations").empty()) {
    inspection.warn("nowhere-to-go", spawner.id,
                    "has nowhere to send people from " + inspection.quote(point) +
                        ": link that to a destination, or give the spawner destinations",
                    LinkFixes(inspection).fromSpawnPoint(spawner.id, point));
  }
}

}  // namespace

void checkInheritance(Inspection& inspection) {
  for (const Id& id : inspection.level.withRole(role::archetype)) {
    const Ids ancestors = ancestorsOf(inspection.level, id);
    const Id& eldest = ancestors.empty() ? id : ancestors.back();
    if (targetsOf(inspection.level, eldest, "parent") == Ids{id}) {
      inspection.error("parent-loop", id, "inherits from itself",
                       settingFix("Clear its parent", id, "parent", {}));
    }
  }
}

void checkQueues(Inspection& inspection) {
  const Level& level = inspection.level;
  std::map<Id, Id> owners;
  for (const Id& id : level.withRole(role::destination)) {
    const Ids queue = queueOf(level, id);
    if (queue.empty()) {
      continue;
    }
    if (!targetsOf(level, queue.back(), "nextQueuePosition").empty()) {
      inspection.error("queue-loop", queue.back(), "leads back into its own queue",
                       settingFix("End the queue here", queue.back(), "nextQueuePosition", {}));
    }
    if (capacityOf(level, id) == 0) {
      inspection.warn("queue-unlimited", id, "has a queue that nobody will use: set its capacity",
                      settingFix("Set it to 1", id, "capacity", 1));
    }
    for (const Id& point : queue) {
      if (const auto [owner, isNew] = owners.emplace(point, id); !isNew) {
        inspection.warn("queue-shared", point,
                        "is in the queues of both " + inspection.quote(owner->second) + " and " +
                            inspection.quote(id));
      }
    }
  }
  for (const Id& point : level.withRole(role::queuePoint)) {
    if (!owners.contains(point)) {
      inspection.warn("queue-unlinked", point, "is in no queue: link it with its destination",
                      deletingFix(point));
    }
  }
}

void checkBehaviors(Inspection& inspection) {
  for (const auto& object : inspection.level.objects) {
    const Id& id = object.first;
    const auto valueOf = [&](const char* key) { return effectiveValue(inspection.level, id, key); };
    if (valueOf("looping").flag() &&
        valueOf("loopIndex").number() >=
            static_cast<double>(valueOf("animationList").list().size())) {
      inspection.warn("missing-clip", id, ": loopIndex is past the end of animationList",
                      settingFix("Loop the first clip", id, "loopIndex", {}));
    }
    if (valueOf("className") == Value("")) {
      inspection.warn("no-class-name", id, "has no class name, so no game can run it");
    }
  }
}

void checkSpawners(Inspection& inspection) {
  const Level& level = inspection.level;
  for (const Id& id : level.withRole(role::spawner)) {
    const auto spawner = resolve<Spawner>(level, id);
    checkAgentList(inspection, id, spawner.agentList.id);
    if (spawner.spawnPoints.empty()) {
      inspection.warn("no-spawn-point", id, "has no spawn points");
    }
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      checkSpawnPoint(inspection, spawner, point);
    }
  }
}

void checkManagers(Inspection& inspection) {
  const Level& level = inspection.level;
  const auto hasLinksToSpawnOn = [&](const Id& id) {
    return effectiveValue(level, id, "allowsSpawning").flag() &&
           !targetsOf(level, id, "nextDestinations").empty();
  };
  for (const Id& id : level.withRole(role::manager)) {
    checkAgentList(inspection, id, resolve<PopulationManager>(level, id).agentList.id);
    if (std::ranges::none_of(level.withRole(role::destination), hasLinksToSpawnOn)) {
      inspection.warn("no-spawn-point", id,
                      "spawns on the links between destinations, and none allows that");
    }
  }
}

}  // namespace throng
