#pragma once

#include <QRectF>
#include <map>

#include "editor/session/session.h"
#include "editor/style/type_look.h"
#include "editor/viewport/camera.h"

class QPainter;

namespace throng::inline editor {

/// The on-screen icon of a marker or a spawner. It is the same size at any zoom.
struct Pin {
  Id id;
  Vec3 ground{0};
  const TypeLook* look = nullptr;
  QString label;
  bool isSelected = false;
  bool isDimmed = false;
  bool isLocked = false;
  bool isDot = false;  ///< Whether the pin lies on the ground, with no stem and no label.
  int shift = 0;       ///< The leftward offset in badges, for pins on the same spot.
  /// Who uses the place, if pins are coloured by that. It points into the latest build.
  const std::map<Index, float>* users = nullptr;
  Ids merged;  ///< For a pin that stands for several, all of them.
};

struct PinOptions {
  bool showsUsers = false;
  Id archetype;  ///< If set, only the places that it uses are shown.
};

/// The level's pins, as one camera sees them. Those behind walls are left out, and far ones that
/// would overlap are merged. Where there are too many to read, only the selected and the nearest
/// are drawn in full, and the rest are specks.
class Pins {
 public:
  Pins(const Session& session, const Camera& camera) : session_(session), camera_(camera) {}

  void reset();
  void follow(const ChangeSet& changes);
  void followSelection() { placedFor_.reset(); }
  void followBuild() { placedFor_.reset(); }
  void setShown(bool isShown);
  const PinOptions& options() const { return options_; }
  void setOptions(const PinOptions& options);

  /// Returns the unlocked object whose pin is at this pixel, or an empty id.
  Id at(QPointF pixel) const;
  /// Returns the objects of the merged pin at this pixel, if there is one.
  Ids mergedAt(QPointF pixel) const;
  Ids inside(const QRectF& area) const;
  void paint(QPainter& painter) const;

  /// Whether there are so many pins that `featured` depends on the camera.
  bool isCrowded() const;
  /// Returns the placed objects to draw rings and connections for, with the spawners that use them.
  std::vector<std::pair<Id, Ids>> featured() const;

 private:
  struct Spot {
    Pin pin;  ///< Its `look` is null for geometry and hidden objects.
    std::vector<Pin> spawners;
    mutable std::size_t row = 0;  ///< Its place in `grounds_`.
  };
  struct Placement {
    Pin pin;
    QPointF foot;
    QPointF badge;
  };
  struct VisiblePin {
    const Spot* spot;
    QPointF foot;
    float scale;  ///< Metres per pixel, or 0 for a selected pin.
  };

  Pin pinOf(const Id& id) const;
  void update(const Id& id);
  void findSpawners();
  std::vector<VisiblePin> sight() const;
  void place() const;
  QPointF badgeOf(const VisiblePin& detection) const;
  void placeInFull(const VisiblePin& detection) const;
  void placeMerged(std::span<const VisiblePin> group) const;
  const std::map<Index, float>* usersOf(const Id& id) const;
  bool passesFilter(const Id& id) const;
  bool isBehindWall(const VisiblePin& detection) const;

  const Session& session_;
  const Camera& camera_;
  bool isShown_ = true;
  std::map<Id, Spot> spots_;
  std::size_t pinCount_ = 0;
  PinOptions options_;
  std::set<Id> hiddenGeometry_;

  // These are derived from the members above, and computed on demand.
  /// Where each spot is. A packed list is many times faster to search than `spots_`.
  mutable std::vector<std::pair<Vec3, const Spot*>> grounds_;
  mutable std::optional<Camera> placedFor_;
  mutable std::vector<Placement> placements_;  ///< The farthest first.
  mutable std::vector<VisiblePin> inFull_;
  mutable std::vector<VisiblePin> specks_;
};

}  // namespace throng::inline editor
