#pragma once

#include <QRectF>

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
  bool isDot = false;  ///< It lies on the ground, with no stem and no label.
  int shift = 0;       ///< How many badges to the left it stands, beside others on the same spot.
};

/// The level's pins, as one camera sees them.
class Pins {
 public:
  explicit Pins(const Camera& camera) : camera_(camera) {}

  void clear() { pins_.clear(); }
  void addLevel(const Session& session);

  /// The object whose pin is at this pixel, or no id.
  Id at(QPointF pixel) const;
  Ids inside(const QRectF& area) const;

  void paint(QPainter& painter) const;

 private:
  struct Placement {
    const Pin* pin;
    QPointF foot;
    QPointF badge;
  };

  /// Those in view, the farthest first.
  std::vector<Placement> place() const;

  const Camera& camera_;
  std::vector<Pin> pins_;
};

}  // namespace throng
