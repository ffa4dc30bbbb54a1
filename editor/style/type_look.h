#pragma once

#include <span>

#include "editor/style/icons.h"
#include "simcore/types/volume.h"

namespace throng {

/// How a type of object appears, the same in the viewport, the panels and the menus.
struct TypeLook {
  std::string_view typeName;
  const char* iconName;
  QColor color;
  const char* section;  ///< Of the outliner.

  QIcon icon() const { return throng::icon(iconName, color); }
};

/// In the outliner's order. The last is for types that we do not know.
std::span<const TypeLook> typeLooks();

const TypeLook& lookOf(std::string_view typeName);
QColor colorOf(Volume::Effect effect);

}  // namespace throng
