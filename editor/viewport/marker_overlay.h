#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/path_cache.h"
#include "editor/viewport/pins.h"

namespace throng::inline editor {

/// Draws markers' rings, the connections between them, and highlights on selected geometry.
Overlay drawMarkers(const Session& session, const Pins& pins, PathCache& ways);

}  // namespace throng::inline editor
