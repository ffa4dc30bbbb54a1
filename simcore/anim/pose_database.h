#pragma once

#include <memory>

#include "simcore/anim/humanoid_map.h"

namespace throng {

/// A motion matching query: the future trajectory and the state of the feet, relative to the root.
struct MotionQuery {
  /// The times of the trajectory's samples, in seconds ahead.
  static constexpr std::array<float, 3> horizons = {0.3F, 0.6F, 0.9F};

  std::array<Vec2, 3> places{};
  std::array<float, 3> yaws{};  ///< Radians.
  std::array<Vec3, 2> ankles{};
  std::array<Vec3, 2> ankleVelocities{};  ///< Relative to the root.
};

/// The motion matching features of every frame of some clips, searched for the best match.
class PoseDatabase {
 public:
  /// A time in one of the database's takes.
  struct Cursor {
    Index take = noIndex;
    float time = 0;
  };

  /// A clip's root at one moment. In a looping take it only moves steadily forward. In any other it
  /// follows the hips as they drift and turn.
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
    std::vector<Root> roots;  ///< One for each frame.
  };

  /// Returns null unless the rig is a humanoid, and some of the clips have their keys.
  static std::shared_ptr<const PoseDatabase> build(const Rig& rig, const HumanoidMap& humanoid,
                                                   std::vector<Index> clips);

  /// Returns the best frame. It keeps `current` unless another frame is clearly better, or the
  /// current take is about to end.
  Cursor search(const MotionQuery& query, Cursor current) const;
  Cursor advanced(Cursor cursor, float seconds) const;
  Root rootAt(Cursor cursor) const;
  const Take& takeOf(Cursor cursor) const { return takes_[cursor.take]; }
  std::size_t frameCount() const { return rows_.size(); }

 private:
  /// A frame's features, scaled so that its cost is its squared distance from the query.
  using Row = std::array<float, 24>;

  void addTake(const Rig& rig, const HumanoidMap& humanoid, Index clip);
  Row rowOf(const MotionQuery& query) const;

  float legLength_ = 1;
  std::vector<Take> takes_;
  std::vector<Row> rows_;
};

}  // namespace throng
