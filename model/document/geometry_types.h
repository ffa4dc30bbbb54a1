#pragma once

#include "simcore/types/object.h"

// These reach a pack only as what is baked from them.

namespace throng {

struct Block : Placed {
  static constexpr std::string_view typeName = "Block";

  enum class Form { Box, Ramp, Stairs, Cylinder };

  Form shape = Form::Box;
  Vec3 size{1};
  std::string color;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Block");
    fields.add("shape", &Block::shape, "Ramps and stairs rise toward local +Z.")
        .choices({"box", "ramp", "stairs", "cylinder"});
    fields.add("size", &Block::size, "Width, height and depth.").unit("m").range(0.001, 10000);
    fields.add("color", &Block::color, "How the editor draws it. Empty is grey.")
        .holds(FieldKind::Color);
  }
};

struct Mesh : Placed {
  static constexpr std::string_view typeName = "Mesh";

  enum class UpAxis { Auto, Y, Z };

  std::string file;
  float scale = 1;
  UpAxis upAxis = UpAxis::Auto;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Source");
    fields.add("file", &Mesh::file, "Level geometry, in any format that Assimp reads.")
        .holds(FieldKind::File);
    fields.add("scale", &Mesh::scale, "On top of the file's own unit.").range(0.0001, 10000);
    fields.add("upAxis", &Mesh::upAxis, "Which of the file's axes points up. Auto trusts the file.")
        .choices({"auto", "y", "z"});
  }
};

}  // namespace throng
