#include "editor/style/type_look.h"

#include <array>

namespace throng {

std::span<const TypeLook> typeLooks() {
  constexpr QColor grey(0xa9, 0xb1, 0xbd);
  static constexpr auto looks = std::to_array<TypeLook>({
      {"Settings", "settings", grey, ""},
      {"Destination", "destination", {0x4d, 0xa8, 0xff}, "Destinations"},
      {"InteractionDestination", "interaction", {0x35, 0xc9, 0xb9}, "Destinations"},
      {"Spawner", "spawner", {0x6c, 0xcf, 0x6e}, "Spawning"},
      {"Marker", "marker", {0x6c, 0xcf, 0x6e}, "Spawning"},
      {"AgentList", "crowd", {0xf0, 0x8f, 0xb4}, "People"},
      {"Archetype", "person", {0xf0, 0x8f, 0xb4}, "People"},
      {"PlayAnimation", "behavior", {0xf2, 0xc5, 0x5c}, "Behaviours"},
      {"QueuePoint", "queue", {0xb4, 0x8c, 0xf7}, "Queue points"},
      {"Mesh", "mesh", grey, "Geometry"},
      {"Block", "block", grey, "Geometry"},
      {"", "warning", theme::warning, "Unknown types"},
  });
  return looks;
}

const TypeLook& lookOf(std::string_view typeName) {
  const auto found = std::ranges::find(typeLooks(), typeName, &TypeLook::typeName);
  return found != typeLooks().end() ? *found : typeLooks().back();
}

}  // namespace throng
