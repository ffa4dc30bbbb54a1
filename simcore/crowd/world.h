#pragma once

#include <memory>
#include <optional>
#include <span>

#include "simcore/base/parallel.h"
#include "simcore/crowd/event.h"
#include "simcore/crowd/frame.h"
#include "simcore/crowd/state.h"
#include "simcore/pack/pack.h"

namespace throng {

struct Simulation;

struct WorldOptions {
  std::optional<std::uint64_t> seed;  ///< In place of the level's.
  ParallelFor parallelFor;
};

/// One run of a pack. The same pack and seed give the same state at every tick, on any number of
/// threads. One thread at a time may call it.
class World {
 public:
  explicit World(PackPtr pack, WorldOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  void step();

  const Pack& pack() const { return *pack_; }
  Tick tick() const { return state().tick; }
  double seconds() const { return static_cast<double>(tick()) / pack_->settings.tickRate; }

  /// What happened in the last step. Valid until the next.
  std::span<const Event> events() const;

  /// Everyone alive, oldest first. Reuses the vector's memory.
  void viewAgents(std::vector<AgentView>& views) const;
  /// Nothing once the agent has gone.
  std::optional<AgentView> viewAgent(AgentHandle handle) const;

  const WorldState& state() const;
  /// `saved` is a copy of the state of a world with this same pack.
  void restore(const WorldState& saved);
  std::uint64_t hash() const { return state().hash(); }

 private:
  AgentView view(Slot slot) const;

  PackPtr pack_;
  ParallelFor parallelFor_;
  std::unique_ptr<Simulation> sim_;
};

}  // namespace throng
