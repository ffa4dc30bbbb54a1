#include "model/edit/usual_choices.h"

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/types/behaviors/run_from_panic.h"
#include "simcore/types/objects/agent_list.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

/// Returns the candidate with the greatest weight, or else one that is unused.
Id weightiest(const Level& level, Ids candidates, std::map<Id, double> weights) {
  const std::set<Id> used = referencedIn(level);
  std::erase_if(candidates, [&](const Id& id) {
    return !level.object(id)->copy.empty() || (weights[id] <= 0 && used.contains(id));
  });
  const auto rank = [&](const Id& id) { return std::pair(-weights[id], level.nameOf(id)); };
  return candidates.empty() ? Id() : std::ranges::min(candidates, {}, rank);
}

}  // namespace

Id crowdListOf(const Level& level) {
  std::map<Id, double> people;
  for (const auto& [id, record] : level.objects) {
    for (const char* key : {"spawnNum", "maxAgents", "population"}) {
      if (record->field(key) != nullptr) {
        const double count = effectiveValue(level, id, key).number();
        people[record->own("agentList").text()] += count == 1 ? 0 : std::max(count, 0.1);
      }
    }
  }
  return weightiest(level, level.withRole(role::agentList), people);
}

Id crowdArchetypeOf(const Level& level) {
  std::map<Id, double> weights;
  if (const Id list = crowdListOf(level); !list.empty()) {
    for (const AgentListEntry& entry : resolve<AgentList>(level, list).entries) {
      weights[entry.archetype.id] += entry.frequency;
    }
  }
  return weightiest(level, level.withRole(role::archetype), weights);
}

Id usualPanicOf(const Level& level) {
  std::map<Id, double> users;
  for (const Id& archetype : level.withRole(role::archetype)) {
    const Value entries = effectiveValue(level, archetype, "panicBehaviors");
    for (const Value& entry : entries.list()) {
      ++users[textOf(entry, "behavior")];
    }
  }
  return weightiest(level, level.ofType(RunFromPanic::typeName), users);
}

Id crowdListOrNew(Transaction& edit) {
  const Id list = crowdListOf(edit.level());
  return list.empty() ? createObject(edit, AgentList::typeName) : list;
}

Id crowdArchetypeOrNew(Transaction& edit) {
  const Id archetype = crowdArchetypeOf(edit.level());
  return archetype.empty() ? createObject(edit, Archetype::typeName) : archetype;
}

}  // namespace throng::inline model
