#include "editor/viewport/pins.h"

#include <QLineF>
#include <QPainter>
#include <ranges>

#include "editor/viewport/pin_art.h"

namespace throng::inline editor {

Id Pins::at(QPointF pixel) const {
  place();
  Id nearest;
  double least = badgeRadius + 2;
  const auto consider = [&](const Pin& pin, double distance) {
    if (distance <= least && !pin.isLocked && pin.merged.empty()) {
      nearest = pin.id;
      least = distance;
    }
  };
  for (const VisiblePin& speck : specks_) {
    consider(speck.spot->pin, QLineF(pixel, speck.foot).length() + 6);
  }
  for (const auto& [pin, foot, badge] : placements_) {
    const double toFoot = pin.shift == 0 ? QLineF(pixel, foot).length() + 3 : least + 1;
    consider(pin, pin.isDot ? toFoot : std::min(QLineF(pixel, badge).length(), toFoot));
  }
  return nearest;
}

Ids Pins::mergedAt(QPointF pixel) const {
  place();
  for (const auto& [pin, foot, badge] : placements_) {
    if (!pin.merged.empty() && QLineF(pixel, badge).length() <= badgeRadius + 2) {
      return pin.merged;
    }
  }
  return {};
}

Ids Pins::inside(const QRectF& area) const {
  place();
  Ids ids;
  for (const auto& [pin, foot, badge] : placements_) {
    if (!pin.isLocked && pin.merged.empty() &&
        (area.contains(badge) || (pin.shift == 0 && area.contains(foot)))) {
      ids.push_back(pin.id);
    }
  }
  for (const VisiblePin& speck : specks_) {
    if (!speck.spot->pin.isLocked && area.contains(speck.foot)) {
      ids.push_back(speck.spot->pin.id);
    }
  }
  return ids;
}

void Pins::paint(QPainter& painter) const {
  place();
  std::map<const TypeLook*, QList<QPointF>> specks;
  for (const VisiblePin& speck : specks_) {
    specks[speck.scale == 0 ? nullptr : speck.spot->pin.look] << speck.foot;
  }
  for (const auto& [look, feet] : specks) {
    paintSpecks(painter, feet, look != nullptr ? look->color : theme::selection);
  }
  std::vector<QRectF> taken;
  for (const auto& [pin, foot, badge] : placements_) {
    const QRectF area = paintPin(painter, pin, foot, badge);
    if (!pin.isDot) {
      taken.push_back(area);
    }
  }
  // Labels go to the nearest pins first. They are left out where they would cover something, and
  // once they have covered their share of the view.
  constexpr std::ptrdiff_t mostLabels = 60;
  double room = 0.035 * camera_.size.width() * camera_.size.height();
  for (const auto& [pin, foot, badge] :
       placements_ | std::views::reverse | std::views::take(mostLabels)) {
    const QRectF area = labelArea(painter, pin, badge);
    const auto overlaps = [&](const QRectF& other) { return other.intersects(area); };
    const bool hasRoom = room > 0 && area.right() <= camera_.size.width();
    const bool isOnlySelection = pin.isSelected && session_.selection().size() == 1;
    if (!pin.isDot && !pin.label.isEmpty() &&
        (isOnlySelection || (hasRoom && std::ranges::none_of(taken, overlaps)))) {
      room -= area.width() * area.height();
      paintLabel(painter, pin, area);
      taken.push_back(area);
    }
  }
}

}  // namespace throng::inline editor
