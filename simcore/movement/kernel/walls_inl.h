// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_WALLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_WALLS_INL_H
#undef THRONG_WALLS_INL_H
#else
#define THRONG_WALLS_INL_H
#endif

#include "simcore/movement/kernel/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

/// The few walls nearest to each agent. The navmesh already keeps a body's radius from real walls,
/// so the distance to its edge is the gap beside the body.
class Walls {
 public:
  HWY_INLINE Walls(const SteeringBatch& batch, std::size_t first)
      : overhang_(positive(load(batch.radius, first) - batch.bakedRadius)) {
    for (; count_ < batch.wallCount; ++count_) {
      Wall& wall = walls_[count_];
      wall.start = load(batch.walls[count_].start, first);
      wall.end = load(batch.walls[count_].end, first);
      const Vecs span = wall.end - wall.start;
      const Floats length = sqrt(lengthSquared(span));
      if (!any(length > 0)) {
        break;
      }
      const Vecs along = span * (1 / max(length, 1e-6F));
      const Vecs away = along * clamp(dot(wall.start, along), 0 - length, 0) - wall.start;
      wall.inward = perpendicular(along);
      wall.farSide = dot(wall.start, wall.inward) - thinnest;
      wall.gap = choose(length > 0, sqrt(lengthSquared(away)), NavGraph::nearWallReach);
      wall.normal = choose(wall.gap > 0.001F, away * (1 / max(wall.gap, 0.001F)), wall.inward);
    }
  }

  /// Whether a neighbour at this offset is behind one of the walls.
  HWY_INLINE Mask hide(const Vecs& offset) const {
    Mask isHidden = hn::FirstN(FloatTag(), 0);
    for (std::size_t rank = 0; rank < count_; ++rank) {
      const Wall& wall = walls_[rank];
      const Floats withinEnds = min(cross(wall.start, offset), cross(offset, wall.end));
      isHidden = Or(isHidden, min(withinEnds, wall.farSide - dot(offset, wall.inward)) > 0);
    }
    return isHidden;
  }

  /// Returns the distance to the nearest wall, or the search radius when there is none.
  HWY_INLINE Floats gap() const {
    return count_ == 0 ? Floats(NavGraph::nearWallReach) : walls_[0].gap;
  }

  HWY_INLINE Vecs repulsion() const {
    if (count_ == 0) {
      return {0, 0};
    }
    const Wall& wall = walls_[0];
    return wall.normal * (1.16F * positive(1 - (wall.gap - overhang_) * (1 / 0.407F)));
  }

  /// Returns `velocity`, limited so that it nears each wall at no more than `rate` times the gap.
  HWY_INLINE Vecs restrain(Vecs velocity, Floats rate) const {
    for (std::size_t rank = 0; rank < count_; ++rank) {
      const Wall& wall = walls_[rank];
      velocity =
          velocity + wall.normal * positive(0 - dot(velocity, wall.normal) - wall.gap * rate);
    }
    return velocity;
  }

 private:
  /// A neighbour less than this many metres behind a navmesh edge is only round its corner.
  static constexpr float thinnest = 0.35F;

  /// In a lane whose agent has no such wall, the vectors are zero and the wall has no effect.
  struct Wall {
    Vecs start;
    Vecs end;
    Vecs inward;
    Vecs normal;  ///< From the wall's nearest point toward the agent.
    Floats gap;
    Floats farSide;  ///< The offset of the wall's far side, along `inward`.
  };

  std::array<Wall, SteeringBatch::mostWalls> walls_;
  std::size_t count_ = 0;
  Floats overhang_;  ///< How far a wide body reaches past the radius that the navmesh allows for.
};

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
