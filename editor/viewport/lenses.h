#pragma once

#include "editor/preview/frame.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/overlay.h"
#include "editor/viewport/ways.h"

class QPainter;

namespace throng {

/// What the viewport shows about a run, on top of the crowd itself.
struct Lenses {
  enum class Coloring { Clothes, Archetype, State, Destination, Speed };
  enum class Heat { None, Density, Speed, Waiting };

  Coloring coloring = Coloring::Clothes;
  Heat heat = Heat::None;
  bool labels = false;
  bool trails = false;
  bool traffic = false;
  bool statistics = false;
};

/// `coloring` must not be by clothes.
QColor colorOf(const AgentView& agent, Lenses::Coloring coloring);
/// From blue at 0, through green and yellow, to red at 1.
QColor rampColor(float share);
/// The value at which a heat map is red, or for speed blue.
float fullScaleOf(Lenses::Heat heat);

/// Heat, trails and traffic, and the subject's ring and route.
Overlay drawLenses(const Frame& frame, const Lenses& lenses, const Wishes& wishes,
                   const Camera& camera, Ways& ways);

/// The statistics, and what the colours mean.
void paintLegend(QPainter& painter, const Frame& frame, const Lenses& lenses);

}  // namespace throng
