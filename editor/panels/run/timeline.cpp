#include "editor/panels/run/timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "editor/style/theme.h"
#include "editor/style/type_look.h"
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

bool keepsHours(const Pack& pack) {
  const auto hasCurve = [](const ByHour& object) { return !object.byHour.empty(); };
  return pack.settings.secondsPerHour > 0 &&
         (!pack.all<OnHour>().empty() || pack.settings.startHour != Settings().startHour ||
          std::ranges::any_of(pack.destinations, hasCurve) ||
          std::ranges::any_of(pack.spawners, hasCurve) ||
          std::ranges::any_of(pack.managers, hasCurve));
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
    QToolTip::showText(help->globalPos(), tooltipAt(help->pos()), this);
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
  paintHours(painter);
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
  paintMoments(painter);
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

std::vector<Timeline::Mark> Timeline::scriptedMoments() const {
  const Frame& frame = session_.preview().frame();
  std::vector<Mark> marks;
  if (!frame.log) {
    return marks;
  }
  const Pack& pack = *frame.log->pack;
  for (const Moment& moment : frame.log->moments) {
    marks.push_back(
        {moment.time, titleOf(*pack.nodes[moment.node].object) + ": " + std::string(moment.input)});
  }
  const double day = 24.0 * pack.settings.secondsPerHour;
  for (const OnHour& node : day > 0 ? std::span(pack.all<OnHour>()) : std::span<const OnHour>()) {
    const double first = (node.hour - pack.settings.startHour) / 24 * day;
    const double next = first + day * std::ceil((reachOf(frame) - first) / day);
    if (next <= length_) {
      marks.push_back({next, titleOf(node) + ", at " + formatHour(node.hour), true});
    }
  }
  return marks;
}

void Timeline::paintHours(QPainter& painter) const {
  const PackPtr& pack = session_.preview().frame().pack;
  if (!pack || !keepsHours(*pack)) {
    return;
  }
  constexpr double labelWidth = 48;
  const Settings& settings = pack->settings;
  const double pixelsAnHour = settings.secondsPerHour / length_ * (width() - 2 * margin);
  const double step = std::ceil(labelWidth / std::max(pixelsAnHour, 1e-3));
  for (int label = 0;; ++label) {
    const double hour = std::ceil(settings.startHour) + label * step;
    const double seconds = (hour - settings.startHour) * settings.secondsPerHour;
    if (seconds >= length_) {
      return;
    }
    const int x = pixelOf(seconds).x();
    painter.fillRect(x, 2, 1, trackY - 4, theme::faint);
    painter.drawText(x + 4, trackY - 5, QString::fromStdString(formatHour(hour)));
  }
}

void Timeline::paintMoments(QPainter& painter) const {
  const QColor color = lookOf(OnHour::typeName).color;
  painter.setPen(QPen(color, 1.2));
  for (const Mark& mark : scriptedMoments()) {
    const QPoint at = pixelOf(mark.time);
    painter.setBrush(mark.isAhead ? theme::base : color);
    painter.drawPolygon(
        QPolygon({at + QPoint(0, -4), at + QPoint(4, 0), at + QPoint(0, 4), at + QPoint(-4, 0)}));
  }
}

QString Timeline::tooltipAt(QPoint pixel) const {
  if (const Finding* finding = findingAt(pixel)) {
    return richTooltip(formatClock(finding->time), finding->message);
  }
  for (const Mark& mark : scriptedMoments()) {
    if (std::abs(pixelOf(mark.time).x() - pixel.x()) <= 5) {
      return richTooltip(formatClock(mark.time), mark.text);
    }
  }
  return {};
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
