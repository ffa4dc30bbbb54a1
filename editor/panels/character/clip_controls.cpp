#include "editor/panels/character/clip_controls.h"

#include <QGridLayout>
#include <QStyledItemDelegate>

#include "editor/panels/character/character_page.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "editor/viewport/figure.h"
#include "simcore/anim/locomotion.h"

namespace throng::inline editor {
namespace {

constexpr int timeSteps = 1000;

}  // namespace

ClipControls::ClipControls(std::function<void()> onChange)
    : onChange_(std::move(onChange)),
      maskedLabel_(makeLabel("Through the mask", "muted")),
      play_(makeSmallButton("play", "Play or pause")),
      timeText_(makeLabel({}, "muted")),
      speedText_(makeLabel({}, "muted")) {
  layOut();
  time_->setRange(0, timeSteps);
  speed_->setRange(0, 500);
  speed_->setValue(134);
  clock_.setInterval(30);
  connect(&clock_, &QTimer::timeout, this, &ClipControls::advance);
  connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!isPlaying()); });
  connect(time_, &QSlider::actionTriggered, this, [this] {
    seconds_ = 0.9999F * length() * static_cast<float>(time_->sliderPosition()) / timeSteps;
    setPlaying(false);
  });
  connect(speed_, &QSlider::valueChanged, this, [this] {
    // The phase is the cadence times the time, so a late change of speed would spin the legs.
    seconds_ = wrapped(seconds_, 1);
    refresh();
  });
  for (const QComboBox* box : {base_, masked_}) {
    connect(box, &QComboBox::activated, this, [this] {
      seconds_ = 0;
      refresh();
    });
  }
}

void ClipControls::layOut() {
  base_->setObjectName("base clip");
  masked_->setObjectName("masked clip");
  time_->setObjectName("clip time");
  speed_->setObjectName("speed");
  for (QComboBox* box : {base_, masked_}) {
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
  }
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->addWidget(makeLabel("Clip", "muted"), 0, 0, 1, 2);
  grid->addWidget(base_, 1, 0, 1, 2);
  grid->addWidget(maskedLabel_, 2, 0, 1, 2);
  grid->addWidget(masked_, 3, 0, 1, 2);
  grid->addWidget(speedText_, 4, 0, 1, 2);
  grid->addWidget(speed_, 5, 0, 1, 2);
  grid->addWidget(timeText_, 6, 0, 1, 2);
  grid->addWidget(play_, 7, 0);
  grid->addWidget(time_, 7, 1);
  grid->setRowStretch(8, 1);
  setFixedWidth(160);
}

void ClipControls::showRig(const Rig& rig, bool hasMask) {
  rig_ = &rig;
  QStringList names;
  for (const Clip& clip : rig.clips) {
    names << QString::fromStdString(clip.name);
  }
  names.removeAll("");
  fillBox(*base_, QStringList("Locomotion") + names, {});
  const Index wave = rig.findClip("wave");
  fillBox(*masked_, names,
          wave != noIndex ? QString::fromStdString(rig.clips[wave].name) : QString());
  masked_->setVisible(hasMask);
  maskedLabel_->setVisible(hasMask);
  refresh();
}

Mix ClipControls::mix(std::span<const float> mask) const {
  const auto playing = [&](Index clip) {
    return ClipTime{clip, wrapped(seconds_, rig_->clips[clip].duration), 1};
  };
  Mix mix;
  const Index base = clipIn(*base_);
  mix.add(base == noIndex ? steadyLocomotion(*rig_, speed(), seconds_) : Layer{{playing(base)}});
  if (const Index clip = clipIn(*masked_); clip != noIndex && !mask.empty()) {
    mix.add({{playing(clip)}, 1, 10, mask});
  }
  return mix;
}

void ClipControls::showEvent(QShowEvent* /*event*/) {
  setPlaying(true);
}

void ClipControls::hideEvent(QHideEvent* /*event*/) {
  clock_.stop();
}

void ClipControls::setPlaying(bool isPlaying) {
  sinceAdvance_.start();
  isPlaying ? clock_.start() : clock_.stop();
  play_->setIcon(icon(isPlaying ? "pause" : "play"));
  refresh();
}

void ClipControls::advance() {
  seconds_ += static_cast<float>(sinceAdvance_.restart()) / 1000;
  refresh();
}

void ClipControls::refresh() {
  if (rig_ == nullptr) {
    return;
  }
  const Index base = clipIn(*base_);
  const float time = wrapped(seconds_, length());
  time_->setValue(static_cast<int>(std::lround(timeSteps * time / length())));
  timeText_->setText(QString::asprintf("%.2f of %.2f s", time, length()));
  speed_->setEnabled(base == noIndex);
  speedText_->setText(
      base == noIndex ? QString::asprintf("Speed: %.2f m/s", speed())
                      : QString::asprintf("Its own speed: %.2f m/s", rig_->clips[base].speed()));
  onChange_();
}

Index ClipControls::clipIn(const QComboBox& box) const {
  return &box == base_ && box.currentIndex() == 0 ? noIndex
                                                  : rig_->findClip(box.currentText().toStdString());
}

float ClipControls::length() const {
  const Index clip = masked_->isHidden() ? clipIn(*base_) : clipIn(*masked_);
  return clip != noIndex ? rig_->clips[clip].duration : 4;
}

}  // namespace throng::inline editor
