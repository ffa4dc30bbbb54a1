#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "model/analysis/finding.h"
#include "model/document/level.h"
#include "simcore/world/world.h"

namespace throng {

/// A level's `FlowLine`.
struct Tripwire {
  Id id;
  Vec3 start{0};
  Vec3 end{0};

  bool operator==(const Tripwire&) const = default;
};

Tripwire tripwireOf(const Level& level, const Id& id);
std::vector<Tripwire> tripwiresOf(const Level& level);

/// What is known of the agent in one slot.
struct Track {
  static constexpr std::size_t trailLength = 10;

  std::array<Vec3, trailLength> trail{};  ///< At each look, the latest first.
  Vec3 anchor{0};                         ///< Where it last got anywhere.
  float toGo = 0;                         ///< From there, as the crow flies.
  float stillFor = 0;                     ///< These three are seconds.
  float slowFor = 0;
  float waitingFor = 0;
  Tick queuedAt = never;
  Index lastStop = noIndex;
};

/// Of one destination.
struct Visits {
  int chosen = 0;
  int served = 0;
  int waits = 0;
  float totalWait = 0;
  float longestWait = 0;
  /// How many should have chosen it. A link counts as from a quarter as likely as the rest to as
  /// likely, so that bad luck raises no finding, and a tiny weight does.
  float passedOver = 0;
  float fullFor = 0;
};

/// A square metre of one floor, summed over every look.
struct HeatCell {
  Vec3 centre{0};
  int people = 0;
  int waiting = 0;  ///< Of those, who were queueing, held up, or without a destination.
  float speed = 0;
};

/// The findings of one step.
struct Sightings {
  std::vector<Finding> raised;
  std::vector<Finding> ongoing;  ///< Raised before, and seen again.
};

/// What has been seen of a world so far. Like the world's state, it depends only on the steps up to
/// now, and a copy is a saved one.
struct Watch {
  static constexpr int looksASecond = 2;

  /// Call after every step.
  Sightings observe(const World& world, std::span<const Tripwire> tripwires);

  /// Seconds that an agent has been in its queue, or 0.
  float waitOf(const World& world, Slot slot) const;
  std::size_t byteSize() const;

  std::vector<Track> tracks;
  std::vector<Visits> visits;
  std::map<std::pair<Index, Index>, int> traffic;  ///< Walks from one destination to another.
  std::unordered_map<std::uint64_t, HeatCell> heat;
  int looks = 0;               ///< Since time 0.
  std::vector<int> crossings;  ///< For each tripwire, either way.
  std::map<const Wire*, Tick> firings;
  std::deque<Vec3> escapes;   ///< Where people last got going again after being held up.
  std::vector<Finding> open;  ///< Each with the time that it was last seen.
};

/// The key of a square of the ground, on one floor.
std::uint64_t cellKeyOf(Vec3 position, float width);

inline const std::string& titleOf(const Object& object) {
  return object.name.empty() ? object.id : object.name;
}

}  // namespace throng
