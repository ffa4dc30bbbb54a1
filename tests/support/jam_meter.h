#pragma once

#include <map>

#include "simcore/world/world.h"

namespace throng::test {

/// Watches a run for what a locked or crushed crowd would show.
class JamMeter {
 public:
  /// Call after every step. It looks ten times a second.
  void take(const World& world);

  /// Returns the least metres between two centres. Sitters and riders count too.
  float closest() const { return closest_; }
  /// The same, for two who are both on foot.
  float closestOnFoot() const { return closestOnFoot_; }
  /// Returns the percentage of agent-steps with another centre within 0.32 m.
  double percentClose() const { return 100 * closeSteps_ / std::max(steps_, 1.0); }
  /// Returns the most seconds for which a walker has stayed within 3 m of one spot.
  double longestStay() const { return longestStay_; }
  /// The same, less the time that it waited at a door or an alley: for its side's turn, or in a
  /// crowd, which can hold more people than the way passes in a minute.
  double longestStayUnqueued() const { return longestStayUnqueued_; }
  /// Returns the greatest rise or drop of anyone's feet between two looks, in metres.
  float greatestJump() const { return greatestJump_; }
  /// Returns the greatest speed that anyone's moves between two looks show.
  float topSpeed() const { return topSpeed_; }

 private:
  struct Track {
    Vec3 last;
    Vec3 anchor;
    double anchoredAt;
    double queued = 0;  ///< Seconds since then.
  };

  std::map<std::uint32_t, Track> tracks_;  ///< By agent number.
  float closest_ = 1;
  float closestOnFoot_ = 1;
  double steps_ = 0;
  double closeSteps_ = 0;
  double longestStay_ = 0;
  double longestStayUnqueued_ = 0;
  float greatestJump_ = 0;
  float topSpeed_ = 0;
};

}  // namespace throng::test
