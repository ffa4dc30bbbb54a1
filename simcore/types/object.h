#pragma once

#include <array>
#include <string>
#include <string_view>

#include "simcore/types/fields/members.h"

namespace throng {

/// The roles that a reference can require of its target.
namespace role {
constexpr std::string_view placed = "placed object";
constexpr std::string_view geometry = "piece of geometry";
constexpr std::string_view destination = "destination";
constexpr std::string_view queuePoint = "queue point";
constexpr std::string_view link = "link";
constexpr std::string_view path = "lane or route";
constexpr std::string_view route = "route";
constexpr std::string_view person = "person";
constexpr std::string_view vehicle = "vehicle";
constexpr std::string_view spawner = "spawner";
constexpr std::string_view agentList = "agent list";
constexpr std::string_view archetype = "archetype";
constexpr std::string_view behavior = "behaviour";
constexpr std::string_view character = "character";
constexpr std::string_view stimulus = "stimulus";
constexpr std::string_view mask = "animation mask";
constexpr std::string_view graph = "animation graph";
constexpr std::string_view overlay = "overlay";
constexpr std::string_view locomotion = "locomotion";
constexpr std::string_view volume = "volume";
constexpr std::string_view player = "player";
constexpr std::string_view manager = "population manager";
constexpr std::string_view node = "script node";
constexpr std::string_view receiver = "script node with inputs";
constexpr std::string_view switchable = "destination, queue point, link or volume";
constexpr std::string_view gathering = "volume, destination or spawner";
}  // namespace role

struct Object {
  std::string id;  ///< The object's key in the level, and not one of its properties.
  std::string name;

  static void describe(auto& fields) {
    fields.add("name", &Object::name, "What the editor calls this object.");
  }
};

struct Placed : Object {
  Vec3 position{0};
  Vec3 rotation{0};

  float yaw() const { return rotation.y; }

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Placement");
    fields.add("position", &Placed::position, "A marker's spot on the ground, or a box's centre.")
        .holds(FieldKind::Point)
        .unit("m")
        .range(-100000, 100000);
    fields.add("rotation", &Placed::rotation, "About X, Y and Z. At Y = 0 an object faces +Z.")
        .unit("deg")
        .range(-3600, 3600);
  }
};

}  // namespace throng
