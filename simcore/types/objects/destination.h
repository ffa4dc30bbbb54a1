#pragma once

#include <vector>

#include "simcore/base/angles.h"
#include "simcore/base/outline.h"
#include "simcore/types/behavior.h"
#include "simcore/types/hands.h"
#include "simcore/types/hour_curve.h"
#include "simcore/types/seat.h"

namespace throng {

/// Who may use a destination.
struct Admission {
  std::vector<std::string> supportedAgentClasses;
  std::vector<Reference> supportedArchetypes;
  std::vector<std::string> restrictedAgentClasses;
  std::vector<Reference> restrictedArchetypes;
  std::string interactionTag;
  float interactionDelay = 0;

  static void describe(auto& fields) {
    using A = Admission;
    fields.group("Who may use it");
    fields
        .add("supportedAgentClasses", &A::supportedAgentClasses,
             "When anything is supported, only those may come.")
        .hasFallback();
    fields
        .add("supportedArchetypes", &A::supportedArchetypes,
             "The same, for archetypes and those that inherit from them.")
        .refersTo(role::archetype)
        .hasFallback();
    fields.add("restrictedAgentClasses", &A::restrictedAgentClasses, "These may not come.")
        .isRare();
    fields
        .add("restrictedArchetypes", &A::restrictedArchetypes,
             "Nor may these, or those that inherit from them.")
        .refersTo(role::archetype)
        .isRare();
    fields
        .add("interactionTag", &A::interactionTag,
             "Names the kind of thing done here, such as food.")
        .isRare();
    fields
        .add("interactionDelay", &A::interactionDelay,
             "After leaving, the time until a place with the same tag may be chosen. -1 is never.")
        .unit("s")
        .range(-1, 86400)
        .isRare();
  }
};

/// What an `Area` adds to a destination. Only that type declares these as properties.
struct AreaTraits {
  bool isArea = false;
  Outline points;
  float height = 3;
  Interval wanderStops{1, 1};
  int population = 0;
  Reference agentList;
};

struct Destination : Placed, Admission, AreaTraits, ByHour {
  static constexpr std::string_view typeName = "Destination";
  static constexpr std::string_view summary =
      "A place that people walk to, and choose their next stop from.";
  static constexpr std::array roles = {role::placed, role::destination, role::switchable,
                                       role::gathering};

  enum class Choice { Weighted, Nearest, ShortestWait };

  bool isEnabled = true;
  std::vector<Reference> nextDestinations;
  Choice choice = Choice::Weighted;
  float frequency = 1;
  bool allowAsPreviousDestination = false;

  int capacity = 0;
  Reference queueHead;
  float reserveDistance = 0;
  bool groupsMayQueue = false;
  std::vector<Seat> slots;
  float startFilled = 0;
  Reference startAgentList;
  Reference staff;

  float radius = 2;
  bool mustReachExactly = false;
  bool softPerimeter = true;
  bool killWhenReached = false;
  Interval dwellTime;
  BehaviorList reachedBehaviors;
  Hands reachWith = Hands::None;
  Vec3 handle{0, 1, 0.55F};

  bool fleeDestination = false;
  bool avoidWhenPanicked = false;
  bool skipBehaviorIfPanicked = true;

  bool allowsSpawning = true;
  float spawnRadius = 2;
  bool spawnAtEdge = false;
  bool lineSpawner = false;

  Vec3 placeOf(const Seat& seat) const {
    const Vec2 ahead = directionOfYaw(yaw());
    return position + atHeight(ahead * seat.position.z - perpendicular(ahead) * seat.position.x,
                               seat.position.y);
  }

  static void describe(auto& fields) {
    using D = Destination;
    Placed::describe(fields);
    fields.group("Routing");
    fields.add("isEnabled", &D::isEnabled,
               "Nobody chooses a disabled destination or spawns at it.");
    fields.add("nextDestinations", &D::nextDestinations, "Where people may go from here.")
        .refersTo(role::destination);
    fields
        .add("choice", &D::choice,
             "How they pick among those: by frequency, walking distance or expected wait.")
        .choices({"weighted", "nearest", "shortestWait"});
    fields.add("frequency", &D::frequency, "Its weight when people choose where to go next.")
        .range(0, 1e6);
    ByHour::describe(fields, "Scales its frequency, and an area's population, by the time of day.");
    fields
        .add("allowAsPreviousDestination", &D::allowAsPreviousDestination,
             "People may come straight back here even when they have another way on.")
        .isRare();

    fields.group("Capacity");
    fields
        .add("capacity", &D::capacity,
             "How many may use it at once. 0 is unlimited. Slots set it, where there are any.")
        .range(0, 1e6);
    fields.add("queueHead", &D::queueHead, "The first place in its queue.")
        .refersTo(role::queuePoint);
    fields
        .add("reserveDistance", &D::reserveDistance,
             "Room is taken only from this near. At 0, it is taken on choosing.")
        .unit("m")
        .range(0, 100000)
        .isRare();
    fields
        .add("groupsMayQueue", &D::groupsMayQueue,
             "A group's members go through one by one, and gather again.")
        .isRare();
    fields.add("slots", &D::slots, "Seats or standing spots, which may lie off the navmesh.");
    fields
        .add("startFilled", &D::startFilled,
             "The share of its capacity that is taken at the start.")
        .range(0, 1);
    fields.add("startAgentList", &D::startAgentList, "Who is there at the start.")
        .refersTo(role::agentList);
    fields.add("staff", &D::staff, "It serves only while this person is at the post.")
        .refersTo(role::person);

    fields.group("Arrival");
    fields.add("radius", &D::radius, "People spread over this disc, and have arrived inside it.")
        .unit("m")
        .range(0, 1000);
    fields.add("mustReachExactly", &D::mustReachExactly,
               "People stand within 5 cm of the centre, then turn the way that it faces.");
    fields
        .add("softPerimeter", &D::softPerimeter,
             "People walk on to a spot of their own. When off, they arrive at the edge.")
        .isRare();
    fields.add("killWhenReached", &D::killWhenReached, "People leave the level here.");
    fields.add("dwellTime", &D::dwellTime, "Time spent here when no behaviour is picked.")
        .unit("s")
        .range(0, 86400);
    fields.add("reachedBehaviors", &D::reachedBehaviors, "One of these is drawn on arrival.");
    fields.add("reachWith", &D::reachWith, "The hand that whoever is here puts on the handle.")
        .choices({"none", "left", "right", "both"})
        .isRare();
    fields.add("handle", &D::handle, "Where that is, along the destination's own axes.")
        .unit("m")
        .range(-100, 100)
        .isRare();

    Admission::describe(fields);

    fields.group("Panic");
    fields.add("fleeDestination", &D::fleeDestination,
               "People in a panic run here, from anywhere.");
    fields.add("avoidWhenPanicked", &D::avoidWhenPanicked, "People in a panic never choose it.");
    fields
        .add("skipBehaviorIfPanicked", &D::skipBehaviorIfPanicked,
             "People in a panic skip its behaviours, dwell time and script.")
        .isRare();

    fields.group("Spawning");
    fields.add("allowsSpawning", &D::allowsSpawning,
               "People may be spawned here, and on the connections from here.");
    fields.add("spawnRadius", &D::spawnRadius, "People appear evenly over this disc.")
        .unit("m")
        .range(0, 1000);
    fields.add("spawnAtEdge", &D::spawnAtEdge, "People appear only on the edge of the disc.")
        .isRare();
    fields
        .add("lineSpawner", &D::lineSpawner,
             "People appear on a line along its local X, the spawn radius either side.")
        .isRare();
  }
};

}  // namespace throng
