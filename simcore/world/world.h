#pragma once

#include <memory>

#include "simcore/base/parallel.h"
#include "simcore/crowd/alarm.h"
#include "simcore/crowd/event.h"
#include "simcore/crowd/game_hooks.h"
#include "simcore/crowd/restore_change.h"
#include "simcore/crowd/switches.h"
#include "simcore/nav/link_timetable.h"
#include "simcore/world/agent_view.h"
#include "simcore/world/debug_drawing.h"
#include "simcore/world/draw_list.h"
#include "simcore/world/hits.h"
#include "simcore/world/recording.h"

namespace throng {

class Recorder;
class Replayer;
struct SavedIdList;
struct SavedWorld;
struct SnapshotContent;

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
  /// For a profiler. Called as each phase of a step starts, and with no name as the last one ends.
  std::function<void(std::string_view started)> onPhase;
};

struct DestinationView {
  int claims = 0;                 ///< The agents for whom it keeps room, inside or in its queue.
  int holders = 0;                ///< Those of them who hold a place.
  int queuePlaces = 0;            ///< Its queue points that are enabled, and can be reached.
  std::vector<AgentPlace> queue;  ///< From the front.
};

struct LinkView : Timetable {
  bool isEnabled = true;
  int riders = 0;
  int waiting = 0;
};

struct VehicleView {
  Index vehicle = noIndex;
  Vec3 position{0};  ///< The ground under its middle.
  float yaw = 0;
  float pitch = 0;
  float speed = 0;
  float secondsBlocked = 0;  ///< For how long people or things have kept it from moving.
};

/// A stimulus that goes on now.
struct StimulusView {
  Index stimulus = noIndex;
  Vec3 position{0};
};

/// A world's state at one tick, kept in memory. It includes the pack that the world had then.
using Snapshot = std::shared_ptr<const SnapshotContent>;

