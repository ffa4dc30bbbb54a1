#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/pins.h"

namespace throng {

/// Rounds to a grid, while it is on.
struct Snap {
  bool isOn = true;
  float grid = 0.25F;
  float angle = 15;

  float to(float step, float number) const {
    return isOn ? std::round(number / step) * step : number;
  }
  float length(float metres) const { return to(grid, metres); }
  /// Leaves the height alone.
  Vec3 spot(Vec3 point) const { return {length(point.x), point.y, length(point.z)}; }
};

/// The cursor, and the view that it is in.
struct Pointer {
  QPointF pixel;
  Qt::KeyboardModifiers modifiers;
  const Camera& camera;
  const Pins& pins;
  Snap snap;  ///< With Ctrl taken into account.

  Ray ray() const { return camera.rayThrough(pixel); }
};

/// What the left mouse button does in the viewport. A tool changes the document and the selection,
/// and knows no widgets.
class Tool {
 public:
  virtual ~Tool() = default;

  /// What the designer can do next, for the status bar.
  virtual QString hint() const = 0;

  virtual void press(const Pointer& pointer) = 0;
  /// With the button down or up.
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& /*pointer*/) {}
  /// True for a key that it takes, which is then no shortcut.
  virtual bool setKey(int /*key*/, bool /*isDown*/) { return false; }
  /// Drops whatever is under way. True when that was a gesture.
  virtual bool cancel() = 0;

  /// The cursor or the keyboard has gone elsewhere.
  virtual void leave() { cancel(); }

  virtual Overlay overlay(const Camera& /*camera*/) const { return {}; }
  virtual QRectF marquee() const { return {}; }
};

}  // namespace throng
