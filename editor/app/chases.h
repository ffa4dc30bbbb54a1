#pragma once

#include "editor/app/menus.h"

namespace throng {

/// While one of these is on, the camera keeps to the selected person.
Actions addChases(QMenu& menu, Preview& preview, Viewport& viewport);

}  // namespace throng
