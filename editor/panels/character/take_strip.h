#pragma once

#include <QWidget>

#include "simcore/types/objects/character.h"

namespace throng::inline editor {

/// The timeline of one take, with its in and out points, its markers and a playhead. All its times
/// are in seconds from the take's start.
class TakeStrip : public QWidget {
 public:
  struct Take {
    float duration = 1;
    Interval trim{0, 1};
    Interval used{0, 1};  ///< The part that the clip is made of.
    std::vector<ClipMarker> markers;
    std::vector<ClipMarker> found;  ///< These are shown, and cannot be moved.
  };

  /// `scrub` is called as anything is dragged, and `change` when the take has been edited.
  TakeStrip(std::function<void(float)> scrub, std::function<void()> change);

  void showTake(Take take);
  const Take& take() const { return take_; }
  void setPlayhead(float seconds);
  float playhead() const { return playhead_; }
  int pixelOf(float seconds) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  /// Returns the time that a drag from this point would change, which may be the playhead's.
  float* timeUnder(QPoint point);

  std::function<void(float)> scrub_;
  std::function<void()> change_;
  Take take_;
  float playhead_ = 0;
  float* dragged_ = nullptr;
};

}  // namespace throng::inline editor
