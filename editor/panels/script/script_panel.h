#pragma once

#include <QMouseEvent>
#include <QWidget>

#include "editor/panels/script/graph.h"
#include "editor/session/session.h"

namespace throng {

/// The script as a graph of nodes. Its links light up as they fire in the preview.
class ScriptPanel : public QWidget {
 public:
  explicit ScriptPanel(Session& session);

  const Graph& graph() const { return graph_; }
  QPoint pixelOf(QPointF point) const { return view_.map(point).toPoint(); }
  /// From 1, as a link fires, to 0.
  double glowOf(const Connection& connection) const;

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
  // script_panel.cpp shows the graph.
  void refresh();
  void frame();

  // script_input.cpp changes it.
  QPointF pointOf(const QSinglePointEvent& event) const {
    return view_.inverted().map(event.position());
  }
  bool wantsKey(int key) const;
  void pressNode(const Id& id, Qt::KeyboardModifiers modifiers);
  void dragNodes();
  void dropWire(const PortPlace& start, QPoint onScreen);
  /// The new node is linked to `start`, if there is one.
  void offerNodes(QPoint onScreen, const std::optional<PortPlace>& start);
  /// Runs an edit, after which no node has moved by itself.
  void edit(const std::string& label, const std::function<void(Transaction&)>& change);
  void cancelGesture();

  Session& session_;
  Graph graph_;
  QTransform view_;
  bool isFramed_ = true;  ///< The designer has not moved the view, so it follows the graph.
  std::optional<Connection> selected_;

  QPointF pressedAt_;  ///< These two are in the graph's own space.
  QPointF cursor_;
  bool hasMoved_ = false;
  std::optional<PortPlace> wireStart_;
  bool isMarquee_ = false;
  std::map<Id, QPointF> dragged_;  ///< Where each started.
  std::optional<Transaction> drag_;
};

}  // namespace throng
