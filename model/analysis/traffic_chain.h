#pragma once

#include <map>

#include "model/analysis/bottlenecks.h"
#include "simcore/nav/reachability.h"
#include "simcore/pack/pack.h"

namespace throng::inline model {

/// The place where an agent or a group starts.
struct StartPoint {
  Vec3 position{0};
  Index stop = noIndex;  ///< Set if the start point is a destination.
  std::span<const Reference> ways;
  float share = 1;
};

/// The whole life of an agent or a group, or a long stretch of it if it never leaves.
struct Lifetime {
  Flows trips;  ///< The expected number of each.
  /// For each destination, the expected seconds spent walking to it with its room reserved.
  std::vector<double> reservedSeconds;
  double seconds = 0;
};

/// A pack's destinations as a Markov chain, whose state is a stop and the one before it.
class TrafficChain {
 public:
  explicit TrafficChain(const Pack& pack);

  /// Sets the time of day for the parties that are followed from now on.
  void setHour(float hour);
  Lifetime follow(const AgentListEntry& party, std::span<const StartPoint> startPoints);
  /// Whether a destination was the only eligible choice for any party followed at this hour.
  bool isSoleWay(Index destination) const { return isSoleWay_[destination]; }

 private:
  struct Hop {
    Index leg;
    double chance;
  };
  struct Leg {
    Index from;
    Index to;
    double seconds;  ///< The time to walk the leg and then use its destination.
    double reservedSeconds;
    std::optional<std::vector<Hop>> hops;
  };

  bool isEligible(const NavPoint& from, Index destination) const;
  double weightOf(Destination::Choice rule, Index destination) const;
  float metresBetween(Vec3 from, Index to);
  Index legOf(const StartPoint& from, Index to);
  std::vector<Hop> hopsFrom(const StartPoint& from, Index before);
  const std::vector<Hop>& hopsAfter(Index leg);

  const Pack& pack_;
  std::vector<NavPoint> grounds_;
  std::vector<LinkLane> linkLanes_;
  Reachability reachability_;
  std::map<std::pair<std::array<float, 3>, Index>, float> metres_;
  float hour_ = 0;
  std::vector<bool> isSoleWay_;

  // The state of the party that is being followed.
  const AgentListEntry* party_ = nullptr;
  float pace_ = 1;
  std::vector<Leg> legs_;
  std::map<std::pair<Index, Index>, Index> legNumbers_;
};

}  // namespace throng::inline model
