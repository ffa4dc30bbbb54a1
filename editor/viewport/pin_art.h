#pragma once

#include "editor/viewport/pins.h"

namespace throng::inline editor {

constexpr double badgeRadius = 11;

/// Returns the area that the badge covers.
QRectF paintPin(QPainter& painter, const Pin& pin, QPointF foot, QPointF badge);

void paintSpecks(QPainter& painter, const QList<QPointF>& centres, const QColor& color);

/// Paints text on a dark background, just above a pixel.
void paintCaption(QPainter& painter, const QString& text, QPointF pixel);

QRectF labelArea(const QPainter& painter, const Pin& pin, QPointF badge);
void paintLabel(QPainter& painter, const Pin& pin, const QRectF& area);

}  // namespace throng::inline editor
