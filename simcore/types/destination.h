#pragma once

#include <vector>

#include "simcore/types/behavior.h"

namespace throng {

struct Destination : Placed {
  static constexpr std::string_view typeName = "Destination";

  bool isEnabled = true;
  std::vector<Reference> nextDestinations;
  float frequency = 1;
  bool allowAsPreviousDestination = false;

  int capacity = 0;
  Reference queueHead;

  float radius = 2;
  bool mustReachExactly = false;
  bool softPerimeter = true;
  bool killWhenReached = false;
  Interval dwellTime;
  std::vector<BehaviorEntry> reachedBehaviors;

  bool allowsSpawning = true;
  float spawnRadius = 2;

  static void describe(auto& fields) {
    using D = Destination;
    Placed::describe(fields);
    fields.group("Routing");
    fields.add("isEnabled", &D::isEnabled,
               "Nobody chooses a disabled destination or spawns at it.");
    fields.add("nextDestinations", &D::nextDestinations, "Where people may go from here.")
        .refersTo(role::destination);
    fields.add("frequency", &D::frequency, "Its weight when people choose where to go next.")
        .range(0, 1e6);
    fields.add("allowAsPreviousDestination", &D::allowAsPreviousDestination,
               "People may come straight back here even when they have another way on.");

    fields.group("Capacity");
    fields.add("capacity", &D::capacity, "How many may use it at once. 0 is unlimited.")
        .range(0, 1e6);
    fields.add("queueHead", &D::queueHead, "The first place in its queue.")
        .refersTo(role::queuePoint);

    fields.group("Arrival");
    fields.add("radius", &D::radius, "People spread over this disc, and have arrived inside it.")
        .unit("m")
        .range(0, 1000);
    fields.add("mustReachExactly", &D::mustReachExactly,
               "People stand within 5 cm of the centre, then turn the way that it faces.");
    fields.add("softPerimeter", &D::softPerimeter,
               "People walk on to a spot of their own. When off, they arrive at the edge.");
    fields.add("killWhenReached", &D::killWhenReached, "People leave the level here.");
    fields.add("dwellTime", &D::dwellTime, "Time spent here when no behaviour is picked.")
        .unit("s")
        .range(0, 86400);
    fields.add("reachedBehaviors", &D::reachedBehaviors, "One of these is drawn on arrival.");

    fields.group("Spawning");
    fields.add("allowsSpawning", &D::allowsSpawning, "Spawners may use it as a spawn point.");
    fields.add("spawnRadius", &D::spawnRadius, "People appear evenly over this disc.")
        .unit("m")
        .range(0, 1000);
  }
};

struct InteractionDestination : Destination {
  static constexpr std::string_view typeName = "InteractionDestination";

  InteractionDestination() {
    capacity = 1;
    radius = 0.5F;
    mustReachExactly = true;
    allowsSpawning = false;
  }
};

struct QueuePoint : Placed {
  static constexpr std::string_view typeName = "QueuePoint";

  bool isEnabled = true;
  Reference nextQueuePosition;
  float averageReactionTime = 0.7F;

  static void describe(auto& fields) {
    using Q = QueuePoint;
    Placed::describe(fields);
    fields.group("Queue");
    fields.add("isEnabled", &Q::isEnabled, "A disabled point is skipped.");
    fields.add("nextQueuePosition", &Q::nextQueuePosition, "The place behind this one.")
        .refersTo(role::queuePoint);
    fields
        .add("averageReactionTime", &Q::averageReactionTime,
             "How long the person here takes to move up.")
        .unit("s")
        .range(0, 60);
  }
};

}  // namespace throng
