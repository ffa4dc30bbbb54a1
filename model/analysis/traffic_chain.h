#pragma once

#include <map>

#include "simcore/links/connections.h"
#include "simcore/pack/pack.h"

namespace throng {

/// Where a party sets out from.
struct Outset {
  Vec3 position{0};
  Index stop = noIndex;  ///< When that is a destination.
  std::span<const Reference> ways;
  float share = 1;
};

/// One party's whole life, or a long stretch of it if it never leaves.
struct Lifetime {
  std::vector<double> visits;  ///< To each destination.
  double seconds = 0;
};

/// A pack's destinations as a Markov chain, whose state is a stop and the one before it.
class TrafficChain {
 public:
  explicit TrafficChain(const Pack& pack);

  Lifetime follow(const AgentListEntry& party, std::span<const Outset> outsets);
  /// Whether some party has found it to be its only way on.
  bool isSoleWay(Index destination) const { return isSoleWay_[destination]; }

 private:
  struct Hop {
    Index leg;
    double chance;
  };
  struct Leg {
    Index from;
    Index to;
    double seconds;  ///< To walk it, and then to use its end.
    std::optional<std::vector<Hop>> hops;
  };

  bool isEligible(const NavPoint& from, Index destination) const;
  double weightOf(Destination::Choice rule, Index destination) const;
  float metresBetween(Vec3 from, Index to);
  Index legOf(const Outset& from, Index to);
  std::vector<Hop> hopsFrom(const Outset& from, Index before);
  const std::vector<Hop>& hopsAfter(Index leg);

  const Pack& pack_;
  std::vector<NavPoint> grounds_;
  std::vector<Transit> transits_;
  Connections connections_;
  std::map<std::pair<std::array<float, 3>, Index>, float> metres_;
  std::vector<bool> isSoleWay_;

  // Of the party that is being followed.
  const AgentListEntry* party_ = nullptr;
  float pace_ = 1;
  std::vector<Leg> legs_;
  std::map<std::pair<Index, Index>, Index> legNumbers_;
};

}  // namespace throng
