#pragma once

#include <QRectF>
#include <map>

#include "editor/session/session.h"
#include "editor/style/type_look.h"
#include "editor/viewport/camera.h"

class QPainter;

namespace throng {

/// What stands for a marker or a spawner on the screen. It is the same size at any zoom.
struct Pin {
  Id id;
  Vec3 ground{0};
  const TypeLook* look = nullptr;
  QString label;
  bool isSelected = false;
  bool isDimmed = false;
  bool isLocked = false;
  bool isDot = false;  ///< It lies on the ground, with no stem and no label.
  int shift = 0;       ///< How many badges to the left it stands, beside others on the same spot.
};

/// The level's pins, as one camera sees them. Where there are too many to read, only the selected
/// and the nearest are drawn in full, and the rest are specks.
class Pins {
 public:
  Pins(const Session& session, const Camera& camera) : session_(session), camera_(camera) {}

  void reset();
  void follow(const ChangeSet& changes);
  void followSelection() { placedFor_.reset(); }
  void followBuild() { placedFor_.reset(); }
  void setShown(bool isShown);

  /// The unlocked object whose pin is at this pixel, or no id.
  Id at(QPointF pixel) const;
  Ids inside(const QRectF& area) const;
  void paint(QPainter& painter) const;

  /// Whether there are so many that `featured` depends on the camera.
  bool isCrowded() const;
  /// The placed objects that are worth their rings and links, with the spawners that use them.
  std::vector<std::pair<Id, Ids>> featured() const;

 private:
  struct Spot {
    Pin pin;  ///< With no look, it is geometry or is hidden.
    std::vector<Pin> spawners;
  };
  struct Placement {
    Pin pin;
    QPointF foot;
    QPointF badge;
  };
  struct Sighting {
    const Spot* spot;
    QPointF foot;
    float scale;  ///< Metres in a pixel, or 0 for one that is selected.
  };

  Pin pinOf(const Id& id) const;
  void update(const Id& id);
  void findSpawners();
  std::vector<Sighting> sight() const;
  void place() const;
  void placeInFull(const Sighting& sighting) const;

  const Session& session_;
  const Camera& camera_;
  bool isShown_ = true;
  std::map<Id, Spot> spots_;
  std::size_t pinCount_ = 0;

  // These follow from the rest, and are worked out when they are needed.
  mutable std::optional<Camera> placedFor_;
  mutable std::vector<Placement> placements_;  ///< The farthest first.
  mutable std::vector<Sighting> inFull_;
  mutable std::vector<Sighting> specks_;
};

}  // namespace throng
