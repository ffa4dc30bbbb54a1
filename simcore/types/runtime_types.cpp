#include "simcore/types/runtime_types.h"

#include "simcore/fields/describe.h"
#include "simcore/types/archetype.h"
#include "simcore/types/destination.h"
#include "simcore/types/settings.h"
#include "simcore/types/spawner.h"

namespace throng {

const std::vector<ObjectType>& runtimeTypes() {
  static const std::vector<ObjectType> types = {
      describeType<Destination>("A place that people walk to, and choose their next stop from.",
                                {role::placed, role::destination}),
      describeType<InteractionDestination>(
          "A destination for one person at a time, who stands exactly on it.",
          {role::placed, role::destination}),
      describeType<QueuePoint>("A place to stand while a destination is full.",
                               {role::placed, role::queuePoint}),
      describeType<Marker>("A bare point, such as a spawn point.", {role::placed}),
      describeType<Spawner>("Brings people into the level.", {role::spawner}),
      describeType<AgentList>("A weighted mix of archetypes.", {role::agentList}),
      describeType<Archetype>("A kind of person.", {role::archetype}),
      describeType<PlayAnimation>("A behaviour: stand and play clips.", {role::behavior}),
  };
  return types;
}

const ObjectType& settingsType() {
  static const ObjectType type = describeType<Settings>("What holds for the whole level.", {});
  return type;
}

}  // namespace throng
