#pragma once

#include <mutex>

#include "simcore/world/recording.h"

namespace throng {

/// Stands between a simulation and its game's callbacks, and writes down all that passes.
class TapeRecorder {
 public:
  /// The simulation must have its seed and callbacks, and must not have stepped.
  explicit TapeRecorder(Simulation& sim);

  void startStep(std::span<const Input> inputs);
  void endStep();

  /// Up to now. Nothing once the world has been given a state whose past is not known.
  std::optional<GameRecording> recording() const;
  /// A past in which the game had other behaviours counts as not known.
  void setPast(std::optional<GameRecording> past);

 private:
  void note(std::uint64_t question, GameRecording::Answer answer);

  const Simulation& sim_;
  std::optional<GameRecording> recording_;
  std::vector<std::string> behaviors_;
  std::mutex mutex_;  ///< Sight is tested on many threads.
};

/// Stands in for the game that made a recording.
class TapePlayer {
 public:
  /// Gives the simulation its seed and callbacks.
  TapePlayer(Simulation& sim, RecordingPtr recording);

  /// Applies the game's inputs, less any that this pack has no place for.
  void startStep();
  void endStep();

  /// The first tick yet seen at which the world's hash was not the game's.
  std::optional<Tick> partedAt() const { return partedAt_; }

 private:
  const GameRecording::Answer* answerTo(std::uint64_t question) const;

  Simulation& sim_;
  RecordingPtr recording_;
  const GameRecording::Step* step_ = nullptr;
  std::optional<Tick> partedAt_;
};

}  // namespace throng
