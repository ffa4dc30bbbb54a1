#pragma once

#include <memory>

#include "simcore/anim/physique.h"

namespace throng {

/// Where a body is going, and what its feet are doing, as seen from its root.
struct MotionQuery {
  /// Seconds ahead.
  static constexpr std::array<float, 3> horizons = {0.3F, 0.6F, 0.9F};

  std::array<Vec2, 3> places{};
  std::array<float, 3> yaws{};  ///< Radians.
  std::array<Vec3, 2> ankles{};
  std::array<Vec3, 2> ankleVelocities{};  ///< Relative to the root.
};

/// Every frame of some clips, to be searched for the one that best carries on from a query.
class PoseDatabase {
 public:
  /// A moment of one of its takes.
  struct Cursor {
    Index take = noIndex;
    float time = 0;
  };

  /// A clip's root at one moment. In a loop it only travels, but in any other take it follows the
  /// hips as they wander and turn.
  struct Root {
    Vec2 offset{0};  ///< From the origin of the clip, which plays in place.
    float yaw = 0;   ///< Radians.
    float speed = 0;
  };

  struct Take {
    Index clip = noIndex;
    float duration = 0;
    bool loops = false;
    std::size_t firstRow = 0;
    std::vector<Root> roots;  ///< For each of its frames.
  };

  /// Null unless the rig is a humanoid, and some of the clips have their keys.
  static std::shared_ptr<const PoseDatabase> build(const Rig& rig, const Physique& physique,
                                                   std::vector<Index> clips);

  /// Gives `current` unless another frame is clearly better, or its take is about to run out.
  Cursor search(const MotionQuery& query, Cursor current) const;
  Cursor advanced(Cursor cursor, float seconds) const;
  Root rootAt(Cursor cursor) const;
  const Take& takeOf(Cursor cursor) const { return takes_[cursor.take]; }
  std::size_t frameCount() const { return rows_.size(); }

 private:
  /// Scaled, so that the cost of a frame is its squared distance from the query.
  using Row = std::array<float, 24>;

  void addTake(const Rig& rig, const Physique& physique, Index clip);
  Row rowOf(const MotionQuery& query) const;

  float legLength_ = 1;
  std::vector<Take> takes_;
  std::vector<Row> rows_;
};

}  // namespace throng
