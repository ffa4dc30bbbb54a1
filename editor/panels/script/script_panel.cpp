#include "editor/panels/script/script_panel.h"

#include "editor/panels/script/graph_art.h"
#include "editor/style/theme.h"

namespace throng::inline editor {

ScriptPanel::ScriptPanel(Session& session) : session_(session) {
  setObjectName("Script");
  setFocusPolicy(Qt::ClickFocus);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(&session.document(), &Document::changed, this, &ScriptPanel::refresh);
  connect(&session.document(), &Document::aboutToReplace, this, &ScriptPanel::cancelGesture);
  connect(&session.document(), &Document::replaced, this, [this] {
    isFramed_ = true;
    graph_ = {};
    leastZoom_ = readableZoom;
    refresh();
  });
  connect(&session, &Session::selectionChanged, this, [this] {
    selected_.reset();
    update();
  });
  connect(&session.builds(), &BuildService::built, this, qOverload<>(&QWidget::update));
  connect(&session.preview(), &Preview::frameChanged, this, qOverload<>(&QWidget::update));
}

double ScriptPanel::glowOf(const WireInfo& wire) const {
  constexpr double fadeSeconds = 1.5;
  const Frame& frame = session_.preview().frame();
  const auto fired = frame.firings.find(wire);
  if (fired == frame.firings.end()) {
    return 0;
  }
  return std::max(0.0,
                  1 - (frame.tick - fired->second) / (fadeSeconds * frame.pack->settings.tickRate));
}

void ScriptPanel::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void ScriptPanel::resizeEvent(QResizeEvent* /*event*/) {
  frame();
}

void ScriptPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme::base);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme::faint.lighter(120));
  if (graph_.wires.empty()) {
    painter.drawText(rect().adjusted(10, 0, -10, -6),
                     graph_.nodes.empty() ? Qt::AlignCenter : Qt::AlignBottom | Qt::AlignLeft,
                     "Right-click to add a node. Drag from an output to an input to wire them.");
  }
  QFont small = font();
  small.setPixelSize(12);
  painter.setFont(small);
  painter.setTransform(view_);
  for (const WireInfo& wire : graph_.wires) {
    paintWire(painter, graph_.pathOf(wire), wire == selected_, glowOf(wire));
  }
  if (wireStart_ && graph_.nodes.contains(wireStart_->node)) {
    const QPointF socket =
        graph_.nodes[wireStart_->node].socketOf(wireStart_->isOutput, wireStart_->port);
    paintWire(painter,
              wireStart_->isOutput ? wireBetween(socket, cursor_) : wireBetween(cursor_, socket),
              true, 0);
  }
  const QRectF shown = view_.inverted().mapRect(QRectF(rect())).adjusted(-8, -8, 8, 8);
  for (const auto& [id, node] : graph_.nodes) {
    if (node.area.intersects(shown)) {
      paintNode(painter, node, session_.isSelected(id),
                std::ranges::count(session_.builds().latest()->problems, id, &Problem::object) > 0);
    }
  }
  if (isMarquee_) {
    painter.setPen(QPen(theme::accent, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(pressedAt_, cursor_));
  }
}

void ScriptPanel::refresh() {
  if (isVisible()) {
    graph_ = Graph(session_.level(), graph_, width() - 48);
    frame();
    update();
  }
}

void ScriptPanel::frame() {
  if (isFramed_) {
    const QRectF all = graph_.bounds().adjusted(-24, -12, 24, 34);
    const double zoom =
        std::clamp(std::min(width() / all.width(), height() / all.height()), leastZoom_, 1.0);
    view_ = QTransform::fromScale(zoom, zoom).translate(-all.left(), -all.top());
  }
}

}  // namespace throng::inline editor