/// One run of a pack. The same pack, seed and inputs give the same state at every tick, on any
/// number of threads. One thread at a time may call it. Games and tools use nothing else.
class World {
 public:
  explicit World(PackPtr pack, WorldOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// The input takes effect at the start of the next step.
  Status post(Input input);
  void step();
  /// Takes another pack at once, and keeps the people as a restore would. The game's own edits of
  /// the level are made again. An error leaves the world as it was.
  Status reload(const PackPtr& exported);
  /// Returns what the last restore, reload or edit of the level had to change.
  std::span<const RestoreChange> lastChanges() const { return lastChanges_; }

  // A step, a restore or a reload can change the pack.

  const Pack& pack() const { return *pack_; }
  const PackPtr& sharedPack() const { return pack_; }
  Tick tick() const;
  double seconds() const { return static_cast<double>(tick()) / pack_->settings.tickRate; }
  std::uint64_t hash() const;

  // What the last step put out. These are valid until the next.
  std::span<const Event> events() const;
  std::span<const Wire* const> firedWires() const;
  std::span<const Decision> decisions() const;
  /// Keeps the decisions of the agent with this number, who need not have spawned yet. Tracing
  /// never changes a run.
  void trace(std::uint32_t agent, bool isOn = true);

  // The agents. A function that takes a handle returns nothing once that agent has gone.

  int livingCount() const;
  std::uint32_t spawnedCount() const;
  /// Every handle's index is below this, so a tool can keep an array by it.
  std::size_t handleIndexLimit() const;
  /// Lists the living, oldest first, and then the bodies. It reuses the vector's memory.
  void viewAgents(std::vector<AgentView>& views) const;
  /// Lists only the living, oldest first.
  std::vector<AgentPlace> livingAgents() const;
  std::optional<AgentHandle> findAgent(AgentId id) const;
  std::optional<AgentView> viewAgent(AgentHandle handle) const;
  std::optional<AgentPlan> viewPlan(AgentHandle handle) const;
  /// Returns the corners of the shortest way from an agent to where its feet are going.
  std::vector<Vec3> routeOf(AgentHandle handle) const;
  bool canReach(AgentHandle handle, Index destination) const;
  /// Whether a panic or a frightening place keeps the agent from its usual choice of a destination.
  bool isScaredOff(AgentHandle handle, Index destination) const;
  std::optional<AgentHit> hitTest(Vec3 from, Vec3 to) const;
  /// Tests the line against each agent's posed limbs, and says which it hits.
  std::optional<AgentHit> hitTestBodies(Vec3 from, Vec3 to) const;
  /// Visits the living who are within a radius, seen from above, at a cost that follows their
  /// number.
  void forEachNear(Vec2 centre, float radius,
                   const std::function<void(const AgentPlace&)>& visit) const;
  /// Lists those whom a camera sees, the nearest first, and returns how many there are.
  std::size_t listDrawn(const DrawRequest& request, DrawList& list) const;

  // The level, as it is now.

  DestinationView viewDestination(Index destination) const;
  /// Lists those who hold a place at a destination, oldest first.
  std::vector<AgentPlace> holdersOf(Index destination) const;
  LinkView viewLink(Index link) const;
  /// Lists the vehicles that have a route.
  std::vector<VehicleView> vehicles() const;
  std::span<const PlayerState> players() const;
  std::span<const Obstacle> obstacles() const;
  const Switches& switches() const;
  /// Returns those that have sounded in the last step.
  std::vector<Alarm> alarms() const;
  std::vector<StimulusView> stimuli() const;
  /// Returns the time of day, from 0 up to 24.
  float hour() const;
  /// The index is into the variables of the pack's settings.
  float variable(Index index) const;
  const NavGraph& navGraph() const;
  /// Returns the nearest ground within a distance that no gate or parked obstacle takes up.
  std::optional<Vec3> nearestGround(Vec3 position, float distance) const;
  /// Returns the corners of the way that someone of an archetype would take, by links too, or none.
  /// `archetype` may be `noIndex`, for someone of the usual width who is exempt from nothing.
  std::vector<Vec3> findPath(Vec3 from, Vec3 to, Index archetype) const;
  void drawDebug(const DebugRequest& request) const;

  // Snapshots, saves and recordings.

  Snapshot snapshot() const;
  /// Returns about how much memory a snapshot would take.
  std::size_t snapshotBytes() const;
  /// Drops the inputs that are waiting for a step.
  void restore(const Snapshot& snapshot);

  /// Returns the state and the inputs that are waiting.
  Bytes save() const;
  /// Adds the recording, so that a world which restores the save can carry it on.
  Result<Bytes> saveWithRecording() const;
  /// Restores a save, exactly if it is from this pack and as well as it can if not. Returns what it
  /// had to change. Any bytes are safe, and an error leaves the world as it was.
  Result<std::vector<RestoreChange>> load(ByteView saved);

  /// Returns all that the game has done, from the start to now.
  Result<GameRecording> recording() const;
  /// Returns all that it has done since the last `dropRecordingPiece`, as the bytes of a piece.
  Result<Bytes> recordingPiece() const;
  void dropRecordingPiece();
  /// Returns the first tick yet seen at which a replay was not the game's run.
  std::optional<Tick> partedAt() const;

  /// For tests of the systems. `.ci/layers.py` keeps the type's header from tools.
  Simulation& internals() const { return *sim_; }

 private:
  void takeInputs();
  void endStep();
  void markPhase(std::string_view started) const;
  void applyEdits(const LevelEdits& edits);
  SavedWorld capture() const;
  /// Gives the world a saved state and a pack, which may be the one that it has.
  Status adopt(const PackPtr& pack, const SavedWorld& saved);
  std::unique_ptr<Simulation> simulationFor(const Pack& pack) const;
  void replaceSimulation(const PackPtr& pack, std::unique_ptr<Simulation> next);
  void repost(std::vector<Input> inputs);
  void rebuildGrid();
  const std::vector<SavedIdList>& idLists() const;

  PackPtr pack_;
  std::function<void(std::string_view)> onPhase_;
  std::unique_ptr<Simulation> sim_;
  std::unique_ptr<Recorder> recorder_;
  std::unique_ptr<Replayer> replayer_;
  std::vector<RestoreChange> lastChanges_;
  std::vector<Input> inputs_;
  /// Kept apart from `inputs_`, because the game may post more during the step.
  std::vector<Input> inputsOfStep_;
  mutable std::shared_ptr<const std::vector<SavedIdList>> idLists_;  ///< Made when first needed.
};

}  // namespace throng
