#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/pins.h"
#include "editor/viewport/ways.h"

namespace throng {

/// Markers' rings, the links between them, and what marks selected geometry.
Overlay drawMarkers(const Session& session, const Pins& pins, Ways& ways);

}  // namespace throng
