#include "model/edit/place_setups.h"

#include "model/document/resolve.h"
#include "model/edit/queue_edits.h"
#include "model/edit/setup_builder.h"
#include "model/edit/slot_edits.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/objects/destination.h"
#include "simcore/types/objects/interaction_destination.h"

namespace throng::inline model {
namespace {

constexpr const char* wood = "#b5835a";
constexpr const char* steel = "#8c9aa8";
constexpr const char* stone = "#b9b2a4";
constexpr float storey = 4;

Value::Map notWalkable() {
  return {{"isWalkable", false}};
}

Value::Map restingPlace(double shortest, double longest) {
  return {{"radius", 0.6},
          {"reserveDistance", 15},
          {"dwellTime", Value::List{shortest, longest}},
          {"avoidWhenPanicked", true},
          {"allowsSpawning", false}};
}

/// Returns a behaviour list with an upper-body gesture, which leaves a seated agent seated.
Value chatting(Transaction& edit) {
  const Id chat = findOrCreate(edit, role::behavior, PlayAnimation::typeName, "Chat at table",
                               {{"animationList", Value::List(1, "talk")},
                                {"animationMask", headAndArms(edit)},
                                {"looping", true},
                                {"loopTime", 30},
                                {"loopTimeVariation", 0.4}});
  return listOf(chat);
}

}  // namespace

Ids addBench(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  const Id bench = builder.add(Destination::typeName, "Bench", {0, 0, 1.2F}, restingPlace(10, 30));
  for (const float x : {-seatSpacing, 0.0F, seatSpacing}) {
    addSlots(edit, bench, {slotValue(edit.level(), bench, builder.inLevel({x, 0, 0}), yaw, 0.45F)});
  }
  joinNetwork(edit, bench);
  builder.block("Bench seat", {0, 0.38F, 0.03F}, {1.9F, 0.07F, 0.46F}, wood, notWalkable());
  builder.block("Bench back", {0, 0.45F, -0.22F}, {1.9F, 0.42F, 0.06F}, wood, notWalkable());
  for (const float x : {-0.8F, 0.8F}) {
    builder.block("Bench leg", {x, 0, 0}, {0.08F, 0.38F, 0.44F}, steel, notWalkable());
  }
  return builder.ids;
}

Ids addCafeTable(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  Value::Map values = restingPlace(0, 0);
  values.erase("dwellTime");
  values["reachedBehaviors"] = chatting(edit);
  const Id table = builder.add(Destination::typeName, "Café table", {0, 0, 2}, values);
  joinNetwork(edit, table);
  const Value::Map round = {{"shape", "cylinder"}, {"isWalkable", false}};
  builder.block("Table top", {0, 0.7F, 0}, {0.8F, 0.04F, 0.8F}, stone, round);
  builder.block("Table leg", {0, 0, 0}, {0.1F, 0.7F, 0.1F}, steel, round);
  for (const float side : {45.0F, 135.0F, 225.0F, 315.0F}) {
    const Vec3 stool = atHeight(directionOfYaw(side), 0) * 1.05F;
    builder.block("Stool", stool, {0.38F, 0.45F, 0.38F}, wood, round);
    addSlots(edit, table,
             {slotValue(edit.level(), table, builder.inLevel(stool), yaw + side + 180, 0.45F)});
  }
  return builder.ids;
}

Ids addTurnstiles(Transaction& edit, Vec3 spot, float yaw) {
  constexpr int count = 6;
  constexpr float pitch = 1.4F;
  SetupBuilder builder(edit, spot, yaw);
  const Value::Map open = {{"radius", 3}, {"softPerimeter", false}, {"allowsSpawning", false}};
  const Id before = builder.add(Destination::typeName, "Before turnstiles", {0, 0, 8.5F}, open);
  const Id after = builder.add(Destination::typeName, "After turnstiles", {0, 0, -6}, open);
  Value::List gates;
  for (int index = 0; index <= count; ++index) {
    const float x = pitch * (static_cast<float>(index) - count / 2.0F);
    builder.block("Turnstile post", {x, 0, 0}, {0.2F, 1, 1.2F}, steel);
    if (index == count) {
      break;
    }
    const Id gate =
        builder.add(InteractionDestination::typeName, "Turnstile", {x + pitch / 2, 0, 0.2F},
                    {{"dwellTime", Value::List{0.5, 1.2}},
                     {"groupsMayQueue", true},
                     {"mustReachExactly", false},
                     {"radius", 0.3},
                     {"nextDestinations", Value::List(1, after)}},
                    180);
    const std::array line = {builder.inLevel({x + pitch / 2, 0, 0.2F}),
                             builder.inLevel({x + pitch / 2, 0, 5.4F})};
    const Ids queue = extendQueue(edit, gate, spaceEvenly(line, line[0], 1));
    builder.ids.insert(builder.ids.end(), queue.begin(), queue.end());
    gates.emplace_back(gate);
  }
  edit.set(before, "nextDestinations", gates);
  edit.set(before, "choice", "shortestWait");
  return builder.ids;
}

Ids addEscalators(Transaction& edit, Vec3 spot, float yaw) {
  constexpr float run = 7;
  SetupBuilder builder(edit, spot, yaw);
  const Value::Map belt = {{"speed", 0.65}};
  builder.link("Up escalator", {0.8F, 0, 0}, {0.8F, storey, -run}, belt);
  builder.link("Down escalator", {-0.8F, storey, -run}, {-0.8F, 0, 0}, belt);
  const Value::Map ramp = {{"shape", "ramp"}, {"isWalkable", false}};
  for (const float x : {0.8F, -0.8F}) {
    builder.block("Escalator", {x, 0, -run / 2}, {1.3F, storey, run}, steel, ramp, 180);
  }
  builder.block("Landing", {0, 0, -run - 3}, {8, storey, 6}, stone);
  return builder.ids;
}

Ids addLift(Transaction& edit, Vec3 spot, float yaw) {
  SetupBuilder builder(edit, spot, yaw);
  builder.link("Lift", {0, 0, 0}, {0, storey, 0},
               {{"kind", "lift"}, {"twoWay", true}, {"width", 1.8}, {"capacity", 8}, {"speed", 1}});
  builder.block("Lift pit", {0, 0, 0}, {2, 0.02F, 2}, steel, notWalkable());
  for (const float x : {1.05F, -1.05F}) {
    builder.block("Lift wall", {x, 0, 0}, {0.1F, storey + 2.3F, 2}, steel);
  }
  builder.block("Landing", {0, 0, -4}, {8, storey, 6}, stone);
  return builder.ids;
}

Ids addCrossing(Transaction& edit, Vec3 spot, float yaw) {
  constexpr float road = 7;
  SetupBuilder builder(edit, spot, yaw);
  builder.link("Crossing", {0, 0, 0.4F}, {0, 0, -road - 0.4F},
               {{"kind", "signal"}, {"twoWay", true}, {"width", 3.6}, {"openTime", 8}});
  builder.block("Road", {0, 0, -road / 2}, {60, 0.01F, road}, "#4a4f57", notWalkable());
  for (int stripe = 0; stripe < road; ++stripe) {
    builder.block("Stripe", {0, 0, -0.5F - static_cast<float>(stripe)}, {3.6F, 0.02F, 0.5F},
                  "#e8e8e2", notWalkable());
  }
  return builder.ids;
}

}  // namespace throng::inline model
