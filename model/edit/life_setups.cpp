#include "model/edit/life_setups.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/queue_edits.h"
#include "model/edit/setup_builder.h"
#include "model/edit/slot_edits.h"
#include "model/edit/usual_choices.h"
#include "simcore/base/angles.h"
#include "simcore/types/behaviors/back_away.h"
#include "simcore/types/behaviors/converse.h"
#include "simcore/types/behaviors/gather.h"
#include "simcore/types/behaviors/greet.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/behaviors/run_from_panic.h"
#include "simcore/types/behaviors/sale.h"
#include "simcore/types/behaviors/watch.h"
#include "simcore/types/objects/archetype.h"
#include "simcore/types/objects/drawn_route.h"
#include "simcore/types/objects/interaction_destination.h"
#include "simcore/types/objects/on_game_event.h"
#include "simcore/types/objects/person.h"
#include "simcore/types/objects/send_crowd.h"
#include "simcore/types/objects/stimulus.h"

namespace throng::inline model {
namespace {

Id behavior(Transaction& edit, std::string_view typeName, const char* name,
            Value::Map values = {}) {
  return findOrCreate(edit, role::behavior, typeName, name, std::move(values));
}

Value band(double distance, const Id& reaction, double share = 1) {
  Value::Map values = {{"distance", distance}, {"behaviors", listOf(reaction)}};
  if (share != 1) {
    values["share"] = share;
  }
  return values;
}

/// Staff have an archetype of their own, so that they carry nothing and keep out of the crowd's
/// lists.
Id archetypeNamed(Transaction& edit, const char* name) {
  return findOrCreate(edit, role::archetype, Archetype::typeName, name, {});
}

}  // namespace

std::string freeEventName(const Level& level, const std::string& stem) {
  const Ids listeners = level.ofType(OnGameEvent::typeName);
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::any_of(
        listeners, [&](const Id& id) { return effectiveValue(level, id, "event").text() == name; });
  };
  std::string name = stem;
  for (int number = 2; isTaken(name); ++number) {
    name = stem + std::to_string(number);
  }
  return name;
}

Ids addStall(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  const Id stall =
      builder.add(InteractionDestination::typeName, "Stall", {0, 0, 0},
                  {{"reachedBehaviors", listOf(behavior(edit, Sale::typeName, "Sale"))},
                   {"allowsSpawning", false}},
                  180);
  builder.block("Counter", {0, 0, -0.68F}, {2, 0.9F, 0.45F}, "#b5835a");
  edit.set(stall, "staff",
           builder.add(Person::typeName, "Vendor", {0, 0, -1.36F},
                       {{"archetype", archetypeNamed(edit, "Stallholder")}}));
  const Ids queue = extendQueue(
      edit, stall, spaceEvenly(std::array{spot, builder.inLevel({0, 0, 4})}, spot, 1.2F));
  builder.ids.insert(builder.ids.end(), queue.begin(), queue.end());
  joinNetwork(edit, stall);
  return builder.ids;
}

Ids addPerformer(Transaction& edit, Vec3 spot, float yaw) {
  const auto onlooking = [&](const char* name, Value::List clips) {
    const Value::Map values = {{"duration", 35},
                               {"durationVariation", 0.6},
                               {"animationList", std::move(clips)},
                               {"animationMask", headAndArms(edit)}};
    return Value::Map{{"behavior", behavior(edit, Gather::typeName, name, values)}};
  };
  const Value::List reactions = {
      onlooking("Gather round", Value::List(1, "listen")),
      onlooking("Gather and applaud",
                {"listen", "listen", "clap", "listen", "cheer", "clap", "listen"})};
  const Value::Map near = {{"distance", 12}, {"share", 0.35}, {"behaviors", reactions}};
  const Id show = findOrCreate(
      edit, role::stimulus, Stimulus::typeName, "Show",
      {{"duration", 0}, {"sense", "sight"}, {"strength", 0.5}, {"bands", Value::List(1, near)}});
  const Id act = behavior(edit, PlayAnimation::typeName, "Perform",
                          {{"animationList", Value::List(1, "dance")},
                           {"looping", true},
                           {"raises", show},
                           {"maxPlayerDistance", 1000}});
  // A performer pays no heed to the act next door.
  const Id archetype =
      findOrCreate(edit, role::archetype, Archetype::typeName, "Busker",
                   {{"reactions", Value::List(1, Value::Map{{"stimulus", show}})}});
  SetupBuilder builder(edit, spot, yaw);
  builder.add(Person::typeName, "Performer", {0, 0, 0},
              {{"archetype", archetype}, {"behaviors", listOf(act)}});
  return builder.ids;
}

Ids addChatSpot(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  const Id chat = behavior(edit, Converse::typeName, "Chat", {{"restTime", Value::List{1, 3}}});
  const Id place = builder.add(Destination::typeName, "Chat spot", {0, 0, 0},
                               {{"radius", 2},
                                {"capacity", 6},
                                {"reserveDistance", 15},
                                {"dwellTime", Value::List{25, 45}},
                                {"reachedBehaviors", listOf(chat)},
                                {"avoidWhenPanicked", true},
                                {"allowsSpawning", false}});
  joinNetwork(edit, place);
  return builder.ids;
}

