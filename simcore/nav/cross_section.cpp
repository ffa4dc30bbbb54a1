#include "simcore/nav/cross_section.h"

#include "simcore/base/angles.h"
#include "simcore/nav/walk.h"

namespace throng {

CrossSection narrowestAt(const NavGraph& graph, const NavPoint& point, float reach) {
  constexpr int lines = 8;
  const Vec2 from = flat(point.position);
  const auto roomToward = [&](Vec2 direction) {
    return glm::distance(from,
                         walkStraight(graph, point.polygon, from, from + direction * reach).point);
  };
  CrossSection narrowest;
  for (int line = 0; line < lines; ++line) {
    const Vec2 direction = directionOfYaw(180.0F * static_cast<float>(line) / lines);
    const float ahead = roomToward(direction);
    const float behind = roomToward(-direction);
    if (line == 0 || ahead + behind < narrowest.width) {
      narrowest = {ahead + behind, ahead >= behind ? direction : -direction,
                   std::max(ahead, behind)};
    }
  }
  return narrowest;
}

}  // namespace throng
