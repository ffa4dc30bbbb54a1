#pragma once

#include "editor/preview/preview.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/overlay.h"

class QPainter;

namespace throng::inline editor {

// Overlays for the state that changes as a level plays, apart from the crowd itself.

/// Draws the players' view cones, the enabled gates and hazards, and the active alarms.
Overlay drawLiveState(const Frame& frame, const Level& level);

/// Paints a custom behaviour's class name over each agent that waits in place of running it.
void paintBehaviorLabels(QPainter& painter, const Camera& camera, const Frame& frame);

}  // namespace throng::inline editor
