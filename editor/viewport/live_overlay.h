#pragma once

#include "editor/preview/preview.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/overlay.h"

class QPainter;

namespace throng {

// What changes as a level plays, apart from the crowd itself.

/// The players' views, the gates and hazards that are enabled, and the alarms that are sounding.
Overlay drawLiveState(const Frame& frame, const Level& level);

/// Names the game's own behaviours over the heads of those who wait in their stead.
void paintBehaviorLabels(QPainter& painter, const Camera& camera, const Frame& frame);

}  // namespace throng
