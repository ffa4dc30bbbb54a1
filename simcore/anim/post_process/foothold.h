#pragma once

#include "simcore/anim/post_process/sole.h"

namespace throng {

/// The plane that a foot stands on.
struct Foothold {
  Vec2 spot{0};  ///< The position of the ball of the foot.
  float height = 0;
  Vec2 slope{0};

  float heightAt(Vec2 point) const { return height + glm::dot(slope, point - spot); }
};

/// Casts rays at the collision mesh under one foot.
class GroundProbe {
 public:
  GroundProbe(const PostProcessInput& input, const FootTarget& sole);

  /// Returns the foothold at `spot`. Ground too high or low to step on counts as the agent's level.
  Foothold under(Vec2 spot) const;
  /// Returns the nearest foothold, along the foot's length, where the foot fits on one tread. It
  /// prefers one that is an easy step from the height `level`.
  Foothold bestNear(Vec2 spot, float level) const;
  /// Returns the metres by which a foot on this foothold would be inside a riser, or off an edge.
  float mismatchOf(const Foothold& foothold) const;

 private:
  float riseAt(const Foothold& foothold, Vec2 offset) const;

  const PostProcessInput& input_;
  Vec2 along_;  ///< From the heel to the ball.
};

}  // namespace throng
