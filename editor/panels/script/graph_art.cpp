#include "editor/panels/script/graph_art.h"

#include "editor/style/type_look.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

void paintPorts(QPainter& painter, const NodeBox& node, bool isOutput) {
  for (const std::string_view port : node.ports(isOutput)) {
    const QPointF socket = node.socketOf(isOutput, port);
    painter.setPen(QPen(theme::base, 1.5));
    painter.setBrush(isOutput ? theme::text : theme::muted);
    painter.drawEllipse(socket, 4.5, 4.5);
    painter.setPen(theme::text);
    painter.drawText(QRectF(node.area.left() + 11, socket.y() - 10, NodeBox::width - 22, 20),
                     Qt::AlignVCenter | (isOutput ? Qt::AlignRight : Qt::AlignLeft),
                     QString::fromStdString(toWords(port)));
  }
}

}  // namespace

void paintNode(QPainter& painter, const NodeBox& node, bool isSelected, bool hasProblem) {
  const TypeLook& look = lookOf(node.type->name);
  QPainterPath outline;
  outline.addRoundedRect(node.area, 6, 6);
  painter.fillPath(outline, theme::raised);
  QPainterPath head;
  head.addRect(QRectF(node.area.topLeft(), QSizeF(NodeBox::width, NodeBox::headHeight)));
  QColor tint = look.color;
  tint.setAlpha(55);
  painter.fillPath(head & outline, tint);
  painter.strokePath(outline, isSelected ? QPen(theme::selection, 2) : QPen(theme::border));

  const auto write = [&](const QString& text, const QColor& color, const QRectF& line) {
    painter.setPen(color);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
  };
  const QPointF corner = node.area.topLeft();
  (hasProblem ? icon("warning", theme::warning) : look.icon())
      .paint(&painter, QRect(corner.toPoint() + QPoint(7, 4), QSize(16, 16)));
  write(node.title, theme::text,
        {corner + QPointF(28, 0), QSizeF(NodeBox::width - 34, NodeBox::headHeight)});
  write(node.subject, theme::muted,
        {corner + QPointF(11, NodeBox::headHeight + 1),
         QSizeF(NodeBox::width - 20, NodeBox::lineHeight)});
  paintPorts(painter, node, false);
  paintPorts(painter, node, true);
}

void paintWire(QPainter& painter, const QPainterPath& path, bool isSelected, double glow) {
  painter.strokePath(path, QPen(isSelected ? theme::selection : theme::faint.lighter(125), 2));
  if (glow > 0) {
    QColor light = theme::success.lighter(125);
    light.setAlphaF(static_cast<float>(0.3 * glow));
    painter.strokePath(path, QPen(light, 9));
    light.setAlphaF(static_cast<float>(glow));
    painter.strokePath(path, QPen(light, 3));
  }
}

}  // namespace throng::inline editor
