#pragma once

#include <Qt3DRender/QEffect>

namespace throng::qt3d {

/// The shaders and render states for each kind of thing that is drawn.
struct Effects {
  explicit Effects(Qt3DCore::QNode* owner);

  Qt3DRender::QEffect* level;
  Qt3DRender::QEffect* texturedLevel;
  Qt3DRender::QEffect* figures;
  Qt3DRender::QEffect* tint;
  Qt3DRender::QEffect* lines;
  Qt3DRender::QEffect* markerLines;  ///< These show faintly through what hides them.
  Qt3DRender::QEffect* toolLines;    ///< Nothing hides these.
};

}  // namespace throng::qt3d
