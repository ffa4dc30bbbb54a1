#include "editor/panels/character/take_strip.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/style/theme.h"

namespace throng::inline editor {
namespace {

// Pixels.
constexpr int sideMargin = 10;
constexpr int barTop = 20;
constexpr int barHeight = 20;
constexpr int grabReach = 7;

constexpr float shortestTrim = 0.1F;

}  // namespace

TakeStrip::TakeStrip(std::function<void(float)> scrub, std::function<void()> change)
    : scrub_(std::move(scrub)), change_(std::move(change)) {
  setObjectName("take strip");
  setToolTip(
      "Drag the ends to trim the take, and a marker to move it. A right click removes a marker.");
  setFixedHeight(barTop + barHeight + 16);
  setMouseTracking(true);
}

void TakeStrip::showTake(Take take) {
  if (dragged_ == nullptr) {
    take_ = std::move(take);
    update();
  }
}

void TakeStrip::setPlayhead(float seconds) {
  playhead_ = seconds;
  update();
}

int TakeStrip::pixelOf(float seconds) const {
  return sideMargin +
         qRound(seconds / take_.duration * static_cast<float>(width() - 2 * sideMargin));
}

void TakeStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const auto barOf = [&](Interval part) {
    return QRect(pixelOf(part.low), barTop, pixelOf(part.high) - pixelOf(part.low), barHeight);
  };
  painter.fillRect(barOf({0, take_.duration}), theme::base);
  painter.fillRect(barOf(take_.trim), theme::border);
  painter.fillRect(barOf(take_.used).intersected(barOf(take_.trim)), theme::accent.darker(170));
  for (const float end : {take_.trim.low, take_.trim.high}) {
    painter.fillRect(pixelOf(end) - 3, barTop - 2, 6, barHeight + 4, theme::accent);
  }
  painter.setPen(theme::muted);
  const QRect below(sideMargin, barTop + barHeight + 1, width() - 2 * sideMargin, 15);
  painter.drawText(below, Qt::AlignLeft,
                   QString::asprintf("In %.2f s,  out %.2f s", take_.trim.low, take_.trim.high));
  painter.drawText(below, Qt::AlignRight,
                   QString::asprintf("%.2f of %.2f s", playhead_, take_.duration));
  painter.setPen(theme::text);
  for (const ClipMarker& step : take_.found) {
    painter.drawText(QRect(pixelOf(step.time) - 8, barTop, 16, barHeight), Qt::AlignCenter,
                     step.name == ClipMarker::footsteps[0] ? "L" : "R");
  }
  for (const ClipMarker& marker : take_.markers) {
    const int x = pixelOf(marker.time);
    const QString name = QString::fromStdString(marker.name);
    const int length = fontMetrics().horizontalAdvance(name);
    painter.setPen(theme::selection);
    painter.setBrush(theme::selection);
    painter.drawPolygon(QPolygon({{x - 5, barTop - 10}, {x + 5, barTop - 10}, {x, barTop}}));
    painter.drawText(x + 9 + length < width() ? x + 9 : x - 9 - length, barTop - 5, name);
  }
  painter.fillRect(pixelOf(playhead_) - 1, barTop - 4, 2, barHeight + 8, theme::text);
}

float* TakeStrip::timeUnder(QPoint point) {
  const auto isNear = [&](float seconds) {
    return std::abs(pixelOf(seconds) - point.x()) <= grabReach;
  };
  for (ClipMarker& marker : take_.markers) {
    if (point.y() < barTop && isNear(marker.time)) {
      return &marker.time;
    }
  }
  for (float* end : {&take_.trim.low, &take_.trim.high}) {
    if (isNear(*end)) {
      return end;
    }
  }
  return &playhead_;
}

void TakeStrip::mousePressEvent(QMouseEvent* event) {
  float* time = timeUnder(event->pos());
  if (event->button() == Qt::LeftButton) {
    dragged_ = time;
    scrub_(playhead_ = *time);
    if (time == &playhead_) {
      mouseMoveEvent(event);
    }
  } else if (const auto marker =
                 std::ranges::find(take_.markers, time, [](ClipMarker& own) { return &own.time; });
             dragged_ == nullptr && marker != take_.markers.end()) {
    take_.markers.erase(marker);
    change_();
  }
}

void TakeStrip::mouseMoveEvent(QMouseEvent* event) {
  if (dragged_ == nullptr) {
    setCursor(timeUnder(event->pos()) != &playhead_ ? Qt::SizeHorCursor : Qt::ArrowCursor);
    return;
  }
  Interval limits = dragged_ == &playhead_ ? Interval{0, take_.duration} : take_.used;
  if (dragged_ == &take_.trim.low) {
    limits = {0, std::max(0.0F, take_.trim.high - shortestTrim)};
  } else if (dragged_ == &take_.trim.high) {
    limits = {std::min(take_.duration, take_.trim.low + shortestTrim), take_.duration};
  }
  const float seconds = take_.duration * static_cast<float>(event->pos().x() - sideMargin) /
                        static_cast<float>(width() - 2 * sideMargin);
  playhead_ = *dragged_ = std::clamp(seconds, limits.low, limits.high);
  scrub_(playhead_);
  update();
}

void TakeStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
  if (const float* dragged = std::exchange(dragged_, nullptr);
      dragged != nullptr && dragged != &playhead_) {
    change_();
  }
}

}  // namespace throng::inline editor
