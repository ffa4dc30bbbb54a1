#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/pins.h"

namespace throng::inline editor {

/// Rounds values to a grid while `isOn` is set.
struct Snap {
  bool isOn = true;
  float grid = 0.25F;
  float angle = 15;

  float to(float step, float number) const {
    return isOn ? std::round(number / step) * step : number;
  }
  float length(float metres) const { return to(grid, metres); }
  /// Snaps X and Z, and leaves the height alone.
  Vec3 spot(Vec3 point) const { return {length(point.x), point.y, length(point.z)}; }
};

/// The cursor, and the view that it is in.
struct Pointer {
  QPointF pixel;
  Qt::KeyboardModifiers modifiers;
  const Camera& camera;
  const Pins& pins;
  Snap snap;  ///< The snap settings, toggled if Ctrl is down.

  Ray ray() const { return camera.rayThrough(pixel); }
};

/// Handles the left mouse button in the viewport. A tool changes the document and the selection,
/// and does not depend on any widget.
class Tool {
 public:
  virtual ~Tool() = default;

  /// Returns what the designer can do next, for the status bar.
  virtual QString hint() const = 0;

  virtual void press(const Pointer& pointer) = 0;
  /// Called whether the button is down or up.
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& /*pointer*/) {}
  /// Returns true if the tool consumes the key, which then triggers no shortcut.
  virtual bool setKey(int /*key*/, bool /*isDown*/) { return false; }
  /// Cancels whatever is under way. Returns true if that was a gesture.
  virtual bool cancel() = 0;

  /// Called when the cursor or the keyboard focus leaves the viewport.
  virtual void leave() { cancel(); }

  virtual Overlay overlay(const Camera& /*camera*/) const { return {}; }
  /// Whether the designer is in the level as its player.
  virtual bool isWalking() const { return false; }
  virtual QRectF marquee() const { return {}; }
};

}  // namespace throng::inline editor
