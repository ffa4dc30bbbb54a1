#include "model/edit/outlines.h"

#include "model/edit/objects.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/objects/volume.h"

namespace throng::inline model {
namespace {

/// Returns a point well inside an outline: its middle, unless that is near or beyond a side.
Vec2 heartOf(const Outline& outline, const Bounds& bounds) {
  constexpr int steps = 16;
  Vec2 best = flat(bounds.centre());
  float most = -std::numeric_limits<float>::max();
  for (int cell = 0; cell < steps * steps; ++cell) {
    const glm::ivec2 place(cell % steps, cell / steps);
    const Vec2 point = glm::mix(flat(bounds.low), flat(bounds.high), Vec2(place) / Vec2(steps));
    const float score =
        distanceToSides(outline, point) - 0.1F * glm::distance(point, flat(bounds.centre()));
    if (encloses(outline, point) && score > most) {
      best = point;
      most = score;
    }
  }
  return best;
}

struct Plot {
  explicit Plot(std::span<const Vec3> corners) {
    Bounds bounds;
    for (const Vec3 corner : corners) {
      bounds.include(corner);
      outline.push_back(flat(corner));
    }
    centre = atHeight(glm::round(heartOf(outline, bounds) * 4.0F) / 4.0F, bounds.centre().y);
    span = glm::max(flat(bounds.high - bounds.low), 0.1F);
    rise = bounds.high.y - bounds.low.y;
  }

  Value points() const { return outlineValue(outline, flat(centre)); }

  Outline outline;
  Vec3 centre{0};
  Vec2 span{0};
  float rise = 0;
};

}  // namespace

std::vector<Vec3> simplified(std::span<const Vec3> stroke, float tolerance) {
  if (stroke.size() < 3) {
    return {stroke.begin(), stroke.end()};
  }
  const auto missOf = [&](Vec3 point) {
    return distanceToSegment(flat(point), flat(stroke.front()), flat(stroke.back()));
  };
  const auto farthest =
      static_cast<std::size_t>(std::ranges::max_element(stroke, {}, missOf) - stroke.begin());
  if (missOf(stroke[farthest]) <= tolerance) {
    return {stroke.front(), stroke.back()};
  }
  std::vector<Vec3> kept = simplified(stroke.first(farthest + 1), tolerance);
  kept.pop_back();
  std::ranges::copy(simplified(stroke.subspan(farthest), tolerance), std::back_inserter(kept));
  return kept;
}

Id createArea(Transaction& edit, std::span<const Vec3> corners) {
  constexpr double peopleASquareMetre = 0.06;
  const Plot plot(corners);
  Value::Map values = {
      {"position", positionValue(plot.centre)},
      {"points", plot.points()},
      {"population",
       std::clamp(std::ceil(areaOf(plot.outline) * peopleASquareMetre), 1.0, 2000.0)}};
  if (plot.rise > 0.5F) {
    values["height"] = std::ceil(Area().height + plot.rise);
  }
  return createObject(edit, Area::typeName, values);
}

Value outlineValue(std::span<const Vec2> outline, Vec2 origin) {
  Value::List points;
  for (const Vec2 corner : outline) {
    const Value own = positionValue(atHeight(corner - origin, 0));
    points.emplace_back(Value::List{own.list().front(), own.list().back()});
  }
  return points;
}

Value pathValue(std::span<const Vec3> points) {
  Value::List values(points.size());
  std::ranges::transform(points, values.begin(), positionValue);
  return values;
}

Id createUnwalkableGround(Transaction& edit, std::span<const Vec3> corners) {
  const Plot plot(corners);
  return createObject(edit, Volume::typeName,
                      {{"name", "Not walkable"},
                       {"position", positionValue(plot.centre)},
                       {"size", positionValue(atHeight(plot.span, 0.4F + plot.rise))},
                       {"points", plot.points()},
                       {"effect", "unwalkable"}});
}

Id createClosedGround(Transaction& edit, std::span<const Vec3> corners) {
  const Plot plot(corners);
  return createObject(edit, Volume::typeName,
                      {{"name", "Closed ground"},
                       {"position", positionValue(plot.centre + Vec3(0, 1, 0))},
                       {"size", positionValue(atHeight(plot.span, 2 + plot.rise))},
                       {"points", plot.points()},
                       {"effect", "blocker"}});
}

double pointOfStop(const Value& stop) {
  return stop.find("point") != nullptr ? stop.find("point")->number() : 0;
}

}  // namespace throng::inline model
