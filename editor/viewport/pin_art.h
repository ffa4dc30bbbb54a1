#pragma once

#include "editor/viewport/pins.h"

namespace throng {

constexpr double badgeRadius = 11;

/// Gives the area that the badge covers.
QRectF paintPin(QPainter& painter, const Pin& pin, QPointF foot, QPointF badge);

QRectF labelArea(const QPainter& painter, const Pin& pin, QPointF badge);
void paintLabel(QPainter& painter, const Pin& pin, const QRectF& area);

}  // namespace throng
