#pragma once

#include "simcore/closeup/sole.h"

namespace throng {

/// The plane that a foot stands on.
struct Foothold {
  Vec2 spot{0};  ///< Of its ball.
  float height = 0;
  Vec2 slope{0};

  float heightAt(Vec2 point) const { return height + glm::dot(slope, point - spot); }
};

/// Feels the level's geometry under one foot.
class GroundProbe {
 public:
  GroundProbe(const Shot& shot, const Sole& sole);

  /// What is too high or too low to step on counts as level with the agent.
  Foothold under(Vec2 spot) const;
  /// The nearest place along the foot where it fits on one tread, and if it can, one that is an
  /// easy step from `level`.
  Foothold bestNear(Vec2 spot, float level) const;
  /// Metres by which a foot there would be inside a riser, or off an edge.
  float misfitOf(const Foothold& foothold) const;

 private:
  float riseAt(const Foothold& foothold, Vec2 offset) const;

  const Shot& shot_;
  Vec2 along_;  ///< From the heel to the ball.
};

}  // namespace throng
