#include "editor/panels/run/timeline.h"

#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include "editor/style/theme.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

constexpr int margin = 14;
constexpr int trackY = 14;
constexpr int lengthBoxWidth = 76;
constexpr double shortestSpan = 2;
constexpr double longestSpan = 86400;

/// Reads seconds, minutes:seconds or hours:minutes:seconds.
std::optional<double> parseClock(const QString& text) {
  double seconds = 0;
  for (const QString& part : text.split(':')) {
    bool isNumber = false;
    seconds = 60 * seconds + part.toDouble(&isNumber);
    if (!isNumber) {
      return std::nullopt;
    }
  }
  return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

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
  addLengthBox();
  connect(&session.document(), &Document::replaced, this, [this] { setLength({}); });
  connect(&session.preview(), &Preview::frameChanged, this, &Timeline::refresh);
  connect(&session.preview(), &Preview::playingChanged, this, &Timeline::refresh);
}

QPoint Timeline::pixelOf(double seconds) const {
  return {margin + qRound(std::clamp((seconds - start_) / length_, -1.0, 2.0) * trackWidth()),
          trackY};
}

void Timeline::setLength(std::optional<double> seconds) {
  fitsRun_ = !seconds;
  start_ = 0;
  length_ = std::clamp(seconds.value_or(length_), shortestSpan, longestSpan);
  lengthBox_->setEditText(fitsRun_ ? "Fit" : QString::fromStdString(formatClock(length_)));
  refresh();
}

void Timeline::addLengthBox() {
  lengthBox_->setObjectName("length");
  lengthBox_->setToolTip("The timeline's length, as minutes:seconds. The wheel zooms it too.");
  lengthBox_->setEditable(true);
  lengthBox_->setInsertPolicy(QComboBox::NoInsert);
  lengthBox_->setCompleter(nullptr);
  lengthBox_->setFocusPolicy(Qt::ClickFocus);
  lengthBox_->setItemDelegate(new QStyledItemDelegate(lengthBox_));
  lengthBox_->addItems({"Fit", "0:30", "2:00", "5:00", "10:00", "24:00", "60:00"});
  const auto take = [this] {
    const QString text = lengthBox_->currentText().trimmed();
    const std::optional<double> seconds = parseClock(text);
    if (seconds || text == "Fit") {
      setLength(seconds);
      parentWidget()->setFocus();
    } else {
      session_.say("Give the length in seconds, or as minutes:seconds.");
    }
  };
  connect(lengthBox_, &QComboBox::activated, this, take);
  connect(lengthBox_->lineEdit(), &QLineEdit::returnPressed, this, take);
}

double Timeline::trackWidth() const {
  return std::max(width() - 2 * margin - lengthBoxWidth - 8, 1);
}

double Timeline::secondsAt(double x) const {
  return start_ + length_ * std::clamp((x - margin) / trackWidth(), 0.0, 1.0);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
  lengthBox_->setGeometry(width() - lengthBoxWidth - 6, 4, lengthBoxWidth, 25);
}

void Timeline::wheelEvent(QWheelEvent* event) {
  const double held = secondsAt(event->position().x());
  const double share = (held - start_) / length_;
  setLength(length_ * std::pow(0.8, event->angleDelta().y() / 120.0));
  start_ = std::max(held - share * length_, 0.0);
}

void Timeline::paintScale(QPainter& painter) const {
  constexpr std::array steps = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600, 7200, 21600};
  constexpr double labelWidth = 64;
  const int step =
      *std::lower_bound(steps.begin(), steps.end() - 1, labelWidth * length_ / trackWidth());
  for (auto second = std::llround(std::ceil(start_ / step)) * step;
       static_cast<double>(second) <= start_ + length_; second += step) {
    const auto time = static_cast<double>(second);
    painter.drawText(QRect(pixelOf(time) + QPoint(-30, 5), QSize(60, 13)), Qt::AlignCenter,
                     QString::fromStdString(formatClock(time)));
  }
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
    painter.fillRect(QRect(pixelOf(start_) - QPoint(0, 2),
                           pixelOf(std::clamp(to, start_, start_ + length_)) + QPoint(0, 1)),
                     color);
  };
  bar(start_ + length_, theme::base);
  bar(reachOf(frame), theme::faint);
  bar(frame.seconds, theme::accent);
  QFont small = font();
  small.setPixelSize(10);
  painter.setFont(small);
  painter.setPen(theme::muted);
  paintScale(painter);
  painter.setClipRect(margin - 6, 0, qRound(trackWidth()) + 12, height());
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
  painter.drawEllipse(QPointF(pixelOf(isScrubbing_ ? preview.playhead() : frame.seconds)), 5, 5);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::MiddleButton) {
    pannedAt_ = secondsAt(event->position().x());
  } else if (const Finding* finding = findingAt(event->pos())) {
    const Finding shown = *finding;
    session_.say(shown.message);
    session_.showFinding(shown);
  } else {
    isScrubbing_ = true;
    scrubTo(*event);
  }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
  if (isScrubbing_) {
    scrubTo(*event);
  } else if (pannedAt_ && !fitsRun_) {
    start_ = std::max(start_ + *pannedAt_ - secondsAt(event->position().x()), 0.0);
    update();
  }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
  isScrubbing_ = false;
  pannedAt_.reset();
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
    if (next <= start_ + length_) {
      marks.push_back({next, titleOf(node) + ", at " + formatHour(node.hour), true});
    }
  }
  return marks;
}

void Timeline::paintHours(QPainter& painter) const {
  const PackPtr& pack = session_.preview().frame().pack;
  if (!session_.preview().frame().keepsHours() || pack->settings.secondsPerHour <= 0) {
    return;
  }
  constexpr double labelWidth = 48;
  const Settings& settings = pack->settings;
  const double pixelsAnHour = settings.secondsPerHour / length_ * trackWidth();
  const double step = std::ceil(labelWidth / std::max(pixelsAnHour, 1e-3));
  for (int label = 0;; ++label) {
    const double hour = std::ceil(settings.startHour) + label * step;
    const double seconds = (hour - settings.startHour) * settings.secondsPerHour;
    if (seconds >= start_ + length_) {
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
  const Preview& preview = session_.preview();
  const bool hasMoved = std::exchange(lastPlayhead_, preview.playhead()) != preview.playhead();
  if (!isScrubbing_ && !fitsRun_ && hasMoved &&
      (lastPlayhead_ < start_ || lastPlayhead_ > start_ + length_)) {
    start_ = std::floor(lastPlayhead_ / length_) * length_;
  } else if (!isScrubbing_ && fitsRun_) {
    const double needed = std::max(
        {reachOf(preview.frame()), preview.playhead(), lengthOfReplay(preview.scenario())});
    length_ = 120 * std::exp2(std::ceil(std::log2(std::max(needed * 1.1 / 120, 1.0))));
  }
  update();
}

void Timeline::scrubTo(const QMouseEvent& event) {
  session_.showMoment(secondsAt(event.position().x()), {});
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
