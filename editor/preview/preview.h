#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "editor/preview/frame.h"
#include "editor/preview/worker.h"
#include "model/io/job.h"

namespace throng {

/// Plays a pack in the background. What it shows is a function of the scenario and the playhead: it
/// only ever takes a run to the playhead, and starts a new one when the scenario changes.
class Preview : public QObject {
  Q_OBJECT

 public:
  static constexpr double fullSpeed = 1e4;

  Preview();

  /// Simulates the new pack up to the playhead while the old frame stays on screen. When that
  /// would take long, starts from the beginning instead. With no pack, it waits.
  void setPack(PackPtr pack, std::vector<Tripwire> tripwires);
  /// Also forgets the seed, the cues and the baseline, and goes back to the start.
  void clear();
  /// In place of the level's, and of a game's recording.
  void setSeed(std::optional<std::uint64_t> seed);
  /// Records something, at the playhead unless it is given a time.
  void cue(const Cue& cue, std::optional<double> seconds = {});
  /// And a game's recording.
  void clearCues();
  /// From the start, in place of the seed and the cues.
  void setReplay(RecordingPtr recording);
  /// Keeps the run as it is now beside whatever it becomes, or lets go of the one that is kept.
  void setBaseline(bool isPinned);
  void wish(const std::function<void(Wishes&)>& change);

  void setPlaying(bool isPlaying);
  void setSpeed(double speed) { speed_ = speed; }
  void seek(double seconds);
  /// Backward for a negative number.
  void stepBy(int ticks);

  const Scenario& scenario() const { return scenario_; }
  const Wishes& wishes() const { return wishes_; }
  bool hasBaseline() const { return baseline_ != nullptr; }
  bool isPlaying() const { return clock_.isActive(); }
  double playhead() const { return playhead_; }
  /// Whether the frame has yet to reach the playhead.
  bool isCatchingUp() const { return isWorking_; }
  const Frame& frame() const { return frame_; }
  /// From the frame's tick to the playhead, while it plays. It may be negative.
  float secondsAhead() const;

 Q_SIGNALS:
  void frameChanged();
  void playheadMoved();
  void playingChanged();
  void wishesChanged();
  void restarted();

 private:
  /// A rehearsal that the worker makes when it first needs it. Only the worker touches one.
  struct Reel {
    Scenario start;
    std::optional<Rehearsal> rehearsal;
  };

  void replace(std::shared_ptr<Reel>& reel, const std::optional<Scenario>& start);
  void startRehearsal();
  void advancePlayhead();
  void chasePlayhead();
  void showFrame(Frame frame, bool hasArrived);

  Scenario scenario_;
  std::optional<Scenario> pinned_;
  std::shared_ptr<Reel> reel_ = std::make_shared<Reel>();
  std::shared_ptr<Reel> baseline_;
  std::vector<std::pair<Tick, Cue>> newCues_;  ///< The reel has yet to be given these.
  Wishes wishes_;
  Frame frame_;
  double playhead_ = 0;  ///< Seconds.
  double speed_ = 1;
  bool isWorking_ = false;
  bool isStale_ = false;        ///< The frame would differ even at the same tick.
  QElapsedTimer sinceNewPack_;  ///< Valid while a new pack is catching up.
  QElapsedTimer sinceAdvance_;
  QTimer clock_;
  ParallelFor parallelFor_ = threadPool();
  Worker worker_;
};

}  // namespace throng
