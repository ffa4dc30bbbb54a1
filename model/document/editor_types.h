#pragma once

#include "simcore/types/object.h"

namespace throng::role {
constexpr std::string_view library = "library";
}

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
