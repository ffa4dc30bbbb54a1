#include "editor/style/type_look.h"

#include <array>

#include "generated/object_types.h"
#include "model/document/editor_only_types.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline editor {

namespace {

constexpr QColor grey(0xa9, 0xb1, 0xbd);
constexpr QColor green(0x6c, 0xcf, 0x6e);
constexpr QColor pink(0xf0, 0x8f, 0xb4);
constexpr QColor gold(0xf2, 0xc5, 0x5c);
constexpr QColor teal(0x6f, 0xd3, 0xe0);
constexpr QColor coral(0xf5, 0x84, 0x6c);

constexpr auto looks = std::to_array<TypeLook>({
    {"Settings", "settings", grey, ""},
    {"Prefab", "prefab", teal, "Prefab copies"},
    {"Destination", "destination", {0x4d, 0xa8, 0xff}, "Destinations"},
    {"InteractionDestination", "interaction", {0x35, 0xc9, 0xb9}, "Destinations"},
    {"Area", "area", {0x7c, 0x82, 0xff}, "Destinations"},
    {"Lane", "lane", {0x22, 0xb0, 0x80}, "Lanes"},
    {"Route", "route", {0xff, 0x8a, 0x5c}, "Routes and persons"},
    {"Person", "person", {0xff, 0x8a, 0x5c}, "Routes and persons"},
    {"Vehicle", "vehicle", {0xe0, 0xb0, 0x70}, "Routes and persons"},
    {"Link", "link", {0xff, 0xa9, 0x4d}, "Links"},
    {"Spawner", "spawner", green, "Spawning"},
    {"PopulationManager", "population", green, "Spawning"},
    {"Marker", "marker", green, "Spawning"},
    {"Player", "player", {0xff, 0xe9, 0x8a}, "Players"},
    {"AgentList", "crowd", pink, "People"},
    {"Archetype", "person", pink, "People"},
    {"Character", "character", teal, "Animation"},
    {"AnimGraph", "layers", teal, "Animation"},
    {"AnimMask", "mask", teal, "Animation"},
    {"Overlay", "overlay", teal, "Animation"},
    {"Locomotion", "run", teal, "Animation"},
    {"Stimulus", "stimulus", gold, "Stimuli"},
    {"PlayAnimation", "behavior", gold, "Behaviours"},
    {"RunFromPanic", "run", gold, "Behaviours"},
    {"WaitForGroup", "wait", gold, "Behaviours"},
    {"CustomBehavior", "code", gold, "Behaviours"},
    {"Watch", "eye", gold, "Behaviours"},
    {"BackAway", "undo", gold, "Behaviours"},
    {"Gather", "ring", gold, "Behaviours"},
    {"GoTo", "go", gold, "Behaviours"},
    {"Follow", "route", gold, "Behaviours"},
    {"Wait", "wait", gold, "Behaviours"},
    {"Sequence", "layers", gold, "Behaviours"},
    {"Converse", "talk", gold, "Behaviours"},
    {"Greet", "crowd", gold, "Behaviours"},
    {"Sale", "interaction", gold, "Behaviours"},
    {"Shove", "crowd", gold, "Behaviours"},
    {"Scene", "crowd", gold, "Behaviours"},
    {"OnStart", "event", coral, "Script"},
    {"OnReached", "event", coral, "Script"},
    {"OnMarker", "event", coral, "Script"},
    {"OnEnterVolume", "event", coral, "Script"},
    {"OnGameEvent", "event", coral, "Script"},
    {"OnHour", "clock", coral, "Script"},
    {"Branch", "branch", coral, "Script"},
    {"Counter", "counter", coral, "Script"},
    {"RandomChoice", "dice", coral, "Script"},
    {"SetVariable", "variable", coral, "Script"},
    {"RaiseStimulus", "stimulus", coral, "Script"},
    {"SendCrowd", "crowd", coral, "Script"},
    {"Delay", "delay", coral, "Script"},
    {"SetEnabled", "switch", coral, "Script"},
    {"RaisePanic", "alarm", coral, "Script"},
    {"SendGameEvent", "send", coral, "Script"},
    {"PlayAgentAnimation", "behavior", coral, "Script"},
    {"Volume", "volume", {0x9f, 0xd0, 0x5a}, "Volumes"},
    {"Check", "checklist", grey, "Checks and lines"},
    {"FlowLine", "flow", teal, "Checks and lines"},
    {"QueuePoint", "queue", {0xb4, 0x8c, 0xf7}, "Queue points"},
    {"Mesh", "mesh", grey, "Geometry"},
    {"Block", "block", grey, "Geometry"},
    {"Library", "library", grey, "Library files"},
    {"", "warning", theme::warning, "Unknown types"},
});

/// A behaviour that is not listed has the look of `PlayAnimation`. Any other type must be listed.
template <class T>
constexpr void requireLook() {
  static_assert(std::is_base_of_v<Behavior, T> ||
                    std::ranges::count(looks, T::typeName, &TypeLook::typeName) == 1,
                "Give this type a look in the table above");
}

}  // namespace

std::span<const TypeLook> typeLooks() {
  const auto require = []<class T> { requireLook<T>(); };
  ObjectTypes::forEach(require);
  EditorOnlyTypes::forEach(require);
  return looks;
}

const TypeLook& lookOf(std::string_view typeName) {
  const auto found = std::ranges::find(typeLooks(), typeName, &TypeLook::typeName);
  if (found != typeLooks().end()) {
    return *found;
  }
  const ObjectType* type = findType(runtimeTypes(), typeName);
  return type != nullptr ? lookOf(PlayAnimation::typeName) : typeLooks().back();
}

QColor colorOf(Volume::Effect effect) {
  switch (effect) {
    case Volume::Effect::Pain:
      return {0xf0, 0x55, 0x4d};
    case Volume::Effect::Blocker:
      return {0xd9, 0x5c, 0xc4};
    case Volume::Effect::Cost:
      return {0xb4, 0x8c, 0xf7};
    case Volume::Effect::Unwalkable:
      return {0xb0, 0x3a, 0x55};
    case Volume::Effect::Bounds:
      return theme::muted;
    default:
      return lookOf(Volume::typeName).color;
  }
}

}  // namespace throng::inline editor
