#include "simcore/nav/corridor.h"

#include <optional>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// The directions from a point that pass between all the posts given so far.
class Funnel {
 public:
  explicit Funnel(Vec2 apex) : apex_(apex) {}

  /// Adds a post on the positive (1) or negative (-1) side. When the funnel closes, returns the
  /// tightest post of the other side, round which the path bends.
  std::optional<PathCorner> addPost(const PathCorner& post, float side) {
    std::optional<PathCorner>& own = side > 0 ? positive_ : negative_;
    const std::optional<PathCorner>& other = side > 0 ? negative_ : positive_;
    const auto turnFrom = [&](const PathCorner& corner) {
      return side * cross(flat(corner.point.position) - apex_, flat(post.point.position) - apex_);
    };
    if (own && turnFrom(*own) > 0) {
      return std::nullopt;
    }
    if (other && turnFrom(*other) < 0) {
      return other;
    }
    own = post;
    return std::nullopt;
  }

 private:
  Vec2 apex_;
  std::optional<PathCorner> positive_;
  std::optional<PathCorner> negative_;
};

/// Returns one end of a portal, inset a little so that a line to it does not graze the wall.
PathCorner postOf(const NavEdge& portal, float side, std::size_t portalsPassed) {
  const Vec2 inset = limitLength((portal.end - portal.start) * 0.25F, 0.04F);
  const Vec2 post = side > 0 ? portal.end - inset : portal.start + inset;
  const bool isAtWall = side > 0 ? portal.endsAtWall : portal.startsAtWall;
  return {{portal.nearestTo(post), portal.neighbor}, portalsPassed, !isAtWall};
}

/// Returns the step after `step`. A route continues from each portal's middle, which may be far
/// off, so an agent about to cross one chooses as it will once across. Otherwise it could
/// oscillate.
Route::Step stepAfter(const Route& route, const Route::Step& step, Vec2 here) {
  constexpr float aboutToCross = 1;
  const NavEdge& portal = route.graph().edges[step.portal];
  const Vec3 crossing = portal.nearestTo(here);
  if (lengthSquared(flat(crossing) - here) < square(aboutToCross)) {
    const Route::Step across = route.firstStep({crossing, portal.neighbor});
    if (across.portal != portal.twin) {
      return across;
    }
  }
  return route.stepAfter(step);
}

}  // namespace

Corridor::Corridor(const Route& route, const NavPoint& from) : end_(route.goal()) {
  constexpr std::size_t choicesAhead = 2;
  Route::Step step = route.firstStep(from);
  while (step.portal != noIndex && size_ < portals_.size()) {
    portals_[size_++] = &route.graph().edges[step.portal];
    step =
        size_ <= choicesAhead ? stepAfter(route, step, flat(from.position)) : route.stepAfter(step);
  }
  if (step.portal != noIndex) {
    end_ = {portals_.back()->middle(), portals_.back()->neighbor};
  }
}

Corridor::Corridor(const NavGraph& graph, const NavPoint& from, const NavPoint& to)
    : size_(listPortalsOfWalk(graph, from, flat(to.position), portals_)), end_(to) {}

PathCorner Corridor::cornerAfter(const PathCorner& previous) const {
  const Vec2 apex = flat(previous.point.position);
  const PathCorner end{.point = end_, .portalsPassed = size_, .isEnd = true};
  Funnel funnel(apex);
  for (std::size_t index = previous.portalsPassed; index < size_; ++index) {
    const NavEdge& portal = *portals_[index];
    // A portal underfoot has no sides.
    if (distanceToSegment(apex, portal.start, portal.end) < 0.002F) {
      continue;
    }
    for (const float side : {1.0F, -1.0F}) {
      if (const auto corner = funnel.addPost(postOf(portal, side, index + 1), side)) {
        return *corner;
      }
    }
  }
  const auto corner = funnel.addPost(end, 1);
  return corner ? *corner : funnel.addPost(end, -1).value_or(end);
}

}  // namespace throng
