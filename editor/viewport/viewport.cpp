#include "editor/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/viewport/fitting.h"
#include "editor/viewport/ground_overlay.h"
#include "editor/viewport/live_overlay.h"
#include "editor/viewport/pin_art.h"

namespace throng::inline editor {

Viewport::Viewport(Session& session) : session_(session), scene_(session, camera_) {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(320, 200);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(&scene_, &Scene::changed, this, qOverload<>(&QWidget::update));
  connect(&navigator_, &Navigator::moved, this, qOverload<>(&QWidget::update));
  connect(&navigator_, &Navigator::moved, this, &Viewport::viewChanged);
  connect(&session, &Session::levelArrived, this, [this] {
    camera_ = {.size = size()};
    Q_EMIT viewChanged();
    frame({});
  });
  connect(&session, &Session::placeRequested, this, [this](Vec3 place) {
    camera_.frame({place - Vec3(4, 0, 4), place + Vec3(4, 1, 4)});
    setCeiling(ceilingToShow(place, camera_, session_.geometryInstances()));
  });
  connect(&session, &Session::overviewRequested, this, [this](const std::vector<Vec3>& places) {
    setCeiling(overlook(camera_, places, session_.geometryInstances()));
    update();
  });
  connect(&session, &Session::revealRequested, this, &Viewport::frame);
}

void Viewport::setTool(Tool* tool) {
  tool_ = tool;
  update();
}

void Viewport::useToolAt(QPointF pixel) {
  const Pointer pointer{pixel, {}, camera_, scene_.pins(), snap_};
  tool_->press(pointer);
  tool_->release(pointer);
  Q_EMIT dropped();
  update();
}

void Viewport::frame(const Ids& ids) {
  const Bounds bounds = scene_.boundsOf(ids);
  if (!bounds.isEmpty() && ids.empty()) {
    fillView(camera_, bounds);
  } else if (!bounds.isEmpty()) {
    frameInSight(camera_, bounds, session_.geometryInstances());
  } else if (ids.empty()) {
    camera_ = {.size = size()};
    Q_EMIT viewChanged();
  }
  update();
}

Viewport::View Viewport::view() const {
  if (!camera_.isOrthographic) {
    return View::Perspective;
  }
  return camera_.pitch > 0 ? View::Top : camera_.yaw == 180 ? View::Front : View::Side;
}

void Viewport::setView(View view) {
  if (!camera_.isOrthographic) {
    perspectiveAngles_ = {camera_.yaw, camera_.pitch};
  }
  const Vec2 angles = std::array{perspectiveAngles_, Vec2(180, 90), Vec2(180, 0),
                                 Vec2(270, 0)}[static_cast<std::size_t>(view)];
  camera_.yaw = angles.x;
  camera_.pitch = angles.y;
  camera_.isOrthographic = view != View::Perspective;
  Q_EMIT viewChanged();
  update();
}

void Viewport::lookAt(Vec3 pivot, float distance, float yaw, float pitch) {
  camera_ = {pivot, distance, yaw, pitch, camera_.size, false, camera_.ceiling, camera_.isWide};
  Q_EMIT viewChanged();
  update();
}

void Viewport::setCamera(const Camera& camera) {
  camera_ = camera;
  camera_.size = size();
  Q_EMIT viewChanged();
  update();
}

void Viewport::setCeiling(std::optional<float> height) {
  camera_.ceiling = height;
  Q_EMIT viewChanged();
  update();
}

std::optional<Vec3> Viewport::floorAtCursor() const {
  const auto floor = findFloor(session_.geometryInstances(),
                               camera_.rayThrough(cursor_.value_or(QRectF(rect()).center())));
  return floor ? std::optional(snap_.spot(*floor)) : std::nullopt;
}

void Viewport::prepare(Renderer& renderer) {
  scene_.setWalking(tool_->isWalking());
  scene_.updateRenderer(renderer);
  toolOverlay_ = tool_->overlay(camera_);
  renderer.setOverlay(Renderer::Layer::Tool, toolOverlay_);
}

void Viewport::paintOnTop(QPainter& painter) {
  QFont small = font();
  small.setPixelSize(11);
  painter.setFont(small);
  if (view() == View::Front || view() == View::Side) {
    paintElevationGrid(painter, camera_);
  }
  paintBehaviorLabels(painter, camera_, session_.preview().frame());
  scene_.pins().paint(painter);
  for (const auto* labels :
       {&scene_.labels(), &scene_.liveLabels(), &std::as_const(toolOverlay_.labels)}) {
    for (const OverlayLabel& label : *labels) {
      if (const auto pixel = camera_.project(label.position)) {
        paintCaption(painter, label.text, *pixel);
      }
    }
  }
  paintLegend(painter, session_.preview().frame(), scene_.runOverlays(),
              scene_.pins().options().showsUsers);
  if (!session_.document().openCopy().empty()) {
    painter.setPen(QPen(theme::selection, 6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
  }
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
                     "Start with the ground: drop a model file here, or drag out a block.");
  }
}

bool Viewport::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (tool_ != nullptr && (type == QEvent::FocusOut || type == QEvent::Leave)) {
    navigator_.release();
    tool_->leave();
    cursor_ = type == QEvent::Leave ? std::nullopt : cursor_;
    Q_EMIT toolUsed();
    update();
  }
  // In flight, the keys steer the camera and are not shortcuts.
  if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) {
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isDown = type != QEvent::KeyRelease || key->isAutoRepeat();
    const bool isPlain = !key->modifiers().testFlag(Qt::ControlModifier) || !isDown;
    if (navigator_.setKey(key->key(), isDown) ||
        (isPlain && tool_ != nullptr && tool_->setKey(key->key(), isDown))) {
      event->accept();
      return true;
    }
  }
  return RenderView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
  if (event->buttons() != event->button()) {
    return;
  }
  const QPointF pixel = event->position();
  if (!navigator_.press(event->button(), event->modifiers(), pixel, pointUnder(pixel)) &&
      event->button() == Qt::LeftButton) {
    tool_->press(pointerAt(*event));
    Q_EMIT toolUsed();
    update();
  }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
  if (navigator_.isActive()) {
    navigator_.drag(event->position());
    return;
  }
  cursor_ = event->position();
  tool_->move(pointerAt(*event));
  if (event->buttons() != Qt::NoButton || tool_->overlay(camera_).lines != toolOverlay_.lines) {
    update();
  }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
  if (navigator_.isActive() && event->buttons() == Qt::NoButton) {
    navigator_.release();
    if (event->button() == Qt::RightButton && !navigator_.hasMoved()) {
      requestMenu(*event);
    }
  } else if (event->button() == Qt::LeftButton) {
    tool_->release(pointerAt(*event));
    Q_EMIT toolUsed();
    update();
  }
}

