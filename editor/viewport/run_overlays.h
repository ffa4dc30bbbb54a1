#pragma once

#include "editor/preview/frame.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/overlay.h"
#include "editor/viewport/path_cache.h"

class QPainter;

namespace throng::inline editor {

/// The overlays that the viewport draws for a run, on top of the crowd itself.
struct RunOverlays {
  enum class Coloring { Clothes, Archetype, State, Destination, Speed };
  enum class Heat { None, Density, Speed, Waiting };

  Coloring coloring = Coloring::Clothes;
  Heat heat = Heat::None;
  bool labels = false;
  bool trails = false;
  bool traffic = false;
  bool statistics = false;
};

/// Returns colours that are far apart for neighbouring numbers.
QColor distinctColor(Index index);
/// `coloring` must not be `Clothes`.
QColor colorOf(const AgentView& agent, RunOverlays::Coloring coloring);
/// Returns a colour from blue at 0, through green and yellow, to red at 1.
QColor rampColor(float share);
/// Returns the value at which a heat map is red, or blue for a map of speed.
float fullScaleOf(RunOverlays::Heat heat);

/// Draws the heat map, trails and traffic, the selected agents' rings, and one's route.
Overlay drawLenses(const Frame& frame, const RunOverlays& runOverlays,
                   const FrameRequest& frameRequest, const Camera& camera, PathCache& ways);

/// Paints the statistics and the colour key, which with `showsUsers` is also for the pins.
void paintLegend(QPainter& painter, const Frame& frame, const RunOverlays& runOverlays,
                 bool showsUsers);

}  // namespace throng::inline editor
