#include "simcore/types/runtime_types.h"

#include "simcore/fields/describe.h"
#include "simcore/types/anim_graph.h"
#include "simcore/types/anim_mask.h"
#include "simcore/types/archetype.h"
#include "simcore/types/destination.h"
#include "simcore/types/link.h"
#include "simcore/types/player.h"
#include "simcore/types/population.h"
#include "simcore/types/script.h"
#include "simcore/types/settings.h"
#include "simcore/types/volume.h"

namespace throng {

const std::vector<ObjectType>& runtimeTypes() {
  using namespace role;
  static const std::vector<ObjectType> types = {
      describeType<Destination>("A place that people walk to, and choose their next stop from.",
                                {placed, destination, switchable, gathering}),
      describeType<InteractionDestination>(
          "A destination for one person at a time, who stands exactly on it.",
          {placed, destination, switchable, gathering}),
      describeType<QueuePoint>("A place to stand while a destination is full.",
                               {placed, queuePoint, switchable}),
      describeType<Link>(
          "A passage off the navmesh: an escalator, a one-way gate, a vault, a crossing or a lift.",
          {placed, role::link, switchable}),
      describeType<Marker>("A bare point: a spawn point, or something to look at.", {placed}),
      describeType<Volume>(
          "A box that is a trigger, a hazard, a gate, costly ground, or the bounds of the bake.",
          {placed, volume, switchable, gathering}),
      describeType<Player>(
          "Stands in for the game's player, whom the crowd avoids and appears round.",
          {placed, player}),
      describeType<Spawner>("Brings people into the level.", {spawner, node, receiver, gathering}),
      describeType<PopulationManager>(
          "Keeps the links round the player full of people, and spawns them out of sight.",
          {manager, node, receiver}),
      describeType<AgentList>("A weighted mix of archetypes.", {agentList}),
      describeType<Archetype>("A kind of person.", {archetype}),

      describeType<Character>("A skinned model, with its clips and sockets.", {character}),
      describeType<AnimMask>("The bones that a clip plays on.", {mask}),
      describeType<AnimGraph>("Locomotion, and the layers that play over it.", {graph}),
      describeType<PoseOverlay>("A body style or a held pose, which plays over locomotion.",
                                {overlay}),
      describeType<Locomotion>("A way of walking and running: a graph's base, or a behaviour.",
                               {behavior, locomotion}),
      describeType<PlayAnimation>("A behaviour: play clips.", {behavior}),
      describeType<RunFromPanic>("A behaviour: panic, and run from what caused it.", {behavior}),
      describeType<WaitForGroup>("A behaviour: wait until the rest of the group is near.",
                                 {behavior}),
      describeType<CustomBehavior>(
          "A behaviour that the game's code runs. The preview shows a labelled wait.", {behavior}),

      describeType<OnStart>("A script node that fires at time 0.", {node}),
      describeType<OnReached>("A script node that fires when a destination is reached.", {node}),
      describeType<OnEnterVolume>("A script node that fires when a volume is entered.", {node}),
      describeType<OnGameEvent>("A script node that the game fires.", {node}),
      describeType<Delay>("A script node that waits, with a timer for each agent.",
                          {node, receiver}),
      describeType<SetEnabled>(
          "A script node that switches destinations, queue points, links and volumes.",
          {node, receiver}),
      describeType<RaisePanic>(
          "A script node that frightens the people near it. Stopping it calms them.",
          {placed, node, receiver}),
      describeType<SendGameEvent>("A script node that tells the game.", {node, receiver}),
      describeType<PlayAgentAnimation>("A script node that makes agents stop and play clips.",
                                       {node, receiver}),
  };
  return types;
}

const ObjectType& settingsType() {
  static const ObjectType type = describeType<Settings>("What holds for the whole level.", {});
  return type;
}

}  // namespace throng
