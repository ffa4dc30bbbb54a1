#include "editor/viewport/navigator.h"

#include <QGuiApplication>

namespace throng::inline editor {

Navigator::Navigator(Camera& camera) : camera_(camera) {
  flight_.setInterval(std::chrono::milliseconds(16));
  connect(&flight_, &QTimer::timeout, this, &Navigator::fly);
}

bool Navigator::press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPointF pixel,
                      Vec3 under) {
  hasMoved_ = false;
  if (button == Qt::RightButton && !camera_.isOrthographic) {
    mode_ = Mode::Fly;
    sinceFlight_.start();
    flight_.start();
  } else if (button == Qt::MiddleButton || button == Qt::RightButton) {
    mode_ = Mode::Pan;
  } else if (modifiers.testFlag(Qt::AltModifier)) {
    mode_ = Mode::Orbit;
  }
  lastPixel_ = pixel;
  grabbed_ = under;
  return isActive();
}

void Navigator::drag(QPointF pixel) {
  constexpr double tremor = 3;
  if (!hasMoved_ && (pixel - lastPixel_).manhattanLength() <= tremor) {
    return;
  }
  hasMoved_ = true;
  const QPointF pixels = pixel - std::exchange(lastPixel_, pixel);
  if (mode_ == Mode::Pan) {
    const Vec2 shift = Vec2(pixels.x(), pixels.y()) * camera_.metresPerPixel(grabbed_);
    camera_.pivot += camera_.up() * shift.y - camera_.right() * shift.x;
  } else {
    const Vec3 eye = camera_.eye();
    camera_.isOrthographic = false;
    turn(pixels);
    if (mode_ == Mode::Fly) {
      camera_.pivot += eye - camera_.eye();
    }
  }
  Q_EMIT moved();
}

void Navigator::release() {
  mode_ = Mode::None;
  keysDown_.clear();
  flight_.stop();
}

bool Navigator::setKey(int key, bool isDown) {
  if (mode_ == Mode::Fly && isDown) {
    keysDown_.insert(key);
  } else {
    keysDown_.erase(key);
  }
  return mode_ == Mode::Fly;
}

void Navigator::zoom(float notches, Vec3 toward) {
  if (camera_.isOrthographic) {
    const float before = camera_.distance;
    camera_.distance = std::clamp(before * std::pow(0.85F, notches), 1.0F, 20000.0F);
    camera_.pivot = glm::mix(toward, camera_.pivot, std::min(camera_.distance / before, 4.0F));
    Q_EMIT moved();
    return;
  }
  // The pivot first slides to the depth of what is under the cursor, so zooming never stalls
  // short of it, and orbiting afterwards turns about it.
  const Vec3 eye = camera_.eye();
  const float depth = std::max(glm::dot(toward - eye, camera_.forward()), 0.1F);
  camera_.distance = std::clamp(depth * std::pow(0.85F, notches), 1.0F, 20000.0F);
  camera_.pivot =
      toward + (eye - toward) * (camera_.distance / depth) + camera_.forward() * camera_.distance;
  Q_EMIT moved();
}

void Navigator::turn(QPointF pixels) {
  constexpr float degreesPerPixel = 0.25F;
  camera_.yaw -= static_cast<float>(pixels.x()) * degreesPerPixel;
  camera_.pitch =
      std::clamp(camera_.pitch + static_cast<float>(pixels.y()) * degreesPerPixel, -89.0F, 89.0F);
}

void Navigator::fly() {
  const float seconds = static_cast<float>(sinceFlight_.restart()) / 1000;
  const auto axis = [&](int forth, int back) {
    return static_cast<float>(keysDown_.count(forth)) - static_cast<float>(keysDown_.count(back));
  };
  const Vec3 direction = camera_.forward() * axis(Qt::Key_W, Qt::Key_S) +
                         camera_.right() * axis(Qt::Key_D, Qt::Key_A) +
                         Vec3(0, axis(Qt::Key_E, Qt::Key_Q), 0);
  if (direction != Vec3(0)) {
    const bool isHurried = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    const float speed = std::clamp(camera_.distance / 2, 4.0F, 200.0F) * (isHurried ? 3.0F : 1.0F);
    hasMoved_ = true;
    camera_.pivot += direction * (speed * seconds);
    Q_EMIT moved();
  }
}

}  // namespace throng::inline editor
