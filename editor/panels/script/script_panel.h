#pragma once

#include <QMouseEvent>
#include <QWidget>

#include "editor/panels/script/graph.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// Shows the script as a graph of nodes. Its wires light up as they fire in the preview.
class ScriptPanel : public QWidget {
 public:
  explicit ScriptPanel(Session& session);

  const Graph& graph() const { return graph_; }
  QPoint pixelOf(QPointF point) const { return view_.map(point).toPoint(); }
  /// Returns 1 when the wire fires, fading to 0.
  double glowOf(const WireInfo& wire) const;

 protected:
  bool event(QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  // These show the graph (script_panel.cpp).
  void refresh();
  void frame();

  // These edit the graph (script_input.cpp).
  QPointF pointOf(const QSinglePointEvent& event) const {
    return view_.inverted().map(event.position());
  }
  bool wantsKey(int key) const;
  void pressNode(const Id& id, Qt::KeyboardModifiers modifiers);
  void dragNodes();
  void dropWire(const PortPlace& start, QPoint onScreen);
  /// Pops up a menu of nodes to add. The new node is wired to `start`, if there is one.
  void offerNodes(QPoint onScreen, const std::optional<PortPlace>& start);
  /// Runs an edit, first saving the nodes' positions so that automatic layout moves none of them.
  void edit(const std::string& label, const std::function<void(Transaction&)>& change);
  void cancelGesture();

  Session& session_;
  Graph graph_;
  QTransform view_;
  /// Whether the view fits the graph, as it does until the designer moves it.
  bool isFramed_ = true;
  /// A graph opens large enough to read. Only asking to frame it shows it all at any size.
  static constexpr double readableZoom = 0.85;
  double leastZoom_ = readableZoom;
  std::optional<WireInfo> selected_;

  QPointF pressedAt_;  ///< This and `cursor_` are in graph coordinates.
  QPointF cursor_;
  bool hasMoved_ = false;
  std::optional<PortPlace> wireStart_;
  bool isMarquee_ = false;
  std::map<Id, QPointF> dragged_;  ///< Each dragged node's starting position.
  std::optional<Transaction> drag_;
};

}  // namespace throng::inline editor
