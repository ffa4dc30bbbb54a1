#include <QMenu>
#include <QMouseEvent>

#include "editor/panels/script/script_panel.h"
#include "editor/style/type_look.h"
#include "model/document/level_types.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

/// Adds a wire from a port to another node: to the named port, or else to the likeliest.
void joinPorts(Transaction& edit, const PortPlace& start, const Id& other,
               const std::string& port) {
  const RecordPtr record = edit.level().object(other);
  if (!record || !edit.level().object(start.node)) {
    return;
  }
  const ObjectType& type = *record->type;
  if (start.isOutput && !type.inputs.empty()) {
    addWire(edit, {start.node, start.port, other, port.empty() ? likeliestInput(type) : port});
  } else if (!start.isOutput && !type.outputs.empty()) {
    addWire(edit, {other, std::string(findPort(type.outputs, port)), start.node, start.port});
  }
}

}  // namespace

bool ScriptPanel::event(QEvent* event) {
  if (event->type() == QEvent::FocusOut) {
    cancelGesture();
  }
  if (event->type() == QEvent::ShortcutOverride &&
      wantsKey(static_cast<QKeyEvent*>(event)->key())) {
    event->accept();
    return true;
  }
  return QWidget::event(event);
}

bool ScriptPanel::wantsKey(int key) const {
  const bool isDeleting = key == Qt::Key_Delete || key == Qt::Key_Backspace;
  return key == Qt::Key_F || (isDeleting && selected_) ||
         (key == Qt::Key_Escape && (drag_ || wireStart_ || isMarquee_));
}

void ScriptPanel::keyPressEvent(QKeyEvent* event) {
  if (!wantsKey(event->key())) {
    QWidget::keyPressEvent(event);
  } else if (event->key() == Qt::Key_Escape) {
    cancelGesture();
  } else if (event->key() == Qt::Key_F) {
    isFramed_ = true;
    leastZoom_ = 0.2;
    refresh();
  } else if (const WireInfo wire = *std::exchange(selected_, std::nullopt);
             graph_.nodes.contains(wire.source)) {
    edit("Remove wire", [&](Transaction& change) { removeWire(change, wire); });
  }
}

void ScriptPanel::mousePressEvent(QMouseEvent* event) {
  cancelGesture();
  pressedAt_ = cursor_ = pointOf(*event);
  hasMoved_ = false;
  if (event->button() != Qt::LeftButton) {
    return;
  }
  wireStart_ = graph_.portAt(cursor_);
  if (const NodeBox* node = graph_.nodeAt(cursor_); node != nullptr && !wireStart_) {
    pressNode(node->id, event->modifiers());
  } else if (!wireStart_) {
    session_.select({});
    selected_ = graph_.wireAt(cursor_);
    isMarquee_ = !selected_;
  }
}

void ScriptPanel::mouseMoveEvent(QMouseEvent* event) {
  cursor_ = pointOf(*event);
  hasMoved_ |= (cursor_ - pressedAt_).manhattanLength() * view_.m11() > 4;
  if (hasMoved_ && !event->buttons().testFlag(Qt::LeftButton)) {
    isFramed_ = false;
    view_.translate(cursor_.x() - pressedAt_.x(), cursor_.y() - pressedAt_.y());
  } else if (hasMoved_ && !dragged_.empty()) {
    dragNodes();
  }
  update();
}

void ScriptPanel::mouseReleaseEvent(QMouseEvent* event) {
  const QPoint onScreen = event->globalPosition().toPoint();
  const NodeBox* under = graph_.nodeAt(cursor_);
  if (drag_) {
    drag_->commit();
  } else if (wireStart_ && hasMoved_) {
    dropWire(PortPlace(*wireStart_), onScreen);
  } else if (wireStart_) {
    session_.select({wireStart_->node});
  } else if (isMarquee_ && hasMoved_) {
    Ids ids;
    for (const auto& [id, node] : graph_.nodes) {
      ids.push_back(node.area.intersects(QRectF(pressedAt_, cursor_).normalized()) ? id : Id());
    }
    session_.select(ids);
  } else if (event->button() == Qt::RightButton && !hasMoved_ && under != nullptr) {
    pressNode(under->id, {});
    Q_EMIT session_.menuRequested(onScreen, {});
  } else if (event->button() == Qt::RightButton && !hasMoved_) {
    offerNodes(onScreen, {});
  }
  cancelGesture();
}

