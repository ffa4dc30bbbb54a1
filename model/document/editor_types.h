#pragma once

#include "simcore/types/object.h"

namespace throng::role {
constexpr std::string_view library = "library";
constexpr std::string_view prefab = "prefab copy";
}  // namespace throng::role

namespace throng::inline model {

// Nothing here is written to a pack.

struct Library : Object {
  static constexpr std::string_view typeName = "Library";
  static constexpr std::string_view summary =
      "A file of archetypes, behaviours and the like, which several levels share.";
  static constexpr std::array roles = {role::library};

  std::string file;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("file", &Library::file, "Saving the level also saves its objects here.")
        .holds(FieldKind::File);
  }
};

/// An entry with no fields of its own, which holds any keys.
struct Overrides {
  static void describe(auto& /*fields*/) {}
};

struct Prefab : Placed {
  static constexpr std::string_view typeName = "Prefab";
  static constexpr std::string_view summary =
      "A copy of a prefab: a set of objects that is kept in a file, and placed many times.";
  static constexpr std::array roles = {role::placed, role::prefab};

  std::string file;
  Overrides overrides;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Prefab");
    fields.add("file", &Prefab::file, "Saving the level also saves changes to the prefab here.")
        .holds(FieldKind::File);
    fields.add("overrides", &Prefab::overrides,
               "What differs in this copy, by member id and then by key.");
  }
};

/// Whether a field is a copy's overrides.
inline bool holdsOverrides(const Field& field) {
  return field.kind == FieldKind::Entry && field.children.empty();
}

/// The group of the editor-only properties below, which are added to a level's types. They are not
/// inherited.
constexpr const char* editorGroup = "In the editor";

struct FolderFields {
  std::string folder;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("folder", &FolderFields::folder,
               "Where it is listed. Empty is with others of its kind.");
  }
};

struct VisibilityFields {
  bool isHidden = false;
  bool isLocked = false;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("isHidden", &VisibilityFields::isHidden,
               "Left out of the viewport. It still has its effect.");
    fields.add("isLocked", &VisibilityFields::isLocked,
               "It cannot be clicked in the viewport, dragged or deleted.");
  }
};

struct AttachmentFields {
  Reference attachedTo;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("attachedTo", &AttachmentFields::attachedTo, "It moves and turns with that object.")
        .refersTo(role::placed);
  }
};

struct GraphPosition {
  int graphX = 0;
  int graphY = 0;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("graphX", &GraphPosition::graphX, "Across the script panel. Unset, it is laid out.");
    fields.add("graphY", &GraphPosition::graphY, "Down the script panel.");
  }
};

}  // namespace throng::inline model
