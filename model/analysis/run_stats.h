#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "model/analysis/finding.h"
#include "model/document/level.h"
#include "simcore/world/explanation.h"
#include "simcore/world/world.h"

namespace throng::inline model {

/// The line segment of a level's `FlowLine`.
struct CountingLine {
  Id id;
  Vec3 start{0};
  Vec3 end{0};

  bool operator==(const CountingLine&) const = default;
};

CountingLine countingLineOf(const Level& level, const Id& id);
std::vector<CountingLine> countingLinesOf(const Level& level);

/// The statistics of one agent, stored under its agent index.
struct AgentStats {
  static constexpr std::size_t trailLength = 10;

  std::array<Vec3, trailLength> trail{};  ///< Sampled positions, the latest first.
  Vec3 anchor{0};                         ///< Where the agent last made progress.
  float toGo = 0;                         ///< Straight distance from `anchor` to its target.
  float stillFor = 0;                     ///< In seconds, as are the next two.
  float slowFor = 0;
  float waitingFor = 0;
  /// When it began to wait for the destination that it has yet to reach: for room, or in the queue.
  Tick queuedAt = never;
  bool waitsForRoom = false;
  /// Its best rank so far in a queue or a line, and the seconds since that or any other wait began.
  Index bestRank = noIndex;
  float unmovedFor = 0;
  AgentState state{};
  Index lastStop = noIndex;
};

/// The statistics of one destination.
struct DestinationStats {
  int chosen = 0;
  int served = 0;
  int waits = 0;
  float totalWait = 0;
  float longestWait = 0;
  /// How many agents should have chosen it. A connection counts for 25% to 100% of an even share,
  /// so that a tiny weight raises a finding and bad luck does not.
  float passedOver = 0;
  float fullFor = 0;
};

/// A square metre of one floor, summed over every sample.
struct HeatCell {
  Vec3 centre{0};
  int people = 0;
  int waiting = 0;  ///< How many of `people` were queueing, held up or without a destination.
  float speed = 0;
};

/// The findings of one step.
struct StepFindings {
  std::vector<Finding> raised;
  std::vector<Finding> ongoing;  ///< Findings that were raised earlier, and seen again.
};

/// The statistics of a run so far. Like the world's state, they depend only on the steps up to now,
/// and a copy serves as a snapshot.
struct RunStats {
  static constexpr int samplesASecond = 2;

  /// Call after every step.
  StepFindings observe(const World& world, std::span<const CountingLine> countingLines);

  /// Returns the seconds for which an agent has waited for room, and then in the queue.
  float waitOf(const World& world, AgentHandle agent) const;
  std::size_t byteSize() const;

  PackPtr observedPack;  ///< The indices are into this. A game's recording can change it in a run.
  std::vector<AgentStats> agentStats;
  std::vector<DestinationStats> visits;
  std::map<std::pair<Index, Index>, int> traffic;  ///< Trips from one destination to another.
  std::unordered_map<std::uint64_t, HeatCell> heat;
  int looks = 0;               ///< Samples taken since time 0.
  std::vector<int> crossings;  ///< The total for each counting line, in both directions.
  std::map<const Wire*, Tick> firings;
  std::deque<Vec3> escapes;   ///< Where agents last got moving again after being held up.
  std::vector<Finding> open;  ///< Open findings, each with the time that it was last seen.
};

/// Returns the key of the square grid cell that holds a position, on its floor.
std::uint64_t cellKeyOf(Vec3 position, float width);

/// Returns the index in one pack's array of the object that has an index in another's, or
/// `noIndex`.
template <class T>
Index sameObjectIn(const std::vector<T>& to, const std::vector<T>& from, Index index) {
  return &to == &from || index == noIndex ? index : findById(to, from[index].id);
}

}  // namespace throng::inline model
