#pragma once

#include <span>

#include "editor/style/icons.h"
#include "simcore/types/objects/volume.h"

namespace throng::inline editor {

/// How a type of object appears, the same in the viewport, the panels and the menus.
struct TypeLook {
  std::string_view typeName;
  const char* iconName;
  QColor color;
  const char* section;  ///< The outliner section that lists this type.

  QIcon icon() const { return throng::icon(iconName, color); }
};

/// Returns every look, in the outliner's order. The last is for unknown types.
std::span<const TypeLook> typeLooks();

const TypeLook& lookOf(std::string_view typeName);
QColor colorOf(Volume::Effect effect);

}  // namespace throng::inline editor
