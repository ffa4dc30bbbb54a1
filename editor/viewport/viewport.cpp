#include "editor/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/viewport/live_overlay.h"

namespace throng {

Viewport::Viewport(Session& session) : session_(session), scene_(session, camera_) {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(320, 200);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(&scene_, &Scene::changed, this, qOverload<>(&QWidget::update));
  connect(&navigator_, &Navigator::moved, this, qOverload<>(&QWidget::update));
  connect(&session, &Session::revealRequested, this, &Viewport::frame);
}

void Viewport::setTool(Tool* tool) {
  tool_ = tool;
  update();
}

void Viewport::frame(const Ids& ids) {
  const Bounds bounds = scene_.boundsOf(ids);
  if (!bounds.isEmpty()) {
    camera_.frame(bounds);
  } else if (ids.empty()) {
    camera_ = {.size = size()};
  }
  update();
}

void Viewport::prepare(Renderer& renderer) {
  scene_.updateRenderer(renderer);
  renderer.setOverlay(Renderer::Layer::Tool, tool_->overlay());
}

void Viewport::paintOnTop(QPainter& painter) {
  QFont small = font();
  small.setPixelSize(11);
  painter.setFont(small);
  paintBehaviorLabels(painter, camera_, session_.preview().frame());
  scene_.pins().paint(painter);
  if (const QRectF marquee = tool_->marquee(); !marquee.isEmpty()) {
    QColor fill = theme::accent;
    fill.setAlpha(40);
    painter.setPen(theme::accent);
    painter.setBrush(fill);
    painter.drawRect(marquee);
  }
  if (session_.level().objects.empty()) {
    painter.setFont(font());
    painter.setPen(theme::text);
    painter.drawText(rect().adjusted(20, 28, -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     "Start with the ground: import a mesh, or place a block.");
  }
}

bool Viewport::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (tool_ != nullptr && (type == QEvent::FocusOut || type == QEvent::Leave)) {
    navigator_.release();
    tool_->cancel();
    update();
  }
  // In flight, the keys steer the camera and are not shortcuts.
  if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) {
    const auto* key = static_cast<QKeyEvent*>(event);
    if (navigator_.setKey(key->key(), type != QEvent::KeyRelease)) {
      event->accept();
      return true;
    }
  }
  return QOpenGLWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
  if (event->buttons() != event->button()) {
    return;
  }
  const QPointF pixel = event->position();
  if (!navigator_.press(event->button(), event->modifiers(), pixel, pointUnder(pixel)) &&
      event->button() == Qt::LeftButton) {
    tool_->press(pointerAt(*event));
    update();
  }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
  if (navigator_.isActive()) {
    navigator_.drag(event->position());
    return;
  }
  const bool wasShowing = !tool_->overlay().lines.empty();
  tool_->move(pointerAt(*event));
  if (wasShowing || !tool_->overlay().lines.empty() || event->buttons() != Qt::NoButton) {
    update();
  }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
  if (navigator_.isActive() && event->buttons() == Qt::NoButton) {
    navigator_.release();
  } else if (event->button() == Qt::LeftButton) {
    tool_->release(pointerAt(*event));
    update();
  }
}

void Viewport::wheelEvent(QWheelEvent* event) {
  constexpr float eighthsPerNotch = 120;
  navigator_.zoom(static_cast<float>(event->angleDelta().y()) / eighthsPerNotch,
                  pointUnder(event->position()));
}

Pointer Viewport::pointerAt(const QMouseEvent& event) {
  return {event.position(), event.modifiers(), camera_, scene_.pins()};
}

Vec3 Viewport::pointUnder(QPointF pixel) const {
  const Ray ray = camera_.rayThrough(pixel);
  const auto hit = castRay(session_.pieces(), ray);
  return hit ? hit->position
             : ray.at(camera_.distance / glm::dot(ray.direction, camera_.forward()));
}

}  // namespace throng