void ScriptPanel::wheelEvent(QWheelEvent* event) {
  const QPointF point = pointOf(*event);
  const double zoom =
      std::clamp(view_.m11() * std::pow(1.15, event->angleDelta().y() / 120.0), 0.2, 2.0);
  const QPointF corner = event->position() - point * zoom;
  view_ = QTransform::fromTranslate(corner.x(), corner.y()).scale(zoom, zoom);
  isFramed_ = false;
  update();
}

void ScriptPanel::pressNode(const Id& id, Qt::KeyboardModifiers modifiers) {
  if (!session_.isSelected(id)) {
    Ids ids = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? session_.selection()
                                                                              : Ids();
    ids.push_back(id);
    session_.select(ids);
  }
  for (const auto& [other, node] : graph_.nodes) {
    if (session_.isSelected(other)) {
      dragged_[other] = node.area.topLeft();
    }
  }
}

void ScriptPanel::dragNodes() {
  constexpr double grid = 8;
  if (!drag_ && session_.document().isEditing()) {
    return;
  }
  if (!drag_) {
    drag_.emplace(session_.document(), "Move nodes");
  }
  isFramed_ = false;
  for (const auto& [id, start] : dragged_) {
    if (drag_->level().object(id)) {
      placeNode(*drag_, id, QPointF(((start + cursor_ - pressedAt_) / grid).toPoint()) * grid);
    }
  }
  drag_->show();
}

void ScriptPanel::dropWire(const PortPlace& start, QPoint onScreen) {
  const auto port = graph_.portAt(cursor_);
  const bool isOnPort = port && port->isOutput != start.isOutput;
  const NodeBox* node = graph_.nodeAt(cursor_);
  if (isOnPort || (node != nullptr && node->id != start.node)) {
    const Id other = isOnPort ? port->node : node->id;
    edit("Add wire",
         [&](Transaction& change) { joinPorts(change, start, other, isOnPort ? port->port : ""); });
  } else if (node == nullptr) {
    offerNodes(onScreen, start);
  }
}

void ScriptPanel::offerNodes(QPoint onScreen, const std::optional<PortPlace>& start) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const QPointF corner = cursor_ - QPointF(start && !start->isOutput ? NodeBox::width : 0, 52);
  for (const ObjectType& type : levelTypes()) {
    if (!type.hasRole(role::node) || type.hasRole(role::spawner) ||
        (start && (start->isOutput ? type.inputs : type.outputs).empty())) {
      continue;
    }
    const std::string name = toWords(type.name);
    menu->addAction(lookOf(type.name).icon(), QString::fromStdString(name), this,
                    [this, &type, name, corner, start] {
                      Id added;
                      edit("Add " + name, [&](Transaction& change) {
                        placeNode(change, added = createObject(change, type.name), corner);
                        std::ignore = setNodeTargets(change, added, session_.selection());
                        if (start) {
                          joinPorts(change, *start, added, {});
                        }
                      });
                      session_.select({added});
                    });
  }
  menu->popup(onScreen);
}

void ScriptPanel::edit(const std::string& label, const std::function<void(Transaction&)>& change) {
  isFramed_ = false;
  session_.edit(label, [&](Transaction& transaction) {
    graph_.pin(transaction);
    change(transaction);
  });
}

void ScriptPanel::cancelGesture() {
  drag_.reset();
  dragged_.clear();
  wireStart_.reset();
  isMarquee_ = false;
  update();
}

}  // namespace throng::inline editor
