#pragma once

#include "editor/viewport/lenses.h"
#include "editor/viewport/pins.h"
#include "editor/viewport/renderer.h"
#include "editor/viewport/stager.h"
#include "editor/viewport/ways.h"

namespace throng {

/// Keeps a renderer in step with the session. Changes are only noted as they come, and are turned
/// into shapes once, just before a frame is drawn.
class Scene : public QObject {
  Q_OBJECT

 public:
  Scene(Session& session, const Camera& camera);

  void setNavMeshShown(bool isShown);
  void setMarkersShown(bool isShown);

  const Stager& stager() const { return stager_; }
  /// The camera is in the head of the agent with this number, or with 0 in nobody's.
  void setFirstPerson(std::uint32_t number);
  const Lenses& lenses() const { return lenses_; }
  void setLenses(const Lenses& lenses);
  const std::vector<OverlayLabel>& liveLabels() const { return liveLabels_; }
  const Pins& pins() const { return pins_; }
  const std::vector<OverlayLabel>& labels() const { return labels_; }
  void updateRenderer(Renderer& renderer);

  /// What to frame for these objects, or with none for the whole level.
  Bounds boundsOf(const Ids& ids) const;

 Q_SIGNALS:
  void changed();

 private:
  enum Part : unsigned { Pieces = 1, Ground = 2, Markers = 4, Crowd = 8, All = 15 };

  void markStale(unsigned parts);
  bool takeStale(Part part);
  void updateGround(Renderer& renderer);
  void updateMarkers(Renderer& renderer);
  void updateCrowd(Renderer& renderer);

  Session& session_;
  const Camera& camera_;
  Camera stagedFor_;
  Stager stager_{Renderer::isSoftware() ? 0.7F : 1};
  Stager ghostStager_{0.5F};
  CastPtr cast_;       ///< Of the frame's pack, which is an old one while the preview catches up.
  CastPtr ghostCast_;  ///< As it was when the baseline was pinned.
  Lenses lenses_;
  std::vector<OverlayLabel> liveLabels_;
  Pins pins_;
  Ways ways_;
  std::vector<OverlayLabel> labels_;
  /// The hash of the navmesh that the ground shows, and the islands in use, or nothing.
  std::optional<std::pair<std::uint64_t, std::set<Index>>> ground_;
  unsigned stale_ = All;
  bool showsNavMesh_ = true;
  bool showsMarkers_ = true;
};

}  // namespace throng
