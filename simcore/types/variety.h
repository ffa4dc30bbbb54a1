#pragma once

#include "simcore/types/object.h"

namespace throng {

// The ways in which the people of one character differ. Each agent draws its own.

struct MaterialVariety {
  std::string material;
  std::vector<std::string> textures;
  std::vector<std::string> tints;
  bool tintsHeadAndHands = true;

  static void describe(auto& fields) {
    using M = MaterialVariety;
    fields
        .add("material", &M::material,
             "One of the model's. The mannequin has top, bottom, skin and hair. Empty is all that "
             "have no entry.")
        .holds(FieldKind::Material)
        .isIdentity();
    fields.add("textures", &M::textures, "Each agent draws one of these images. Empty is its own.")
        .holds(FieldKind::File);
    fields.add("tints", &M::tints, "Colours that multiply it. Each agent draws one.")
        .holds(FieldKind::Color);
    fields.add("tintsHeadAndHands", &M::tintsHeadAndHands,
               "Turn it off where one material has both the clothes and the face.");
  }
};

struct PartSet {
  std::string name;
  std::vector<std::string> meshes;
  bool isOptional = false;

  static void describe(auto& fields) {
    fields.add("name", &PartSet::name, "What they are, such as hair.").isIdentity();
    fields.add("meshes", &PartSet::meshes, "Meshes of the model. Each agent shows one of them.")
        .holds(FieldKind::Part);
    fields.add("isOptional", &PartSet::isOptional, "Showing none of them is one more choice.");
  }
};

struct Build {
  std::string name;
  float height = 1;
  float girth = 1;
  float headSize = 1;
  std::string walk;
  std::string idle;

  static void describe(auto& fields) {
    using B = Build;
    fields.add("name", &B::name, "What archetypes call it.").isIdentity();
    fields.add("height", &B::height, "Multiplies the whole figure's size.").range(0.1, 10);
    fields.add("girth", &B::girth, "Multiplies the thickness of the trunk, and of the limbs less.")
        .range(0.5, 2);
    fields.add("headSize", &B::headSize, "Multiplies the head's size.").range(0.5, 2);
    fields.add("walk", &B::walk, "Plays in place of the clip walk.").holds(FieldKind::Clip);
    fields.add("idle", &B::idle, "Plays in place of the clip idle.").holds(FieldKind::Clip);
  }
};

struct BuildChoice {
  std::string build;
  float chance = 1;

  static void describe(auto& fields) {
    fields.add("build", &BuildChoice::build, "One of its character's builds.")
        .holds(FieldKind::Build)
        .isIdentity();
    fields.add("chance", &BuildChoice::chance, "Its weight in the draw.").range(0, 1e6);
  }
};

}  // namespace throng
