#pragma once

#include "editor/viewport/pins.h"
#include "editor/viewport/renderer.h"
#include "editor/viewport/stager.h"

namespace throng {

/// Keeps a renderer in step with the session. Changes are only noted as they come, and are turned
/// into shapes once, just before a frame is drawn.
class Scene : public QObject {
  Q_OBJECT

 public:
  Scene(Session& session, const Camera& camera);

  void setNavMeshShown(bool isShown);
  void setMarkersShown(bool isShown);

  const Pins& pins();
  void updateRenderer(Renderer& renderer);

  /// What to frame for these objects, or with none for the whole level.
  Bounds boundsOf(const Ids& ids) const;

 Q_SIGNALS:
  void changed();

 private:
  enum Part : unsigned { Pieces = 1, Ground = 2, Markers = 4, PinList = 8, Crowd = 16, All = 31 };

  void markStale(unsigned parts);
  bool takeStale(Part part);
  Overlay drawGround() const;

  Session& session_;
  const Camera& camera_;
  Camera stagedFor_;
  Stager stager_{Renderer::isSoftware() ? 0.7F : 1};
  Pins pins_;
  unsigned stale_ = All;
  bool showsNavMesh_ = true;
  bool showsMarkers_ = true;
};

}  // namespace throng
