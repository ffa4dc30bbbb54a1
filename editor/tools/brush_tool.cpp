#include "editor/tools/brush_tool.h"

#include <QPainterPath>
#include <QPainterPathStroker>
#include <QPen>

#include "editor/tools/handles.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/outlines.h"

namespace throng::inline editor {
namespace {

/// Qt flattens curves to about half a unit, so its paths are in centimetres.
constexpr double unitsAMetre = 100;

QPointF pointOf(Vec2 metres) {
  return QPointF(metres.x, metres.y) * unitsAMetre;
}

QPainterPath shapeOf(std::span<const Vec3> stroke, float radius) {
  QPainterPath line(pointOf(flat(stroke.front())) + QPointF(1, 0));
  for (const Vec3 point : simplified(stroke, radius / 8)) {
    line.lineTo(pointOf(flat(point)));
  }
  return QPainterPathStroker(
             QPen(Qt::black, 2 * radius * unitsAMetre, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
      .createStroke(line)
      .simplified();
}

/// Holes and separate pieces hang on the first ring by a line that goes there and back.
Outline outlineOf(const QPainterPath& shape, float tolerance) {
  Outline outline;
  for (const QPolygonF& polygon : shape.toSubpathPolygons()) {
    std::vector<Vec3> ring;
    for (const QPointF point : polygon) {
      ring.emplace_back(point.x() / unitsAMetre, 0, point.y() / unitsAMetre);
    }
    ring = simplified(ring, tolerance);
    if (ring.size() < 4) {
      continue;
    }
    ring.pop_back();
    Outline piece(ring.size());
    std::ranges::transform(ring, piece.begin(), flat);
    if (outline.empty()) {
      outline = std::move(piece);
      continue;
    }
    const auto distanceFrom = [](Vec2 point) {
      return [point](Vec2 other) { return glm::distance(point, other); };
    };
    const auto join = std::ranges::min_element(outline, {}, distanceFrom(piece.front()));
    std::ranges::rotate(piece, std::ranges::min_element(piece, {}, distanceFrom(*join)));
    piece.push_back(piece.front());
    piece.push_back(*join);
    outline.insert(join + 1, piece.begin(), piece.end());
  }
  return outline;
}

}  // namespace

BrushTool::BrushTool(Session& session, std::string_view typeName)
    : FloorTool(session, typeName),
      paintsArea_(typeName == Area::typeName),
      radius_(paintsArea_ ? 3 : 1) {}

QString BrushTool::hint() const {
  return QString(paintsArea_ ? "Paint where people live."
                             : "Paint a roof or a ledge that nobody should walk on.") +
         " A stroke adds to the selected one; Shift takes away. [ and ] size the brush. Esc stops.";
}

void BrushTool::press(const Pointer& pointer) {
  if (const auto spot = requireSpot(pointer)) {
    stroke_ = {*spot};
  }
}

void BrushTool::move(const Pointer& pointer) {
  FloorTool::move(pointer);
  if (stroke_.empty()) {
    return;
  }
  // It stays on the floor that it began on, when the cursor slips off a ledge.
  if (!spot_ ||
      std::abs(spot_->y - stroke_.back().y) >
          0.3F + 0.5F * glm::distance(flat(*spot_), flat(stroke_.back())) ||
      std::abs(spot_->y - stroke_.back().y) > 0.9F) {
    spot_ = crossHeight(pointer.ray(), stroke_.back().y);
  }
  if (spot_ && glm::distance(*spot_, stroke_.back()) > radius_ / 8) {
    stroke_.push_back(*spot_);
  }
}

void BrushTool::release(const Pointer& pointer) {
  const bool erases = pointer.modifiers.testFlag(Qt::ShiftModifier);
  const Id painted = paintedObject();
  if (!stroke_.empty() && (painted.empty() || !repaint(painted, erases)) && !erases) {
    std::vector<Vec3> corners;
    for (const Vec2 corner : outlineOf(shapeOf(stroke_, radius_), radius_ / 12)) {
      corners.push_back(atHeight(corner, std::ranges::min(stroke_, {}, [&](Vec3 point) {
                                           return glm::distance(flat(point), corner);
                                         }).y));
    }
    Id added;
    session_.edit("Paint", [&](Transaction& edit) {
      added = paintsArea_ ? createArea(edit, corners) : createUnwalkableGround(edit, corners);
    });
    showAdded(added);
  }
  stroke_.clear();
}

bool BrushTool::setKey(int key, bool isDown) {
  if (key != Qt::Key_BracketLeft && key != Qt::Key_BracketRight) {
    return false;
  }
  if (!isDown) {
    radius_ = std::clamp(radius_ * (key == Qt::Key_BracketLeft ? 0.75F : 1 / 0.75F), 0.2F, 50.0F);
    session_.say("The brush is " + inMetres(2 * radius_).toStdString() + " wide.");
  }
  return true;
}

Overlay BrushTool::overlay(const Camera& /*camera*/) const {
  Overlay overlay;
  if (spot_) {
    overlay.addRing(*spot_, radius_, pen());
  }
  for (const Vec3 point : stroke_) {
    overlay.addDisc(point, radius_, Rgba(Vec3(pen().color), 0.05F));
  }
  return overlay;
}

Id BrushTool::paintedObject() const {
  const Level& level = session_.level();
  if (session_.selection().size() != 1) {
    return {};
  }
  const Id& id = session_.selection().front();
  const bool isOwnKind = paintsArea_ ? level.object(id)->typeName == Area::typeName
                                     : effectiveValue(level, id, "effect").text() == "unwalkable";
  return isOwnKind && !level.object(id)->own("isLocked").flag() ? id : Id();
}

bool BrushTool::repaint(const Id& id, bool erases) {
  const Level& level = session_.level();
  const Vec3 origin = positionOf(level, id);
  const auto reach =
      static_cast<float>(paintsArea_ ? effectiveValue(level, id, "height").number()
                                     : effectiveValue(level, id, "size").vector().y) /
      2;
  const Value points = effectiveValue(level, id, "points");
  QPolygonF polygon;
  for (const Value& corner : points.list()) {
    polygon << pointOf({corner.list().front().number(), corner.list().back().number()});
  }
  QPainterPath shape;
  shape.addPolygon(polygon);
  shape.closeSubpath();
  const glm::mat4 toOwn =
      glm::inverse(transformOf(origin, {0, effectiveValue(level, id, "rotation").vector().y, 0}));
  std::vector<Vec3> own = stroke_;
  std::ranges::transform(own, own.begin(),
                         [&](Vec3 point) { return transformPoint(toOwn, point); });
  const QPainterPath brush = shapeOf(own, radius_);
  if (!shape.intersects(brush) ||
      std::ranges::any_of(own, [&](Vec3 point) { return std::abs(point.y) > reach; })) {
    return false;
  }
  const Outline outline = outlineOf(erases ? shape.subtracted(brush) : shape.united(brush),
                                    std::min(radius_ / 12, 0.1F));
  session_.edit("Paint", [&](Transaction& edit) {
    if (outline.empty()) {
      removeObjects(edit, {id});
    } else {
      edit.set(id, "points", outlineValue(outline, Vec2(0)));
    }
  });
  return true;
}

}  // namespace throng::inline editor
