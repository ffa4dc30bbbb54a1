#include "editor/panels/run/plot_panel.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <numeric>

#include "editor/style/theme.h"
#include "editor/style/widgets.h"
#include "model/document/analysis_types.h"

namespace throng::inline editor {
namespace {

QString summarise(std::span<const float> series) {
  return QString("mean %L1, most %L2")
      .arg(std::accumulate(series.begin(), series.end(), 0.0) / static_cast<double>(series.size()),
           0, 'f', 1)
      .arg(std::ranges::max(series), 0, 'f', 0);
}

/// Rounds up to 1, 2 or 4 times a power of ten.
double roundedUp(double number) {
  const double decade = std::pow(10.0, std::floor(std::log10(number)));
  return decade * (number <= 2 * decade ? 2 : number <= 4 * decade ? 4 : 10);
}

}  // namespace

PlotPanel::PlotPanel(Session& session) : session_(session), summary_(makeLabel({}, "muted")) {
  setObjectName("Plots");
  measure_->addItems({"Population", "Queue length", "Longest wait, s", "Flow, people a minute"});
  measure_->setItemDelegate(new QStyledItemDelegate(measure_));
  measure_->setFocusPolicy(Qt::NoFocus);
  summary_->setObjectName("summary");
  summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* row = new QHBoxLayout;
  row->addWidget(measure_);
  row->addWidget(summary_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 6, 10, 0);
  layout->addLayout(row);
  layout->addStretch();
  connect(measure_, &QComboBox::currentIndexChanged, this, &PlotPanel::refresh);
  connect(&session.preview(), &Preview::frameChanged, this, &PlotPanel::refresh);
  connect(&session, &Session::selectionChanged, this, [this] {
    if (const Ids& ids = session_.selection();
        ids.size() == 1 && session_.level().object(ids[0])->typeName == FlowLine::typeName) {
      measure_->setCurrentIndex(static_cast<int>(RunLog::Measure::Flow));
    }
    refresh();
  });
}

void PlotPanel::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void PlotPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRectF box = area();
  double top = 2;
  for (const auto* series : {&series_, &baseline_}) {
    top = std::max<double>(
        top, series->empty() ? 0 : roundedUp(std::max(std::ranges::max(*series), 1.0F)));
  }
  const auto pointOf = [&](double seconds, double value) {
    return QPointF(box.left() + box.width() * seconds / length(),
                   box.bottom() - box.height() * value / top);
  };
  QFont small = font();
  small.setPixelSize(10);
  painter.setFont(small);
  for (const double share : {0.0, 0.5, 1.0}) {
    painter.setPen(theme::border);
    painter.drawLine(pointOf(0, top * share), pointOf(length(), top * share));
    painter.setPen(theme::muted);
    painter.drawText(QRectF(pointOf(0, top * share) - QPointF(44, 7), QSizeF(38, 14)),
                     Qt::AlignRight | Qt::AlignVCenter, QString::number(top * share));
    painter.drawText(QRectF(pointOf(length() * share, 0) + QPointF(-30, 2), QSizeF(60, 14)),
                     Qt::AlignCenter, QString::fromStdString(formatClock(length() * share)));
  }
  const double now = std::min(session_.preview().frame().seconds, length());
  painter.drawLine(pointOf(now, 0), pointOf(now, top));
  painter.setRenderHint(QPainter::Antialiasing);
  for (const auto& [series, pen] : {std::pair{&baseline_, QPen(theme::text, 1, Qt::DashLine)},
                                    {&series_, QPen(theme::accent, 1.8)}}) {
    QPolygonF line;
    for (const float value : *series) {
      line << pointOf(static_cast<double>(line.size()), value);
    }
    painter.setPen(pen);
    painter.drawPolyline(line);
  }
}

void PlotPanel::mousePressEvent(QMouseEvent* event) {
  if (area().contains(event->position())) {
    session_.showMoment(length() * (event->position().x() - area().left()) / area().width(), {});
  }
}

void PlotPanel::refresh() {
  if (!isVisible()) {
    return;
  }
  const Frame& frame = session_.preview().frame();
  const Level& level = session_.level();
  const auto measure = static_cast<RunLog::Measure>(measure_->currentIndex());
  const bool isOfFlow = measure == RunLog::Measure::Flow;
  Id object = session_.selection().size() == 1 && measure != RunLog::Measure::Population
                  ? session_.selection()[0]
                  : Id();
  if (level.object(object) && !(isOfFlow ? level.object(object)->typeName == FlowLine::typeName
                                         : level.hasRole(object, role::destination))) {
    object.clear();
  }
  series_ = frame.log ? frame.log->seriesOf(measure, object) : std::vector<float>();
  baseline_ =
      frame.baseline ? frame.baseline->log->seriesOf(measure, object) : std::vector<float>();
  // Compare the run and the baseline over the same time span.
  const std::size_t shared =
      baseline_.empty() ? series_.size() : std::min(series_.size(), baseline_.size());
  QString text = object.empty() ? "The whole level" : QString::fromStdString(level.nameOf(object));
  if (shared > 0) {
    text +=
        ": " + summarise(std::span(series_).first(shared)) +
        (baseline_.empty() ? "."
                           : ". Baseline: " + summarise(std::span(baseline_).first(shared)) + ".");
  }
  summary_->setText(isOfFlow && frame.log && frame.log->countingLines.empty()
                        ? "Draw a line first, with Tools > Flow line."
                        : text);
  update();
}

QRectF PlotPanel::area() const {
  return QRectF(rect()).adjusted(48, measure_->geometry().bottom() + 12, -22, -20);
}

double PlotPanel::length() const {
  return 30 * std::ceil(static_cast<double>(
                            std::max({series_.size(), baseline_.size(), std::size_t{2}}) - 1) /
                        30);
}

}  // namespace throng::inline editor
