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

  void startStep(std::span<const Input> inputs);
  void endStep();

  /// Returns the recording up to now, or nothing if the world has been given a state whose past is
  /// not known.
  std::optional<GameRecording> recording() const;

  /// Notes that the world was saved now, so that `rewindTo` can recognise the save.
  void markSave(ByteView saved);
  /// Cuts the recording back to when this world made a save. Returns false for any other save.
  bool rewindTo(ByteView saved);
  /// A past with another pack, or in which the game had other behaviours, counts as not known.
  void setPast(std::optional<GameRecording> past);

 private:
  void note(std::uint64_t question, GameRecording::Answer answer);

  const Simulation& sim_;
  std::optional<GameRecording> recording_;
  std::vector<std::string> behaviors_;
  std::map<std::uint64_t, Tick> saves_;  ///< By a hash of the bytes.
  std::mutex mutex_;                     ///< Sight is tested on many threads.
};

/// Stands in for the game that made a recording.
class Replayer {
 public:
  /// Gives the simulation its callbacks.
  Replayer(Simulation& sim, RecordingPtr recording);

  /// Applies the game's inputs, less any that this pack has no place for.
  void startStep();
  void endStep();

  /// Returns the first tick yet seen at which the run was not the game's.
  std::optional<Tick> partedAt() const { return partedAt_; }

 private:
  const GameRecording::Answer* answerTo(std::uint64_t question) const;
  void part();

  Simulation& sim_;
  RecordingPtr recording_;
  // The recording's steps and digests, by this pack's ticks.
  std::multimap<Tick, const GameRecording::Step*> steps_;
  std::map<Tick, std::uint64_t> digests_;
  const GameRecording::Step* step_ = nullptr;
  std::optional<Tick> partedAt_;
};

}  // namespace throng