void Viewport::wheelEvent(QWheelEvent* event) {
  constexpr float eighthsPerNotch = 120;
  navigator_.zoom(static_cast<float>(event->angleDelta().y()) / eighthsPerNotch,
                  pointUnder(event->position()));
}

Pointer Viewport::pointerAt(const QMouseEvent& event) {
  Snap snap = snap_;
  snap.isOn ^= event.modifiers().testFlag(Qt::ControlModifier);
  return {event.position(), event.modifiers(), camera_, scene_.pins(), snap};
}

void Viewport::requestMenu(const QMouseEvent& event) {
  Id id = scene_.pins().at(event.position());
  std::optional<std::size_t> part;
  if (const auto hit = castRay(session_.geometryInstances(), camera_.rayThrough(event.position()));
      hit && id.empty()) {
    id = hit->id;
    const GeometryInstance& instance =
        *std::ranges::find(session_.geometryInstances(), id, &GeometryInstance::id);
    part = instance.block ? std::nullopt : std::optional(hit->surface);
  }
  if (!session_.isSelected(id) || part) {
    session_.select({part ? id : session_.selectableFor(id)});
  }
  Q_EMIT session_.menuRequested(event.globalPosition().toPoint(), part);
}

Vec3 Viewport::pointUnder(QPointF pixel) const {
  const Ray ray = camera_.rayThrough(pixel);
  const auto hit = castRay(session_.geometryInstances(), ray);
  return hit ? hit->position
             : crossPlane(ray, camera_.pivot, camera_.forward()).value_or(camera_.pivot);
}

}  // namespace throng::inline editor
