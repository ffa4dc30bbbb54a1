#pragma once

#include <Qt3DRender/QEffect>

namespace throng::inline editor::qt3d {

/// The shaders and render states for each kind of thing that is drawn.
struct Effects {
  explicit Effects(Qt3DCore::QNode* owner);

  Qt3DRender::QEffect* level;
  Qt3DRender::QEffect* texturedLevel;
  Qt3DRender::QEffect* figures;
  Qt3DRender::QEffect* sky;
  Qt3DRender::QEffect* contacts;  ///< The shade on the ground round people's feet.
  Qt3DRender::QEffect* tint;
  Qt3DRender::QEffect* lines;
  Qt3DRender::QEffect* markerLines;  ///< Lines that show faintly through occluders.
  Qt3DRender::QEffect* toolLines;    ///< Lines that are always on top.
};

}  // namespace throng::inline editor::qt3d