Ids addLeaningWall(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  const Id place = builder.add(Destination::typeName, "Leaning wall", {0, 0, 1.2F},
                               {{"radius", 0.6},
                                {"reserveDistance", 15},
                                {"dwellTime", Value::List{15, 40}},
                                {"avoidWhenPanicked", true},
                                {"allowsSpawning", false}});
  for (const float x : {-1.0F, 0.0F, 1.0F}) {
    addSlots(edit, place, {leaningSlotValue(edit.level(), place, builder.inLevel({x, 0, 0}), yaw)});
  }
  builder.block("Wall", {0, 0, -0.35F}, {3.6F, 2.2F, 0.3F}, "#b9b2a4", {{"isWalkable", false}});
  joinNetwork(edit, place);
  return builder.ids;
}

Ids addPatrol(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  Value::List points;
  for (const Vec3 corner :
       {Vec3(-4, 0, 2.5F), Vec3(4, 0, 2.5F), Vec3(4, 0, -2.5F), Vec3(-4, 0, -2.5F)}) {
    points.push_back(positionValue(builder.inLevel(corner)));
  }
  const Value::List stops = {Value::Map{{"point", 1}, {"facing", wrapDegrees(yaw)}},
                             Value::Map{{"point", 3}, {"facing", wrapDegrees(yaw + 180)}}};
  const Id route = createObject(edit, DrawnRoute::typeName,
                                {{"name", "Round"}, {"points", points}, {"stops", stops}});
  const Id guard =
      findOrCreate(edit, role::archetype, Archetype::typeName, "Guard", {{"color", "#2f4a7a"}});
  const Id leader = builder.add(
      Person::typeName, "Patrol leader", {-4, 0, 2.5F},
      {{"archetype", guard}, {"route", route}, {"companions", Value::List(1, guard)}}, 90);
  return {route, leader};
}

Ids addBell(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  const Id door = builder.add(Destination::typeName, "Door", {0, 0, 0},
                              {{"killWhenReached", true}, {"allowsSpawning", false}});
  const Id send =
      createObject(edit, SendCrowd::typeName,
                   {{"name", "The bell's call"}, {"destination", door}, {"share", 0.8}});
  const Id bell = createObject(edit, OnGameEvent::typeName,
                               {{"name", "Bell"},
                                {"event", freeEventName(edit.level(), "bell")},
                                {"links", Value::List(1, Value::Map{{"target", send}})}});
  return {door, send, bell};
}

Ids addWeapon(Transaction& edit) {
  const Id backAway = behavior(
      edit, BackAway::typeName, "Back away",
      {{"animationList", Value::List(1, "handsUp")}, {"animationMask", headAndArms(edit)}});
  const Id stare = behavior(edit, Watch::typeName, "Stare");
  const Id run = behavior(edit, RunFromPanic::typeName, "Run from a shot");
  return {findOrCreate(edit, role::stimulus, Stimulus::typeName, "Drawn weapon",
                       {{"duration", 0},
                        {"sense", "sight"},
                        {"strength", 2},
                        {"bands", Value::List{band(6, backAway), band(16, stare)}}}),
          findOrCreate(edit, role::stimulus, Stimulus::typeName, "Shot",
                       {{"duration", 3},
                        {"strength", 5},
                        {"delay", Value::List{0.1, 0.5}},
                        {"avoidFor", 60},
                        {"avoidRadius", 15},
                        {"bands", Value::List(1, band(40, run))}})};
}

Ids addSmallTalk(Transaction& edit) {
  Ids added = {behavior(edit, Converse::typeName, "Conversation"),
               behavior(edit, Greet::typeName, "Handshake")};
  crowdArchetypeOrNew(edit);
  for (const Id& id : edit.level().withRole(role::archetype)) {
    // The others inherit the list.
    if (!targetsOf(edit.level(), id, "parent").empty() &&
        edit.level().object(id)->own("encounterAgentBehaviors").isNull()) {
      continue;
    }
    Value::List entries = effectiveValue(edit.level(), id, "encounterAgentBehaviors").list();
    for (const Id& scene : added) {
      if (std::ranges::none_of(
              entries, [&](const Value& entry) { return textOf(entry, "behavior") == scene; })) {
        entries.emplace_back(Value::Map{{"behavior", scene}, {"when", "chance < 0.15"}});
      }
    }
    edit.set(id, "encounterAgentBehaviors", entries);
  }
  return added;
}

Ids thinAtDusk(Transaction& edit) {
  const auto point = [](double hour, double factor) {
    return Value::Map{{"hour", hour}, {"factor", factor}};
  };
  const Value::List curve = {point(5, 0.1), point(8, 1), point(18, 1), point(20, 0.1)};
  Ids sources;
  for (const auto& [id, record] : edit.level().objects) {
    const bool keepsPeople = record->hasRole(role::spawner) || record->hasRole(role::manager) ||
                             effectiveValue(edit.level(), id, "population").number() > 0;
    if (keepsPeople && record->own("byHour").list().empty()) {
      sources.push_back(id);
    }
  }
  setOnEach(edit, sources, "byHour", curve);
  return sources;
}

}  // namespace throng::inline model
