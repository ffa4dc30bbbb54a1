#include "editor/viewport/pin_art.h"

#include <QPainter>
#include <QPixmapCache>

// Curves and text are slow to paint in every frame, so they go through cached pixmaps.

#include "editor/viewport/run_overlays.h"

namespace throng::inline editor {
namespace {

constexpr int widestLabel = 160;

using Drawing = std::function<void(QPainter&, const QRectF&)>;

QPixmap pictureOf(const QPainter& painter, const QString& key, QSizeF size, const Drawing& draw) {
  const double scale = painter.device()->devicePixelRatioF();
  const QString scaledKey = key + QString::number(scale);
  QPixmap pixmap;
  if (!QPixmapCache::find(scaledKey, &pixmap)) {
    pixmap = QPixmap((size * scale).toSize());
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    QPainter artist(&pixmap);
    artist.setRenderHint(QPainter::Antialiasing);
    draw(artist, QRectF(QPointF(), size));
    artist.end();
    QPixmapCache::insert(scaledKey, pixmap);
  }
  return pixmap;
}

void stamp(QPainter& painter, const QString& key, const QRectF& area, const Drawing& draw) {
  painter.drawPixmap(area.topLeft().toPoint(), pictureOf(painter, key, area.size(), draw));
}

QColor colorOf(const Pin& pin) {
  if (pin.isSelected) {
    return theme::selection;
  }
  return pin.isDimmed ? theme::muted : pin.look->color;
}

QRectF squareAround(QPointF centre, double radius) {
  return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

QPixmap dotOf(const QPainter& painter, double radius, const QColor& color) {
  const QString key = QString("dot %1 %2 ").arg(color.name()).arg(radius);
  return pictureOf(painter, key, {2 * radius, 2 * radius},
                   [&](QPainter& artist, const QRectF& area) {
                     artist.setPen(QPen(QColor(0, 0, 0, 130), 1));
                     artist.setBrush(color);
                     artist.drawEllipse(area.adjusted(0.5, 0.5, -0.5, -0.5));
                   });
}

void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& color) {
  painter.drawPixmap(squareAround(centre, radius).topLeft().toPoint(),
                     dotOf(painter, radius, color));
}

void paintCount(QPainter& painter, const QRectF& area, const QColor& color, std::size_t count) {
  stamp(painter, QString("count %1 %2 ").arg(color.name()).arg(count), area,
        [&](QPainter& artist, const QRectF& own) {
          artist.setPen(QPen(color, 2));
          artist.setBrush(theme::panel);
          artist.drawEllipse(own.adjusted(1, 1, -1, -1));
          artist.setPen(theme::text);
          artist.setFont(painter.font());
          artist.drawText(own, Qt::AlignCenter, QString::number(count));
        });
}

/// Paints a badge as a pie, with each archetype in the colour that its people can be given.
void paintShares(QPainter& painter, const QRectF& area, const std::map<Index, float>& shares) {
  constexpr float wholeTurn = 360 * 16;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  float start = wholeTurn / 4;
  for (const auto& [archetype, share] : shares) {
    painter.setBrush(distinctColor(archetype));
    painter.drawPie(QRectF(area.toRect()), qRound(start), qRound(share * wholeTurn));
    start += share * wholeTurn;
  }
  painter.restore();
}

}  // namespace

QRectF paintPin(QPainter& painter, const Pin& pin, QPointF foot, QPointF badge) {
  const QColor color = colorOf(pin);
  if (pin.isDot) {
    paintDot(painter, foot, pin.isSelected ? 5 : 3, color);
    return {};
  }
  if (pin.shift == 0) {
    painter.fillRect(QRect(badge.toPoint(), QSize(1, qRound(foot.y() - badge.y()))), color);
    paintDot(painter, foot, 3, color);
  }
  const QRectF area = squareAround(badge, badgeRadius);
  if (!pin.merged.empty()) {
    paintCount(painter, area, color, pin.merged.size());
    return area;
  }
  paintDot(painter, badge, badgeRadius, color);
  if (pin.users != nullptr && !pin.isSelected) {
    paintShares(painter, area, *pin.users);
  }
  icon(pin.look->iconName, theme::base).paint(&painter, area.toRect().adjusted(3, 3, -3, -3));
  return area;
}

void paintSpecks(QPainter& painter, const QList<QPointF>& centres, const QColor& color) {
  const QPixmap dot = dotOf(painter, 2.5, color);
  const double shrink = 1 / dot.devicePixelRatio();
  std::vector<QPainter::PixmapFragment> fragments;
  fragments.reserve(centres.size());
  for (const QPointF centre : centres) {
    fragments.push_back(QPainter::PixmapFragment::create(centre, dot.rect(), shrink, shrink));
  }
  painter.drawPixmapFragments(fragments.data(), static_cast<int>(fragments.size()), dot);
}

void paintCaption(QPainter& painter, const QString& text, QPointF pixel) {
  const Pin pin{.label = text};
  QRectF area = labelArea(painter, pin, {});
  area.moveCenter(pixel - QPointF(0, 18));
  paintLabel(painter, pin, area);
}

QRectF labelArea(const QPainter& painter, const Pin& pin, QPointF badge) {
  const int width = std::min(painter.fontMetrics().horizontalAdvance(pin.label) + 2, widestLabel);
  return {badge + QPointF(badgeRadius + 2, -9), QSizeF(width + 10, 18)};
}

void paintLabel(QPainter& painter, const Pin& pin, const QRectF& area) {
  const QColor color = pin.isSelected ? theme::selection : theme::text;
  stamp(painter, "label " + color.name() + pin.label + " ", area,
        [&](QPainter& artist, const QRectF& own) {
          artist.setPen(Qt::NoPen);
          artist.setBrush(QColor(20, 22, 26, 185));
          artist.drawRoundedRect(own, 4, 4);
          artist.setPen(color);
          artist.setFont(painter.font());
          artist.drawText(own, Qt::AlignCenter,
                          artist.fontMetrics().elidedText(pin.label, Qt::ElideRight, widestLabel));
        });
}

}  // namespace throng::inline editor
