#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <set>

#include "editor/viewport/camera.h"

namespace throng::inline editor {

/// Moves the camera with the mouse and the keys, as level editors do.
class Navigator : public QObject {
  Q_OBJECT

 public:
  explicit Navigator(Camera& camera);

  /// Starts to fly, orbit or pan if the button calls for it. `under` is the point at the cursor.
  bool press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPointF pixel, Vec3 under);
  void drag(QPointF pixel);
  void release();
  bool isActive() const { return mode_ != Mode::None; }

  /// Whether the camera has moved since the last press.
  bool hasMoved() const { return hasMoved_; }
  /// Returns false if the navigator is not taking keys now.
  bool setKey(int key, bool isDown);
  void zoom(float notches, Vec3 toward);

 Q_SIGNALS:
  void moved();

 private:
  enum class Mode { None, Fly, Orbit, Pan };

  void turn(QPointF pixels);
  void fly();

  Camera& camera_;
  Mode mode_ = Mode::None;
  bool hasMoved_ = false;
  QPointF lastPixel_;
  Vec3 grabbed_{0};
  std::set<int> keysDown_;
  QTimer flight_;
  QElapsedTimer sinceFlight_;
};

}  // namespace throng::inline editor
