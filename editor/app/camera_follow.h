#pragma once

#include "editor/app/menus.h"

namespace throng::inline editor {

/// Adds the actions that make the camera follow the selected agent.
Actions addFollowActions(QMenu& menu, Preview& preview, Viewport& viewport);

}  // namespace throng::inline editor
