#pragma once

#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "simcore/anim/mix.h"
#include "simcore/anim/rig.h"

namespace throng::inline editor {

/// Chooses the clips that the turntable plays, and keeps the playback time.
class ClipControls : public QWidget {
 public:
  explicit ClipControls(std::function<void()> onChange);

  /// The rig must stay alive until another is shown. With a mask, a second clip can be chosen.
  void showRig(const Rig& rig, bool hasMask);
  Mix mix(std::span<const float> mask) const;
  bool isPlaying() const { return clock_.isActive(); }

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void layOut();
  void setPlaying(bool isPlaying);
  void advance();
  void refresh();
  /// Returns the clip chosen in the box, or `noIndex` for locomotion.
  Index clipIn(const QComboBox& box) const;
  float speed() const { return static_cast<float>(speed_->value()) / 100; }
  float length() const;

  std::function<void()> onChange_;
  const Rig* rig_ = nullptr;
  float seconds_ = 0;
  QTimer clock_;
  QElapsedTimer sinceAdvance_;
  QComboBox* base_ = new QComboBox;
  QComboBox* masked_ = new QComboBox;
  QLabel* maskedLabel_;
  QToolButton* play_;
  QSlider* time_ = new QSlider(Qt::Horizontal);
  QSlider* speed_ = new QSlider(Qt::Horizontal);
  QLabel* timeText_;
  QLabel* speedText_;
};

}  // namespace throng::inline editor
