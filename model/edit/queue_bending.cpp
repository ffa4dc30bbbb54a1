#include "model/edit/queue_bending.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/queue_edits.h"
#include "model/geometry/raycast.h"
#include "simcore/base/angles.h"

namespace throng::inline model {
namespace {

constexpr float wallClearance = 0.55F;

/// Returns the wall that someone meets within `reach`, going from `from` along `way`.
std::optional<Hit> wallAhead(std::span<const GeometryInstance> walls, Vec3 from, Vec2 way,
                             float reach) {
  constexpr float steepestFloor = 0.5F;
  for (const float height : {0.6F, 1.4F}) {
    auto hit =
        castRay(walls, {from + Vec3(0, height, 0), atHeight(way, 0)}, Parts::SolidFromEitherSide);
    if (hit && hit->distance < reach && std::abs(hit->normal.y) < steepestFloor) {
      return hit;
    }
  }
  return std::nullopt;
}

/// Lays a line of points as near to a plan as the walls let it. It goes back on a choice that leads
/// into a corner.
class QueueLayer {
 public:
  QueueLayer(std::span<const GeometryInstance> walls, std::vector<Vec3> plan)
      : walls_(walls), plan_(std::move(plan)), line_{plan_.front()} {}

  /// Returns the plan itself if there is no room for the line.
  std::vector<Vec3> lay() { return layNext() ? line_ : plan_; }

 private:
  bool layNext() {
    const std::size_t index = line_.size();
    if (index == plan_.size()) {
      return true;
    }
    const bool isAsPlanned = line_.back() == plan_[index - 1];
    const Vec2 step = flat(plan_[index] - plan_[index - 1]);
    const float gap = glm::length(step);
    const Vec2 way = unitOr(isAsPlanned ? step : flat(line_.back() - line_[index - 2]), {0, 1});
    for (const Vec2 choice : choicesFor(way, gap)) {
      const bool followsPlan = isAsPlanned && choice == way;
      const Vec3 point = followsPlan ? plan_[index] : onFloor(choice * gap);
      if (--triesLeft_ < 0 || isBlocked(choice, gap) || (!followsPlan && isCramped(point, gap))) {
        continue;
      }
      line_.push_back(point);
      if (layNext()) {
        return true;
      }
      line_.pop_back();
    }
    return false;
  }

  /// Returns straight on, then the ways along the next wall, and then ever sharper turns.
  std::vector<Vec2> choicesFor(Vec2 way, float gap) const {
    constexpr float enoughRoom = 8;
    std::vector<Vec2> choices = {way};
    if (const auto wall = wallAhead(walls_, line_.back(), way, gap + enoughRoom)) {
      const Vec2 along = perpendicular(unitOr(flat(wall->normal), -way));
      const auto merit = [&](Vec2 side) {
        const auto next = wallAhead(walls_, line_.back(), side, enoughRoom);
        return (next ? next->distance : enoughRoom) / enoughRoom + glm::dot(side, way);
      };
      const Vec2 better = merit(along) >= merit(-along) ? along : -along;
      choices.insert(choices.end(), {better, -better});
    }
    for (const float turn : {45.0F, -45.0F, 90.0F, -90.0F}) {
      choices.push_back(directionOfYaw(yawOfDirection(way) + turn));
    }
    return choices;
  }

  bool isBlocked(Vec2 way, float gap) const {
    // At a glancing angle, the wall comes too near from a long way back.
    const auto wall = wallAhead(walls_, line_.back(), way, gap + 6 * wallClearance);
    return wall && (wall->distance - gap) * -glm::dot(way, flat(wall->normal)) < wallClearance;
  }

  bool isCramped(Vec3 point, float gap) const {
    return std::any_of(line_.begin(), line_.end() - 1,
                       [&](Vec3 other) { return glm::distance(other, point) < 1.3F * gap; });
  }

  Vec3 onFloor(Vec2 step) const {
    const Vec3 point = line_.back() + atHeight(step, 0);
    const auto floor = castRay(walls_, {point + Vec3(0, 0.6F, 0)}, Parts::Solid);
    return floor && floor->distance < 1.2F ? atHeight(flat(point), floor->position.y) : point;
  }

  std::span<const GeometryInstance> walls_;
  std::vector<Vec3> plan_;
  std::vector<Vec3> line_;
  int triesLeft_ = 400;
};

}  // namespace

void bendQueue(Transaction& edit, const Id& destination, std::span<const GeometryInstance> walls) {
  const Ids ids = withQueues(edit.level(), {destination});
  if (ids.size() < 2) {
    return;
  }
  std::vector<Vec3> plan;
  std::ranges::transform(ids, std::back_inserter(plan),
                         [&](const Id& id) { return positionOf(edit.level(), id); });
  const std::vector<Vec3> line = QueueLayer(walls, plan).lay();
  for (std::size_t index = 1; index < ids.size(); ++index) {
    if (line[index] != plan[index]) {
      edit.set(ids[index], "position", positionValue(line[index]));
    }
  }
}

}  // namespace throng::inline model
