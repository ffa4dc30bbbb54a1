#include "editor/panels/run/timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "editor/style/theme.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

constexpr int margin = 14;
constexpr int trackY = 14;

double reachOf(const Frame& frame) {
  return std::max(frame.seconds,
                  frame.log ? static_cast<double>(frame.log->samples.size()) - 1 : 0);
}

/// Returns the length in seconds of the game recording being replayed, or 0.
double lengthOfReplay(const Scenario& scenario) {
  return scenario.replay && scenario.pack
             ? static_cast<double>(scenario.replay->endIn(*scenario.pack)) /
                   scenario.pack->settings.tickRate
             : 0;
}

}  // namespace

Timeline::Timeline(Session& session) : session_(session) {
  setObjectName("timeline");
  setFixedHeight(32);
  connect(&session.preview(), &Preview::frameChanged, this, &Timeline::refresh);
  connect(&session.preview(), &Preview::playingChanged, this, &Timeline::refresh);
}

QPoint Timeline::pixelOf(double seconds) const {
  return {margin + qRound(seconds / length_ * (width() - 2 * margin)), trackY};
}

bool Timeline::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const Finding* finding = findingAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        finding != nullptr ? richTooltip(formatClock(finding->time), finding->message) : QString(),
        this);
    return true;
  }
  return QWidget::event(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
  const Preview& preview = session_.preview();
  const Frame& frame = preview.frame();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const auto bar = [&](double to, const QColor& color) {
    painter.fillRect(
        QRect(pixelOf(0) - QPoint(0, 2), pixelOf(std::min(to, length_)) + QPoint(0, 1)), color);
  };
  bar(length_, theme::base);
  bar(reachOf(frame), theme::faint);
  bar(frame.seconds, theme::accent);
  QFont small = font();
  small.setPixelSize(10);
  painter.setFont(small);
  painter.setPen(theme::muted);
  for (int eighth = 0; eighth <= 8; ++eighth) {
    painter.drawText(QRect(pixelOf(length_ * eighth / 8) + QPoint(-30, 5), QSize(60, 13)),
                     Qt::AlignCenter, QString::fromStdString(formatClock(length_ * eighth / 8)));
  }
  if (const double recorded = lengthOfReplay(preview.scenario()); recorded > 0 && frame.pack) {
    const auto underline = [&](double from, const QColor& color) {
      painter.fillRect(QRect(pixelOf(from) + QPoint(0, 2), pixelOf(recorded) + QPoint(0, 4)),
                       color);
    };
    underline(0, preview.scenario().replay->canBeCompared() ? theme::success : theme::muted);
    if (frame.partedAt) {
      underline(static_cast<double>(*frame.partedAt) / frame.pack->settings.tickRate, theme::error);
    }
  }
  int lastX = -1;
  for (const auto& [tick, input] : preview.scenario().inputs) {
    if (const int x = frame.pack
                          ? pixelOf(static_cast<double>(tick) / frame.pack->settings.tickRate).x()
                          : -1;
        std::exchange(lastX, x) != x) {
      painter.fillRect(x, trackY + 2, 2, 3, theme::success);
    }
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme::warning);
  for (const Finding& finding :
       frame.log ? std::span(frame.log->findings) : std::span<const Finding>()) {
    const QPoint tip = pixelOf(finding.time) - QPoint(0, 3);
    painter.drawPolygon(QPolygon({tip, tip + QPoint(-5, -9), tip + QPoint(5, -9)}));
  }
  painter.setBrush(theme::text);
  painter.drawEllipse(
      QPointF(pixelOf(std::min(isScrubbing_ ? preview.playhead() : frame.seconds, length_))), 5, 5);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
  if (const Finding* finding = findingAt(event->pos())) {
    const Finding shown = *finding;
    session_.say(shown.message);
    session_.showMoment(shown.time, shown.position);
  } else {
    isScrubbing_ = true;
    scrubTo(*event);
  }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
  if (isScrubbing_) {
    scrubTo(*event);
  }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
  isScrubbing_ = false;
  refresh();
}

void Timeline::refresh() {
  if (!isScrubbing_) {
    const Preview& preview = session_.preview();
    const double needed = std::max(
        {reachOf(preview.frame()), preview.playhead(), lengthOfReplay(preview.scenario())});
    length_ = 120 * std::exp2(std::ceil(std::log2(std::max(needed * 1.1 / 120, 1.0))));
  }
  update();
}

void Timeline::scrubTo(const QMouseEvent& event) {
  session_.showMoment(
      length_ * std::clamp((event.position().x() - margin) / (width() - 2 * margin), 0.0, 1.0), {});
  update();
}

const Finding* Timeline::findingAt(QPoint pixel) const {
  const auto& log = session_.preview().frame().log;
  if (!log || log->findings.empty() || pixel.y() > trackY - 3) {
    return nullptr;
  }
  const auto distance = [&](const Finding& finding) {
    return std::abs(pixelOf(finding.time).x() - pixel.x());
  };
  const Finding& nearest = *std::ranges::min_element(log->findings, {}, distance);
  return distance(nearest) <= 6 ? &nearest : nullptr;
}

}  // namespace throng::inline editor
