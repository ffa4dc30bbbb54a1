#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "editor/preview/frame.h"
#include "editor/preview/worker.h"
#include "model/io/job.h"

namespace throng::inline editor {

/// Plays a pack in the background. The frame depends only on the scenario and the playhead: the
/// preview only ever simulates to the playhead, and starts a new run when the scenario changes.
class Preview : public QObject {
  Q_OBJECT

 public:
  static constexpr double fullSpeed = 1e4;

  Preview();

  /// Simulates the new pack up to the playhead while the old frame stays on screen. If that takes
  /// too long, restarts from the beginning instead. With a null pack, the preview waits.
  void setPack(PackPtr pack, std::vector<CountingLine> countingLines);
  /// Drops the pack, the seed, the preview inputs and the baseline, and goes back to the start.
  void clear();
  /// Overrides the level's seed, and drops any game recording.
  void setSeed(std::optional<std::uint64_t> seed);
  /// Records a preview input, at the playhead unless `seconds` is given.
  void post(const PreviewInput& input, std::optional<double> seconds = {});
  /// Drops the preview inputs and any game recording.
  void clearInputs();
  /// Replays a game's recording from the start, in place of the seed and the preview inputs.
  void setReplay(RecordingPtr recording);
  /// Pins the current run as a baseline to compare later runs with, or unpins the baseline.
  void setBaseline(bool isPinned);
  void changeFrameRequest(const std::function<void(FrameRequest&)>& change);

  void setPlaying(bool isPlaying);
  void setSpeed(double speed) { speed_ = speed; }
  void seek(double seconds);
  /// Pauses and moves the playhead. A negative `ticks` steps backward.
  void stepBy(int ticks);

  const Scenario& scenario() const { return scenario_; }
  const FrameRequest& frameRequest() const { return frameRequest_; }
  bool hasBaseline() const { return baseline_ != nullptr; }
  bool isPlaying() const { return clock_.isActive(); }
  double playhead() const { return playhead_; }
  /// Whether the frame has yet to reach the playhead.
  bool isCatchingUp() const { return isWorking_; }
  const Frame& frame() const { return frame_; }
  /// Returns the seconds from the frame's tick to the playhead while playing. It may be negative.
  float secondsAhead() const;

 Q_SIGNALS:
  void frameChanged();
  void playheadMoved();
  void playingChanged();
  void frameRequestChanged();
  void restarted();

 private:
  /// A playback that the worker creates on first use. Only the worker thread touches one.
  struct LazyPlayback {
    Scenario start;
    std::optional<Playback> playback;
  };

  void replace(std::shared_ptr<LazyPlayback>& reel, const std::optional<Scenario>& start);
  void startPlayback();
  void advancePlayhead();
  void chasePlayhead();
  void showFrame(Frame frame, bool hasArrived);

  Scenario scenario_;
  std::optional<Scenario> pinned_;
  std::shared_ptr<LazyPlayback> lazyPlayback_ = std::make_shared<LazyPlayback>();
  std::shared_ptr<LazyPlayback> baseline_;
  std::vector<std::pair<Tick, PreviewInput>> newInputs_;  ///< Inputs not yet given to the playback.
  FrameRequest frameRequest_;
  Frame frame_;
  double playhead_ = 0;  ///< Seconds.
  double speed_ = 1;
  bool isWorking_ = false;
  bool isStale_ = false;        ///< Whether the frame would differ even at the same tick.
  QElapsedTimer sinceNewPack_;  ///< Valid while a new pack is catching up.
  QElapsedTimer sinceAdvance_;
  QTimer clock_;
  ParallelFor parallelFor_ = threadPool();
  Worker worker_;
};

}  // namespace throng::inline editor
