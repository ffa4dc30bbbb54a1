#pragma once

#include <memory>
#include <optional>
#include <span>

#include "simcore/base/parallel.h"
#include "simcore/links/connections.h"
#include "simcore/links/timetable.h"
#include "simcore/pack/pack.h"
#include "simcore/state/event.h"
#include "simcore/state/game_hooks.h"
#include "simcore/world/agent_view.h"
#include "simcore/world/hits.h"
#include "simcore/world/input.h"
#include "simcore/world/recording.h"

namespace throng {

class TapeRecorder;
class TapePlayer;

struct WorldOptions {
  std::optional<std::uint64_t> seed;  ///< In place of the level's.
  ParallelFor parallelFor;
  BehaviorHandlers behaviors;
  SightTest isSightBlocked;  ///< In place of the test against the level's geometry.
  /// Leaves the level's pre-roll to the host, who steps until `tick()` is no longer negative.
  bool defersPreRoll = false;
  bool isRecorded = false;
  /// Plays this, in place of the seed, the behaviours and the sight test.
  RecordingPtr replay;
  /// For a profiler. Called with no name as a step starts, and then as each of its phases ends.
  std::function<void(std::string_view ended)> onPhase;
};

struct LinkView : Timetable {
  bool isEnabled = true;
  int riders = 0;
  int waiting = 0;
};

/// One run of a pack. The same pack, seed and inputs give the same state at every tick, on any
/// number of threads. One thread at a time may call it.
class World {
 public:
  explicit World(PackPtr pack, WorldOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Takes effect at the start of the next step.
  Status post(Input input);
  void step();

  const Pack& pack() const { return *pack_; }
  const PackPtr& sharedPack() const { return pack_; }
  Tick tick() const;
  double seconds() const { return static_cast<double>(tick()) / pack_->settings.tickRate; }

  /// What happened in the last step. Valid until the next.
  std::span<const Event> events() const;
  /// The pack's script links that carried something in the last step.
  std::span<const Wire* const> firedWires() const;
  /// Everyone alive, oldest first, and then the bodies. Reuses the vector's memory.
  void viewAgents(std::vector<AgentView>& views) const;
  /// Nothing once the agent has gone.
  std::optional<AgentView> viewAgent(AgentHandle handle) const;
  /// The corners of the shortest way from an agent to where its feet are going, or none.
  std::vector<Vec3> routeOf(AgentHandle handle) const;
  std::optional<AgentHit> hitTest(Vec3 from, Vec3 to) const;
  /// How many of a destination's queue points are enabled, and can be reached.
  int queuePlacesOf(Index destination) const;
  LinkView viewLink(Index link) const;
  Index linkOf(Index transit) const;
  // With its gates and links as they are now.
  const Connections& connections() const;
  const NavGraph& navGraph() const;

  /// Keeps the decisions of the agent with this number, who need not have spawned yet. Tracing
  /// never changes a run.
  void trace(std::uint32_t agent, bool isOn = true);
  /// Those of the last step. Valid until the next.
  std::span<const Decision> decisions() const;

  const WorldState& state() const;
  /// `saved` is a copy of the state of a world with this same pack. Inputs that are waiting for a
  /// step are dropped.
  void restore(const WorldState& saved);
  std::uint64_t hash() const { return state().hash(); }

  /// The state, the inputs that are waiting, and the recording if there is one.
  Bytes save() const;
  /// Any bytes are safe. Refuses what another pack or another version saved, and then changes
  /// nothing.
  Status load(ByteView saved);

  /// From the start to now.
  Result<GameRecording> recording() const;
  /// The first tick yet seen at which a replay was not what the game had.
  std::optional<Tick> partedAt() const;

 private:
  void takeInputs();
  void endStep();
  void markPhase(std::string_view ended) const;

  PackPtr pack_;
  std::function<void(std::string_view)> onPhase_;
  std::unique_ptr<Simulation> sim_;
  std::unique_ptr<TapeRecorder> recorder_;
  std::unique_ptr<TapePlayer> replayer_;
  std::vector<Input> inputs_;
  std::vector<Input> inputsOfStep_;  ///< Apart, because the game may post more during the step.
};

}  // namespace throng
