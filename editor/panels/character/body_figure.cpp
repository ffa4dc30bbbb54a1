#include "editor/panels/character/body_figure.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "editor/style/theme.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

constexpr QSizeF extent(120, 210);

QPainterPath rounded(const QRectF& box, double radius, double degrees = 0) {
  QPainterPath path;
  path.addRoundedRect(box.translated(-box.center()), radius, radius);
  return QTransform().translate(box.center().x(), box.center().y()).rotate(degrees).map(path);
}

/// Returns the parts' outlines in `BodyPart` order. The figure's left is on the screen's right.
const std::vector<QPainterPath>& outlines() {
  static const std::vector<QPainterPath> paths = {
      rounded({41, 93, 38, 20}, 7),       rounded({40, 38, 40, 52}, 9),
      rounded({47, 4, 26, 31}, 13),       rounded({88, 39, 13, 60}, 6.5, -11),
      rounded({19, 39, 13, 60}, 6.5, 11), rounded({95, 101, 14, 18}, 7, -11),
      rounded({11, 101, 14, 18}, 7, 11),  rounded({63, 116, 17, 90}, 8, -2),
      rounded({40, 116, 17, 90}, 8, 2)};
  return paths;
}

}  // namespace

BodyFigure::BodyFigure(std::function<void(BodyPart)> onClick) : onClick_(std::move(onClick)) {
  setObjectName("body figure");
  setMouseTracking(true);
  setFixedWidth(130);
}

void BodyFigure::showParts(std::vector<BodyPart> parts) {
  parts_ = std::move(parts);
  update();
}

QPoint BodyFigure::middleOf(BodyPart part) const {
  return toPixels()
      .map(outlines()[static_cast<std::size_t>(part)].boundingRect().center())
      .toPoint();
}

void BodyFigure::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme::muted);
  painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                   hovered_ ? QString::fromStdString(
                                  toWords(bodyPartNames()[static_cast<std::size_t>(*hovered_)]))
                            : "Click body parts");
  painter.setTransform(toPixels());
  for (std::size_t index = 0; index < outlines().size(); ++index) {
    const auto part = static_cast<BodyPart>(index);
    painter.setPen(part == hovered_ ? QPen(theme::text, 1.5) : Qt::NoPen);
    painter.setBrush(std::ranges::count(parts_, part) > 0 ? theme::selection : theme::faint);
    painter.drawPath(outlines()[index]);
  }
}

void BodyFigure::mousePressEvent(QMouseEvent* event) {
  if (const auto part = partAt(event->position()); part && event->button() == Qt::LeftButton) {
    onClick_(*part);
  }
}

void BodyFigure::mouseMoveEvent(QMouseEvent* event) {
  hovered_ = partAt(event->position());
  update();
}

void BodyFigure::leaveEvent(QEvent* /*event*/) {
  hovered_.reset();
  update();
}

QTransform BodyFigure::toPixels() const {
  const double room = height() - fontMetrics().height() - 8;
  const double scale = std::min(width() / extent.width(), room / extent.height());
  return QTransform()
      .translate((width() - scale * extent.width()) / 2, (room - scale * extent.height()) / 2)
      .scale(scale, scale);
}

std::optional<BodyPart> BodyFigure::partAt(QPointF pixel) const {
  const QPointF point = toPixels().inverted().map(pixel);
  const auto found = std::ranges::find_if(
      outlines(), [&](const QPainterPath& path) { return path.contains(point); });
  return found != outlines().end()
             ? std::optional(static_cast<BodyPart>(found - outlines().begin()))
             : std::nullopt;
}

}  // namespace throng::inline editor
