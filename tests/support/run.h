#pragma once

#include "simcore/world/world.h"
#include "tests/support/test_level.h"

namespace throng::test {

/// An event, with its time and with ids in place of indices.
struct Happening {
  double time;
  EventKind kind;
  std::uint32_t agent;
  Id archetype;
  Id destination;
  Id behavior;
  Id node;
  std::uint32_t group;
  Vec3 position;
  Removal cause;
};
using Happenings = std::vector<Happening>;

/// A world, and all that has happened in it.
class Run {
 public:
  explicit Run(const TestLevel& level, WorldOptions options = {});

  /// Calls `eachTick` after every step.
  Run& until(double seconds, const std::function<void()>& eachTick = {});
  void step();

  /// With an id, only those at that destination, of that behaviour or from that node.
  Happenings all(EventKind kind, const Id& id = {}) const;
  int count(EventKind kind, const Id& id = {}) const { return std::ssize(all(kind, id)); }
  /// The time of the first, or infinity.
  double first(EventKind kind, const Id& id = {}) const;

  /// Metres between the two agents who are nearest each other now.
  float closestPair() const;

  /// Fails the whole test program when the world refuses it.
  Run& post(const Input& input);

  World world;
  std::vector<AgentView> agents;  ///< After the last step.
  Happenings happenings;
};

std::vector<std::uint32_t> agentsOf(const Happenings& happenings);

}  // namespace throng::test
