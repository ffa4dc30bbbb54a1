#pragma once

#include "editor/viewport/crowd_renderer.h"
#include "editor/viewport/path_cache.h"
#include "editor/viewport/pins.h"
#include "editor/viewport/renderer.h"
#include "editor/viewport/run_overlays.h"

namespace throng::inline editor {

/// Keeps a renderer in step with the session. Changes are only noted as they come, and are turned
/// into shapes once, just before a frame is drawn.
class Scene : public QObject {
  Q_OBJECT

 public:
  Scene(Session& session, const Camera& camera);

  void setNavMeshShown(bool isShown);
  void setMarkersShown(bool isShown);
  void setPinOptions(const PinOptions& options);
  /// During a walk, the markers and the navmesh are hidden.
  void setWalking(bool isWalking);
  void setDaylightFollowed(bool isFollowed);

  const CrowdRenderer& crowdRenderer() const { return crowdRenderer_; }
  /// Sets the number of the agent that the camera looks out of, or 0 for none.
  void setFirstPerson(std::uint32_t number);
  const RunOverlays& runOverlays() const { return runOverlays_; }
  void setLenses(const RunOverlays& runOverlays);
  const std::vector<OverlayLabel>& liveLabels() const { return liveLabels_; }
  const Pins& pins() const { return pins_; }
  const std::vector<OverlayLabel>& labels() const { return labels_; }
  void updateRenderer(Renderer& renderer);

  /// Returns the bounds to frame for these objects, or for the whole level if `ids` is empty.
  Bounds boundsOf(const Ids& objects) const;

 Q_SIGNALS:
  void changed();

 private:
  enum Part : unsigned { GeometryInstances = 1, Ground = 2, Markers = 4, Crowd = 8, All = 15 };

  void markStale(unsigned parts);
  bool takeStale(Part part);
  void updateGround(Renderer& renderer);
  void updateMarkers(Renderer& renderer);
  void updateCrowd(Renderer& renderer);

  Session& session_;
  const Camera& camera_;
  Camera lastCamera_;
  CrowdRenderer crowdRenderer_{Renderer::isSoftware() ? 0.7F : 1};
  CrowdRenderer ghostRenderer_{0.5F};
  /// The character set of the frame's pack, which is an old one while the preview catches up.
  CharacterSetPtr characterSet_;
  CharacterSetPtr ghostCharacterSet_;  ///< The character set when the baseline was pinned.
  RunOverlays runOverlays_;
  std::vector<OverlayLabel> liveLabels_;
  Pins pins_;
  PathCache ways_;
  std::vector<OverlayLabel> labels_;
  /// The hash of the navmesh that the ground layer shows, and the islands in use. Empty if none.
  std::optional<std::pair<std::uint64_t, std::set<Index>>> ground_;
  unsigned stale_ = All;
  bool showsNavMesh_ = true;
  bool showsMarkers_ = true;
  bool isWalking_ = false;
  bool followsDaylight_ = true;
};

}  // namespace throng::inline editor
