#pragma once

#include "simcore/base/hash.h"
#include "simcore/base/prism.h"
#include "simcore/types/object.h"

namespace throng {

struct Volume : Placed {
  static constexpr std::string_view typeName = "Volume";
  static constexpr std::string_view summary =
      "A box or an outline that is a trigger, a hazard, a gate, costly ground, or a limit on the "
      "bake.";
  static constexpr std::array roles = {role::placed, role::volume, role::switchable,
                                       role::gathering};

  enum class Effect { Trigger, Pain, Blocker, Cost, Bounds, Unwalkable };

  Vec3 size{4, 3, 4};
  Outline points;
  Effect effect = Effect::Trigger;
  bool isEnabled = true;
  float damagePerSecond = 100;
  float cost = 1;
  std::vector<Reference> exemptArchetypes;
  std::vector<std::string> exemptAgentClasses;

  Prism prism(float margin = 0) const { return {position, rotation, size, points, margin}; }

  /// Whether the bake cuts the navmesh along its outline.
  bool isZone() const { return effect == Effect::Blocker || effect == Effect::Cost; }
  /// Returns the key that identifies this volume's polygons in the navmesh.
  std::uint64_t zoneKey() const { return Hasher().addText(id).value(); }

  static void describe(auto& fields) {
    using V = Volume;
    Placed::describe(fields);
    fields.group("Volume");
    fields.add("size", &V::size, "Width, height and depth, about its position.")
        .unit("m")
        .range(0.001, 10000);
    fields.add("points", &V::points, "An outline, in place of the box's width and depth.")
        .unit("m")
        .range(-10000, 10000);
    fields
        .add("effect", &V::effect,
             "A trigger only tells the script. Pain hurts, a blocker is a gate, cost steers "
             "routes, and the navmesh is baked only inside bounds and never on unwalkable ground.")
        .choices({"trigger", "pain", "blocker", "cost", "bounds", "unwalkable"});
    fields.add("isEnabled", &V::isEnabled, "A disabled volume does nothing: a gate is open.");
    fields.add("damagePerSecond", &V::damagePerSecond, "What a pain volume takes from health.")
        .unit("1/s")
        .range(0, 1e6);
    fields.add("cost", &V::cost, "A cost volume multiplies the length of routes inside it by this.")
        .range(0.01, 1000);
    fields.group("Exempt");
    fields
        .add("exemptArchetypes", &V::exemptArchetypes,
             "It has no effect on these, or on those that inherit from them.")
        .refersTo(role::archetype);
    fields.add("exemptAgentClasses", &V::exemptAgentClasses, "Nor on these classes.");
  }
};

}  // namespace throng
