#pragma once

#include <vector>

#include "simcore/types/object.h"

// A pack holds only what is baked from these types.

namespace throng::inline model {

struct Block : Placed {
  static constexpr std::string_view typeName = "Block";
  static constexpr std::string_view summary = "A simple solid, for blocking out a level.";
  static constexpr std::array roles = {role::placed, role::geometry};

  enum class Form { Box, Ramp, Stairs, Cylinder };

  Form shape = Form::Box;
  Vec3 size{1};
  bool isWalkable = true;
  std::string color;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Block");
    fields.add("shape", &Block::shape, "Ramps and stairs rise toward local +Z.")
        .choices({"box", "ramp", "stairs", "cylinder"});
    fields.add("size", &Block::size, "Width, height and depth.").unit("m").range(0.001, 10000);
    fields.add("isWalkable", &Block::isWalkable,
               "When off, nobody walks on it, however low it is.");
    fields.add("color", &Block::color, "How the editor draws it. Empty is grey.")
        .holds(FieldKind::Color);
  }
};

/// How a part of a mesh affects the crowd.
enum class PartRole { Walkable, Obstacle, SeeThrough, Ignore };

inline std::vector<std::string> partRoleNames() {
  return {"walkable", "obstacle", "seeThrough", "ignore"};
}

struct NodeRule {
  std::string pattern;
  PartRole role = PartRole::Walkable;

  static void describe(auto& fields) {
    fields
        .add("pattern", &NodeRule::pattern,
             "The name of a node or a material, in any case. A * stands for any text.")
        .isIdentity();
    fields
        .add("role", &NodeRule::role,
             "Nobody walks on an obstacle. See-through parts block the way, and not sight.")
        .choices(partRoleNames());
  }
};

/// Ties an object to an empty node of a mesh's file.
struct NodeAnchor {
  std::string node;
  Reference object;
  Vec3 lastPlace{0};
  float lastYaw = 0;

  static void describe(auto& fields) {
    fields.add("object", &NodeAnchor::object, "It moves and turns as far as the node does.")
        .refersTo(role::placed)
        .isIdentity();
    fields.add("node", &NodeAnchor::node, "The name of an empty node.");
    fields
        .add("lastPlace", &NodeAnchor::lastPlace,
             "Where the node last was, from the mesh's origin.")
        .unit("m")
        .range(-100000, 100000);
    fields.add("lastYaw", &NodeAnchor::lastYaw, "Which way the node last faced, within the mesh.")
        .unit("deg")
        .range(-360, 360);
  }
};

struct Mesh : Placed {
  static constexpr std::string_view typeName = "Mesh";
  static constexpr std::string_view summary = "Level geometry from a model file.";
  static constexpr std::array roles = {role::placed, role::geometry};

  enum class UpAxis { Auto, Y, Z };

  std::string file;
  float scale = 1;
  UpAxis upAxis = UpAxis::Auto;
  bool isDoubleSided = false;
  std::vector<NodeRule> nodeRules;
  std::vector<NodeAnchor> anchors;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Source");
    fields.add("file", &Mesh::file, "Level geometry: glTF, FBX, OBJ or another model.")
        .holds(FieldKind::File);
    fields.add("scale", &Mesh::scale, "On top of the file's own unit.").range(0.0001, 10000);
    fields.add("upAxis", &Mesh::upAxis, "Which of the file's axes points up. Auto trusts the file.")
        .choices({"auto", "y", "z"});
    fields.add("isDoubleSided", &Mesh::isDoubleSided,
               "Every face is drawn, and can be a floor, from either side.");
    fields.group("Parts");
    fields
        .add("nodeRules", &Mesh::nodeRules,
             "The last that matches a part decides. Right-click a part to give it one.")
        .listKind(ListKind::Ordered);
    fields.add("anchors", &Mesh::anchors,
               "Objects that follow the file's empty nodes. Right-click the mesh to make them.");
  }
};

}  // namespace throng::inline model
