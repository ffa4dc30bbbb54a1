#include "model/edit/setups.h"

#include <array>

#include "model/document/resolve.h"
#include "model/edit/life_setups.h"
#include "model/edit/objects.h"
#include "model/edit/place_setups.h"
#include "model/edit/queue_edits.h"
#include "model/edit/setup_builder.h"
#include "simcore/base/angles.h"
#include "simcore/types/behavior.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/objects/interaction_destination.h"

namespace throng::inline model {
namespace {

/// Returns a behaviour list that holds the behaviour of this name, creating it if there is none.
Value doing(Transaction& edit, const char* name, const char* clip, double seconds) {
  const Id behavior = findOrCreate(edit, role::behavior, PlayAnimation::typeName, name,
                                   {{"animationList", Value::List(1, clip)},
                                    {"looping", true},
                                    {"loopTime", seconds},
                                    {"loopTimeVariation", 0.4}});
  return listOf(behavior);
}

Ids addKiosk(Transaction& edit, Vec3 spot, float yaw) {
  const Vec3 out = atHeight(directionOfYaw(yaw), 0);
  const Value turned(Vec3(0, wrapDegrees(yaw + 180), 0));
  const Id kiosk = createObject(edit, InteractionDestination::typeName,
                                {{"name", "Kiosk"},
                                 {"position", positionValue(spot)},
                                 {"rotation", turned},
                                 {"reachedBehaviors", doing(edit, "Buy", "interact", 4)}});
  const Id counter = createObject(edit, Block::typeName,
                                  {{"name", "Counter"},
                                   {"position", positionValue(spot - out + Vec3(0, 0.5F, 0))},
                                   {"rotation", turned},
                                   {"size", Value(Vec3(2.4F, 1, 0.8F))},
                                   {"color", "#b5835a"}});
  Ids ids = extendQueue(edit, kiosk, spaceEvenly(std::array{spot, spot + out * 5.5F}, spot, 1.2F));
  ids.insert(ids.begin(), {kiosk, counter});
  return ids;
}

Ids addViewpoint(Transaction& edit, Vec3 spot, float /*yaw*/) {
  return {createObject(edit, Destination::typeName,
                       {{"name", "Viewpoint"},
                        {"position", positionValue(spot)},
                        {"capacity", 8},
                        {"avoidWhenPanicked", true},
                        {"reachedBehaviors", doing(edit, "Admire the view", "point", 8)}})};
}

Ids addEntrance(Transaction& edit, Vec3 spot, float /*yaw*/) {
  const Id entrance = createObject(edit, Destination::typeName,
                                   {{"name", "Entrance"}, {"position", positionValue(spot)}});
  return {entrance, createSpawner(edit, entrance)};
}

Ids addExit(Transaction& edit, Vec3 spot, float /*yaw*/) {
  return {createObject(edit, Destination::typeName,
                       {{"name", "Exit"},
                        {"position", positionValue(spot)},
                        {"killWhenReached", true},
                        {"fleeDestination", true},
                        {"allowsSpawning", false}})};
}

}  // namespace

std::span<const Setup> setups() {
  static constexpr auto all = std::to_array<Setup>({
      {"Entrance", "A place where people come in, with its spawner.", "Spawner", addEntrance},
      {"Kiosk", "A counter that serves one at a time, with its queue.",
       InteractionDestination::typeName, addKiosk},
      {"Viewpoint", "A place where up to eight people stop and look.", Destination::typeName,
       addViewpoint},
      {"Exit", "A place where people leave, and run to in a panic.", Destination::typeName, addExit,
       "run"},
      {"Bench", "Three seats, where people rest for a while.", Destination::typeName, addBench,
       "seat", true},
      {"Café table", "Four stools round a table, where people chat.", Destination::typeName,
       addCafeTable, "table", true},
      {"Turnstiles", "Six in a row. People take the one with the shortest wait.",
       InteractionDestination::typeName, addTurnstiles, "turnstile"},
      {"Escalators", "One up and one down, with a landing 4 m high.", "Link", addEscalators,
       "escalator"},
      {"Lift", "It takes eight at a time to a landing 4 m high.", "Link", addLift, "lift"},
      {"Crossing", "A road, where people wait at the kerb for a signal.", "Link", addCrossing,
       "crossing"},
      {"Stall", "A vendor at a counter, who sells to one at a time.",
       InteractionDestination::typeName, addStall, "talk", true},
      {"Chat spot", "A place where people stop, and talk in twos and threes.",
       Destination::typeName, addChatSpot, "talk", true},
      {"Leaning wall", "A wall with three places to lean.", Destination::typeName, addLeaningWall,
       "wait", true},
      {"Patrol", "Two guards who walk a round, and stop at its corners.", "Route", addPatrol},
      {"Performer", "A dancer, round whom passers-by gather for a while.", "Person", addPerformer,
       "ring"},
      {"Bell", "A door, and a game event that sends most people out by it.", Destination::typeName,
       addBell, "alarm"},
  });
  return all;
}

}  // namespace throng::inline model
