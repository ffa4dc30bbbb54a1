#pragma once

#include "simcore/types/anim_states.h"

namespace throng {

struct GraphParameter {
  std::string name;
  float value = 0;

  static void describe(auto& fields) {
    fields.add("name", &GraphParameter::name, "What layers and the game call it.").isIdentity();
    fields.add("value", &GraphParameter::value, "Until the game sets it.");
  }
};

struct GraphLayer {
  std::string clip;
  Reference mask;
  float priority = 10;
  float weight = 1;
  std::string parameter;
  Interval range{0, 1};
  float startingDuration = 0.3F;
  float stoppingDuration = 0.3F;
  std::string syncGroup;

  static void describe(auto& fields) {
    using L = GraphLayer;
    fields.add("clip", &L::clip, "Played in a loop.").holds(FieldKind::Clip).isIdentity();
    fields.add("mask", &L::mask, "Empty is the whole body.").refersTo(role::mask);
    fields
        .add("priority", &L::priority,
             "Layers share a bone in proportion. A lead of over 5 takes it all.")
        .range(0, 1000);
    fields.add("weight", &L::weight, "The most that it shows.").range(0, 1);
    fields.add(
        "parameter", &L::parameter,
        "Drives the weight: a built-in one such as speed or isPanicked, or the graph's own.");
    fields.add("range", &L::range, "The parameter's values for no weight and for all of it.");
    fields.add("startingDuration", &L::startingDuration, "The least time in which it fades in.")
        .unit("s")
        .range(0, 60);
    fields.add("stoppingDuration", &L::stoppingDuration, "The least time in which it fades out.")
        .unit("s")
        .range(0, 60);
    fields.add("syncGroup", &L::syncGroup,
               "With the archetype's moveSyncGroupName, it keeps in step with the feet.");
  }
};

struct AnimGraph : Object {
  static constexpr std::string_view typeName = "AnimGraph";
  static constexpr std::string_view summary = "Locomotion, and the layers that play over it.";
  static constexpr std::array roles = {role::graph};
  /// The most layers, and the most parameters, that a graph can have.
  static constexpr std::size_t capacity = 8;
  static constexpr auto builtInParameters = std::to_array<std::string_view>(
      {"speed", "turnRate", "isPanicked", "isQueueing", "turn", "wantedSpeed", "acceleration",
       "stateTime", "isFinished", "chance", "isInAir", "isDown"});

  Reference locomotion;
  std::vector<GraphParameter> parameters;
  std::vector<GraphLayer> layers;
  std::vector<GraphOverlay> overlays;
  std::vector<AnimState> states;
  std::vector<AnimTransition> transitions;

  /// Returns a parameter's index among the built-in ones followed by the graph's own, or `noIndex`.
  /// One of the graph's own hides a built-in one of its name.
  Index findParameter(std::string_view wanted) const {
    const auto builtIn = std::ranges::find(builtInParameters, wanted);
    const auto own = std::ranges::find(parameters, wanted, &GraphParameter::name);
    if (own != parameters.end() && !wanted.empty()) {
      return static_cast<Index>(builtInParameters.size() + (own - parameters.begin()));
    }
    return builtIn != builtInParameters.end()
               ? static_cast<Index>(builtIn - builtInParameters.begin())
               : noIndex;
  }

  static void describe(auto& fields) {
    using G = AnimGraph;
    Object::describe(fields);
    fields.group("Graph");
    fields
        .add("locomotion", &G::locomotion, "Its base. Empty is the archetype's idle, walk and run.")
        .refersTo(role::locomotion);
    fields.add("parameters", &G::parameters,
               "Numbers that a game can set for each agent. Up to 8.");
    fields.add("layers", &G::layers, "Clips that play over the base. Up to 8.")
        .listKind(ListKind::Ordered);
    fields.add("overlays", &G::overlays, "Overlays that parameters switch on. A later one wins.")
        .listKind(ListKind::Ordered);
    fields.group("State machine");
    fields
        .add("states", &G::states,
             "For locomotion in that mode. It starts in the first. With none, the built-in ones.")
        .listKind(ListKind::Ordered)
        .hasFallback();
    fields.add("transitions", &G::transitions, "The first whose condition holds is taken.")
        .listKind(ListKind::Ordered);
  }
};

}  // namespace throng
