#include "editor/style/type_look.h"

#include <array>

namespace throng {

std::span<const TypeLook> typeLooks() {
  constexpr QColor grey(0xa9, 0xb1, 0xbd);
  constexpr QColor green(0x6c, 0xcf, 0x6e);
  constexpr QColor pink(0xf0, 0x8f, 0xb4);
  constexpr QColor gold(0xf2, 0xc5, 0x5c);
  constexpr QColor teal(0x6f, 0xd3, 0xe0);
  constexpr QColor coral(0xf5, 0x84, 0x6c);
  static constexpr auto looks = std::to_array<TypeLook>({
      {"Settings", "settings", grey, ""},
      {"Destination", "destination", {0x4d, 0xa8, 0xff}, "Destinations"},
      {"InteractionDestination", "interaction", {0x35, 0xc9, 0xb9}, "Destinations"},
      {"Link", "passage", {0xff, 0xa9, 0x4d}, "Passages"},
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
      {"PlayAnimation", "behavior", gold, "Behaviours"},
      {"RunFromPanic", "run", gold, "Behaviours"},
      {"WaitForGroup", "wait", gold, "Behaviours"},
      {"CustomBehavior", "code", gold, "Behaviours"},
      {"OnStart", "event", coral, "Script"},
      {"OnReached", "event", coral, "Script"},
      {"OnEnterVolume", "event", coral, "Script"},
      {"OnGameEvent", "event", coral, "Script"},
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
  return looks;
}

const TypeLook& lookOf(std::string_view typeName) {
  const auto found = std::ranges::find(typeLooks(), typeName, &TypeLook::typeName);
  return found != typeLooks().end() ? *found : typeLooks().back();
}

QColor colorOf(Volume::Effect effect) {
  switch (effect) {
    case Volume::Effect::Pain:
      return {0xf0, 0x55, 0x4d};
    case Volume::Effect::Blocker:
      return {0xd9, 0x5c, 0xc4};
    case Volume::Effect::Cost:
      return {0xb4, 0x8c, 0xf7};
    case Volume::Effect::Bounds:
      return theme::muted;
    default:
      return lookOf(Volume::typeName).color;
  }
}

}  // namespace throng
