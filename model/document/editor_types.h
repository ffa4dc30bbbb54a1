#pragma once

#include "simcore/types/object.h"

namespace throng {

// Nothing here reaches a pack.

namespace role {
constexpr std::string_view library = "library";
}

struct Library : Object {
  static constexpr std::string_view typeName = "Library";

  std::string file;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("file", &Library::file, "Saving the level also saves its objects here.")
        .holds(FieldKind::File);
  }
};

/// The group of the properties below, which a level's types have on top of their own. They are not
/// inherited.
constexpr const char* editorGroup = "In the editor";

struct Filing {
  std::string folder;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("folder", &Filing::folder, "Where it is listed. Empty is with others of its kind.");
  }
};

struct Showing {
  bool isHidden = false;
  bool isLocked = false;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("isHidden", &Showing::isHidden,
               "Left out of the viewport. It still has its effect.");
    fields.add("isLocked", &Showing::isLocked,
               "It cannot be clicked in the viewport, dragged or deleted.");
  }
};

struct GraphPlace {
  int graphX = 0;
  int graphY = 0;

  static void describe(auto& fields) {
    fields.group(editorGroup);
    fields.add("graphX", &GraphPlace::graphX, "Across the script panel. Unset, it is laid out.");
    fields.add("graphY", &GraphPlace::graphY, "Down the script panel.");
  }
};

}  // namespace throng
