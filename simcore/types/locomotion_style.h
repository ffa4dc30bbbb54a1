#pragma once

#include "simcore/types/object.h"

namespace throng {

/// How an agent's locomotion clips are chosen and played.
struct LocomotionStyle {
  enum class Mode { Blend, StateMachine, MotionMatching };

  Mode mode = Mode::Blend;
  std::vector<std::string> motions;
  bool synchro = true;
  bool footprint = true;
  float startingDuration = 0.3F;
  float stoppingDuration = 0.3F;
  float timeToTurnAroundAtRest = 0.8F;
  float timeToTurnAroundInMotion = 1;
  int orientationLowPassFilter = 5;
  float distanceThreshold = 0.1F;
  int extrapolationDuration = 6;
  int maxUpdatePeriod = 3;

  static void describe(auto& fields) {
    using L = LocomotionStyle;
    fields.group("Motions");
    fields
        .add("mode", &L::mode,
             "A blend by speed, the graph's states, or a search of the motions' frames.")
        .choices({"blend", "stateMachine", "motionMatching"});
    fields
        .add("motions", &L::motions,
             "What it chooses among. With none, the archetype's idle, walk and run.")
        .holds(FieldKind::Clip)
        .hasFallback();
    fields.add("synchro", &L::synchro, "Keeps the feet of blended motions in step.");
    fields.add("footprint", &L::footprint, "Lets the archetype's foot placement act on it.");
    fields
        .add("startingDuration", &L::startingDuration,
             "How long it takes to fade in, as a behaviour.")
        .unit("s")
        .range(0, 60);
    fields.add("stoppingDuration", &L::stoppingDuration, "How long it takes to fade out.")
        .unit("s")
        .range(0, 60);
    fields
        .add("extrapolationDuration", &L::extrapolationDuration,
             "Motions are chosen for the speed this far ahead.")
        .unit("ticks")
        .range(0, 100);
    fields.add("maxUpdatePeriod", &L::maxUpdatePeriod, "How often they are chosen.")
        .unit("ticks")
        .range(1, 1000);
    fields.group("Turning and stopping");
    fields
        .add("timeToTurnAroundAtRest", &L::timeToTurnAroundAtRest,
             "The least that half a turn takes, while it stands.")
        .unit("s")
        .range(0.01, 60);
    fields
        .add("timeToTurnAroundInMotion", &L::timeToTurnAroundInMotion, "The same, while it walks.")
        .unit("s")
        .range(0.01, 60);
    fields
        .add("orientationLowPassFilter", &L::orientationLowPassFilter,
             "Smooths the way that a walker faces, over this long.")
        .unit("ticks")
        .range(1, 100);
    fields
        .add("distanceThreshold", &L::distanceThreshold,
             "It stops this near to its spot, once it is inside its destination.")
        .unit("m")
        .range(0.02, 10);
  }
};

}  // namespace throng
