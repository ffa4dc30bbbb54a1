#pragma once

#include <QPainter>

#include "editor/panels/script/graph.h"

namespace throng::inline editor {

void paintNode(QPainter& painter, const NodeBox& node, bool isSelected, bool hasProblem);

/// `glow` is 1 when the wire fires, and fades to 0.
void paintWire(QPainter& painter, const QPainterPath& path, bool isSelected, double glow);

}  // namespace throng::inline editor
