#include "editor/viewport/pins.h"

#include <QPainter>

#include "editor/viewport/pin_art.h"
#include "model/document/resolve.h"

namespace throng {

void Pins::addLevel(const Session& session) {
  const Level& level = session.level();
  std::map<Id, int> spawnersAt;
  for (const auto& [id, record] : level.objects) {
    Pin pin{.id = id, .look = &lookOf(record->typeName), .isSelected = session.isSelected(id)};
    for (const Id& point : targetsOf(level, id, "spawnPoints")) {
      pin.ground = positionOf(level, point);
      pin.shift = ++spawnersAt[point];
      pins_.push_back(pin);
    }
    if (record->hasRole(role::placed) && !record->hasRole(role::geometry)) {
      pin.ground = positionOf(level, id);
      pin.label = QString::fromStdString(level.nameOf(id));
      pin.isDimmed = effectiveValue(level, id, "isEnabled") == Value(false);
      pin.isDot = record->hasRole(role::queuePoint);
      pins_.push_back(pin);
    }
  }
}

std::vector<Pins::Placement> Pins::place() const {
  const QRectF view = QRectF(QPointF(), camera_.size).adjusted(-40, -10, 40, 120);
  std::vector<Placement> placements;
  for (const Pin& pin : pins_) {
    const auto foot = camera_.project(pin.ground);
    if (foot && view.contains(*foot)) {
      constexpr float aboveHeads = 2.6F;
      const float stem = std::clamp(aboveHeads / camera_.metresPerPixel(pin.ground), 20.0F, 110.0F);
      const QPointF lift(-(2 * badgeRadius + 2) * pin.shift, -stem);
      placements.push_back({&pin, *foot, pin.isDot ? *foot : *foot + lift});
    }
  }
  std::ranges::stable_sort(placements, {}, [&](const Placement& placement) {
    return std::pair(!placement.pin->isDot, -camera_.metresPerPixel(placement.pin->ground));
  });
  return placements;
}

Id Pins::at(QPointF pixel) const {
  Id nearest;
  double least = badgeRadius + 2;
  for (const auto& [pin, foot, badge] : place()) {
    const double toFoot = pin->shift == 0 ? QLineF(pixel, foot).length() + 3 : least + 1;
    const double distance = pin->isDot ? toFoot : std::min(QLineF(pixel, badge).length(), toFoot);
    if (distance <= least) {
      nearest = pin->id;
      least = distance;
    }
  }
  return nearest;
}

Ids Pins::inside(const QRectF& area) const {
  Ids ids;
  for (const auto& [pin, foot, badge] : place()) {
    if (area.contains(badge) || (pin->shift == 0 && area.contains(foot))) {
      ids.push_back(pin->id);
    }
  }
  return ids;
}

void Pins::paint(QPainter& painter) const {
  const std::vector<Placement> placements = place();
  std::vector<QRectF> taken;
  for (const auto& [pin, foot, badge] : placements) {
    const QRectF area = paintPin(painter, *pin, foot, badge);
    if (!pin->isDot) {
      taken.push_back(area);
    }
  }
  // Labels go to the nearest pins first, and are left out where they would cover something.
  constexpr std::ptrdiff_t mostLabels = 60;
  for (const auto& [pin, foot, badge] :
       placements | std::views::reverse | std::views::take(mostLabels)) {
    const QRectF area = labelArea(painter, *pin, badge);
    const auto overlaps = [&](const QRectF& other) { return other.intersects(area); };
    if (!pin->isDot && !pin->label.isEmpty() &&
        (pin->isSelected || std::ranges::none_of(taken, overlaps))) {
      paintLabel(painter, *pin, area);
      taken.push_back(area);
    }
  }
}

}  // namespace throng
