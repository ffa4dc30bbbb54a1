#pragma once

#include <mutex>
#include <optional>

#include "simcore/crowd/game_hooks.h"
#include "simcore/world/recording.h"

namespace throng {

/// Stands between a simulation and its game's callbacks, and writes down all that passes.
class Recorder {
 public:
  /// The simulation must have its seed and callbacks, and must not have stepped.
  explicit Recorder(Simulation& sim);

  /// Call when another simulation has taken the place of the last, with its callbacks.
  void follow(const Simulation& sim) { sim_ = &sim; }
  /// Notes that the game has replaced one exported pack with another.
  void noteReload(const Pack& before, const Pack& after);

  void startStep(std::span<const Input> inputs);
  void endStep();

  /// Returns the recording up to now, or nothing if the world has been given a state whose past is
  /// not known.
  std::optional<GameRecording> recording() const;
  /// Returns the tick from which that goes, which is `-never` until a piece has been dropped.
  Tick start() const { return start_; }
  /// Forgets all that has been recorded so far, which the game has taken.
  void dropPiece();

  /// Notes that the world was saved now, so that `rewindTo` can recognise the save.
  void markSave(ByteView saved);
  /// Cuts the recording back to when this world made a save. Returns false for any other save.
  bool rewindTo(ByteView saved);
  /// A past with another pack, or in which the game had other behaviours, counts as not known.
  void setPast(std::optional<GameRecording> past);

 private:
  void note(std::uint64_t question, GameRecording::Answer answer);

  const Simulation* sim_;
  Tick start_ = -never;
  Tick reloadedAt_ = never;
  std::set<std::uint64_t> storedSections_;
  std::optional<GameRecording> recording_;
  std::vector<std::string> behaviors_;
  std::map<std::uint64_t, Tick> saves_;  ///< By a hash of the bytes.
  std::mutex mutex_;                     ///< Sight is tested on many threads.
};

/// Stands in for the game that made a recording.
class Replayer {
 public:
  /// `last` stands for the game's last pack.
  Replayer(const PackPtr& last, RecordingPtr recording);

  const PackPtr& firstPack() const { return firstPack_; }
  /// Gives a simulation its callbacks, and plays to it from now on.
  void follow(Simulation& sim);
  /// Returns the packs that the game loaded before the next step.
  std::vector<PackPtr> reloadsDue() const;

  /// Returns the game's inputs, less any that this pack has no place for.
  std::vector<Input> startStep();
  void endStep();

  /// Returns the first tick yet seen at which the run was not the game's.
  std::optional<Tick> partedAt() const { return partedAt_; }

 private:
  const GameRecording::Answer* answerTo(std::uint64_t question) const;
  void part();

  Simulation* sim_ = nullptr;
  PackPtr firstPack_;
  std::multimap<Tick, PackPtr> reloads_;
  RecordingPtr recording_;
  // The recording's steps and digests, by this pack's ticks.
  std::multimap<Tick, const GameRecording::Step*> steps_;
  std::map<Tick, std::uint64_t> digests_;
  const GameRecording::Step* step_ = nullptr;
  std::optional<Tick> partedAt_;
};

}  // namespace throng
